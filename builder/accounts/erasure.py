"""Deleting an account, and leaving everybody else's characters whole."""

from typing import NamedTuple

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db.models import QuerySet
from django.utils import timezone

from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.models import Membership, Role
from builder.characters.models import Character, Kind
from builder.characters.purging import purge
from builder.database import writing
from builder.play.models import Roll
from builder.review.models import Approval, Stay
from builder.transfer.models import Upload
from sheets.standing import Waiver


class Fate(NamedTuple):
    """What becomes of one of their campaigns."""

    member: Membership
    # Who takes over one that they run. With nobody, it closes.
    heir: Membership | None

    @property
    def closes(self) -> bool:
        return self.member.role == Role.GM and self.heir is None

    def __str__(self) -> str:
        if self.heir:
            return f"passes to {self.heir.user.username}, with its NPCs."
        if self.closes:
            return "closes, and its NPCs go. Its players keep their characters and house rules."
        return "carries on" + (", and keeps its NPCs." if self.member.is_gm else ".")


def fates(user: User) -> list[Fate]:
    memberships = user.memberships.select_related("campaign", "user").order_by("campaign")
    return [Fate(member, _heir_of(member)) for member in memberships]


def doomed(user: User) -> QuerySet[Character]:
    """The characters that go with the account."""
    carrying_on = [fate.member.campaign for fate in fates(user) if not fate.closes]
    kept = user.characters.filter(campaign__in=carrying_on, deleted=None).exclude(kind=Kind.PLAYER)
    return user.characters.exclude(kind=Kind.SUGGESTION).exclude(pk__in=kept.values("pk"))


def erase(user: User) -> None:
    with writing():
        if not User.objects.filter(pk=user.pk, erased=False).exists():
            return
        Stay.objects.filter(author=user).delete()
        # What they had thrown away is not for an heir.
        for character in user.characters.select_for_update().exclude(deleted=None):
            placing.withdraw(character)
        for fate in fates(user):
            _part_from(fate)
        user.characters.update(deleted=timezone.now())
        _leave_nameless(user)
    # This may take a while. If it is cut short, builder.limits.expiry finishes it.
    purge(user.characters.all())


def _heir_of(member: Membership) -> Membership | None:
    """Never a player, who would then read the GM's notes and the others' secrets."""
    co_gms = member.campaign.memberships.filter(role=Role.CO_GM, user__is_active=True)
    return co_gms.select_related("user").order_by("pk").first() if member.role == Role.GM else None


def _part_from(fate: Fate) -> None:
    if fate.closes:
        members.close(fate.member)
        return
    if fate.heir:
        members.set_role(fate.member, fate.heir, Role.GM)
    members.remove(fate.member, fate.member)


def _leave_nameless(user: User) -> None:
    """The row stays, as the author of approvals and comments that other people rely on."""
    for model in (SocialAccount, EmailAddress):
        model.objects.filter(user=user).delete()
    Upload.objects.filter(owner=user).delete()
    user.tokens.all().delete()
    user.events.all().delete()
    # With spaces, so that nobody can sign up under it.
    name = f"Former member {user.pk}"
    _sign_again(user.username, name)
    nameless = User(pk=user.pk, username=name, is_active=False, erased=True)
    nameless.set_unusable_password()
    nameless.save(force_update=True)


def _sign_again(old: str, new: str) -> None:
    """Where a name is kept as text, or else whoever took it next would seem to have done these."""
    Roll.objects.filter(by=old).update(by=new)

    def awards(entries: list[dict[str, object]]) -> list[dict[str, object]]:
        return [entry | {"by": new} if entry["by"] == old else entry for entry in entries]

    def waivers(stored: list[list[str]]) -> list[list[str]]:
        given = map(Waiver._make, stored)
        return [list(one._replace(gm=new) if one.gm == old else one) for one in given]

    for rows, field, signed in (
        (Character.objects, "awards", awards),
        (Character.objects, "waivers", waivers),
        (Approval.objects, "waivers", waivers),
    ):
        for pk in [pk for pk, value in rows.values_list("pk", field) if signed(value) != value]:
            row = rows.select_for_update().filter(pk=pk)
            for value in row.values_list(field, flat=True):
                row.update(**{field: signed(value)})

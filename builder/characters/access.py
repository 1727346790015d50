"""Who may do what with a character. Every page and API route asks here.

Somebody with no business knowing that it exists gets 404; a member of its campaign gets 403.
"""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404

from builder.accounts.models import User
from builder.campaigns.models import Membership
from builder.characters.models import Character, Kind
from builder.characters.rows import with_id
from builder.refusals import OutOfDate

# Those that the campaign's GMs all work on.
GMS_OWN = (Kind.NPC, Kind.RESERVED, Kind.OFFERED)
KNOWN_TO_PLAYERS = (Kind.PLAYER, Kind.OFFERED)


@dataclass
class Access:
    user: User
    character: Character

    @cached_property
    def membership(self) -> Membership | None:
        """Looked up only when needed, which for an owner's edits is seldom."""
        campaign = self.character.campaign_id
        memberships = self.user.memberships.select_related("campaign")
        return memberships.filter(campaign=campaign).first() if campaign else None

    @property
    def is_owner(self) -> bool:
        return self.character.owner_id == self.user.pk

    @property
    def is_gm(self) -> bool:
        return self.membership is not None and self.membership.is_gm

    @property
    def may_edit(self) -> bool:
        return self.is_owner or (self.character.kind in GMS_OWN and self.is_gm)

    @property
    def in_confidence(self) -> bool:
        """The player and the GMs, who alone see private notes, comments and the history."""
        return self.is_owner or self.is_gm

    @property
    def knows_of_it(self) -> bool:
        kind = self.character.kind
        if self.is_owner or kind == Kind.SUGGESTION:
            return self.is_owner
        return self.is_gm or (self.membership is not None and kind in KNOWN_TO_PLAYERS)

    def lock(self) -> Character:
        """Within a transaction: the character as it is now, if this person's rights still hold."""
        character = self.character
        was_owner, was_gm, title = self.is_owner, self.is_gm, character.title
        character.lock()
        del self.membership
        if character.deleted or (was_owner and not self.is_owner) or (was_gm and not self.is_gm):
            raise OutOfDate(f"{title} has just changed hands or been deleted.")
        return character


def characters_of(user: User | None, deleted: bool = False) -> QuerySet[Character]:
    if user is None:
        return Character.objects.none()
    return user.characters.filter(deleted__isnull=not deleted).exclude(kind=Kind.SUGGESTION)


def reach(user: User | None, character_id: str, deleted: bool = False) -> Access:
    """For what it may be shown of the character, see builder.characters.readings."""
    found = with_id(Character, character_id) if user and character_id.isalnum() else None
    if user and found and bool(found.deleted) == deleted:
        access = Access(user, found)
        if access.is_owner or (not deleted and access.knows_of_it):
            return access
    raise Http404


def _only_if(allowed: bool, access: Access, who: str) -> Access:
    if not allowed:
        raise PermissionDenied(f"Only {who} can do that.")
    return access


def to_own(user: User | None, character_id: str, deleted: bool = False) -> Access:
    access = reach(user, character_id, deleted)
    if access.character.kind == Kind.SUGGESTION:
        raise Http404
    return _only_if(access.is_owner, access, "the character's owner")


def to_edit(user: User | None, character_id: str) -> Access:
    access = reach(user, character_id)
    return _only_if(access.may_edit, access, "the character's owner")


def to_discuss(user: User | None, character_id: str) -> Access:
    access = reach(user, character_id)
    return _only_if(access.in_confidence, access, "the character's player or GM")


def to_review(user: User | None, character_id: str) -> Access:
    access = reach(user, character_id)
    return _only_if(access.is_gm and access.character.kind != Kind.SUGGESTION, access, "a GM")


def by_share_code(code: str) -> Character:
    character = Character.objects.filter(share_code=code, deleted=None).first()
    if character is None:
        raise Http404
    return character

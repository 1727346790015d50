"""Characters into a campaign, under its house rules, and out again."""

from builder.accounts.models import User
from builder.activity.feed import gms_of, tell
from builder.campaigns.access import as_gm, as_member, lock_as
from builder.campaigns.models import Membership
from builder.characters import commands
from builder.characters.access import Access
from builder.characters.models import Character, Kind, Status
from builder.characters.writer import Stamp, create, write
from builder.database import writing
from builder.house_rules.subject import RulesChanged
from builder.limits import quotas
from builder.refusals import OutOfDate, Refused
from builder.review.approvals import drift, last_approval, note_drift
from builder.review.models import Stay, Suggestion
from sheets.character_files import CharacterFile


def start(
    member: Membership, file: CharacterFile, summary: str, kind: Kind, **parts: object
) -> Character:
    """`parts` are more of the character's columns."""
    with writing():
        lock_as(member, as_member if kind == Kind.PLAYER else as_gm)
        campaign = member.campaign
        character = create(
            member.user, file, summary, campaign=campaign, rules=campaign.rules, kind=kind, **parts
        )
        if kind == Kind.PLAYER:
            _begin_stay(member, character, Stay.How.STARTED)
        return character


def _begin_stay(member: Membership, character: Character, how: Stay.How) -> None:
    character.stays.create(
        campaign=member.campaign, author=member.user, how=how, came=character.revision
    )


def enter(member: Membership, character: Character) -> None:
    """Bring one's own character in. Any other campaign's approval and waivers stay behind."""
    campaign = member.campaign
    if character.system != campaign.system:
        played, built = campaign.ruleset.title, character.ruleset.title
        raise Refused(f"{campaign.name} plays {played}, and this character is for {built}.")
    with writing():
        lock_as(member)
        access = Access(member.user, character)
        access.lock()
        if character.campaign_id == campaign.pk:
            return
        if character.kind != Kind.PLAYER or not access.is_owner:
            raise Refused("This character belongs to another campaign. Bring a duplicate instead.")
        take_out(access)
        character.set(campaign=campaign)
        _begin_stay(member, character, Stay.How.BROUGHT)
        if approval := last_approval(character):
            # Or else going out and coming back would hide from the GM what changed in between.
            character.set(reviewed=approval.revision)
        adopt_rules(
            character, member.user, campaign.rules, f"Took the house rules of {campaign.name}"
        )


def take_out(access: Access) -> None:
    """The owner's own doing, which the GMs would not otherwise notice."""
    with writing():
        character = access.lock()
        if campaign := character.campaign:
            text = f"{access.user.username} took {character.title} out of the campaign."
            tell(gms_of(campaign), access.user, campaign, text)
            withdraw(character)


def withdraw(character: Character) -> None:
    """It keeps the house rules that it was built under, as its own."""
    character.stays.filter(went=None).update(went=character.revision, title=character.title)
    character.drafts.all().delete()
    Suggestion.objects.filter(character=character).delete()
    character.set(
        campaign=None,
        kind=Kind.PLAYER,
        status=Status.DRAFT,
        approval=None,
        reviewed=None,
        drifted=False,
        rebuilding=False,
        waivers=[],
    )


def adopt_rules(character: Character, author: User, digest: str, summary: str) -> None:
    write(character, author, Stamp(character.revision), commands.use_rules(digest, summary))


def change_rules(by: Membership, seen: str, digest: str) -> None:
    campaign = by.campaign
    with writing():
        lock_as(by, as_gm)
        if campaign.rules == digest:
            return
        if campaign.rules != seen:
            raise RulesChanged
        campaign.rules = digest
        campaign.save(update_fields=["rules"])
        everyone = User.objects.filter(memberships__campaign=campaign)
        tell(everyone, by.user, campaign, f"{by.user.username} changed the house rules.")
        gms = list(gms_of(campaign))
        held = campaign.characters.select_for_update(of=("self",))
        for character in held.select_related("approval", "owner"):
            known = drift(character)
            adopt_rules(character, by.user, digest, "The GM changed the house rules")
            if note_drift(character) not in ([], known) and not character.deleted:
                text = f"The new house rules change {character.title} from what was approved."
                tell([*gms, character.owner], None, campaign, text, character.review_url)


def change_own_rules(character: Character, author: User, seen: str, digest: str) -> None:
    with writing():
        character.lock()
        if character.campaign_id or character.rules not in (seen, digest):
            raise RulesChanged
        adopt_rules(character, author, digest, "Changed the house rules")


def offer(by: Membership, character: Character, offered: bool) -> None:
    """Let the players claim a character that was built for a latecomer, or stop them."""
    with writing():
        lock_as(by, as_gm)
        character.lock()
        if character.kind not in (Kind.RESERVED, Kind.OFFERED) or character.deleted:
            raise OutOfDate(f"{character.title} is not waiting for a player.")
        is_news = offered and character.kind == Kind.RESERVED
        character.set(kind=Kind.OFFERED if offered else Kind.RESERVED)
        if is_news:
            players = User.objects.filter(memberships__campaign=by.campaign)
            tell(
                players, by.user, by.campaign, f"{character.title} is ready for a player to claim."
            )


def claim(member: Membership, character: Character) -> None:
    with writing():
        lock_as(member)
        character.lock()
        if character.kind == Kind.PLAYER and character.owner_id == member.user_id:
            return
        if character.kind != Kind.OFFERED or character.deleted:
            raise OutOfDate(f"{character.title} is no longer on offer.")
        if character.owner_id != member.user_id:
            quotas.check(member.user, "characters")
        character.set(owner=member.user, kind=Kind.PLAYER, share_code=None)
        _begin_stay(member, character, Stay.How.CLAIMED)
        text = f"{member.user.username} claimed {character.title}."
        tell(gms_of(member.campaign), member.user, member.campaign, text)

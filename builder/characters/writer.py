"""The one writer. Every change to a character is a revision appended by `write`."""

from collections.abc import Callable
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils import timezone

from builder.accounts.models import User
from builder.characters import locks
from builder.characters.access import Access
from builder.characters.approval_free import needs_approval
from builder.characters.models import Character, Kind, Revision, Status
from builder.characters.portraits import add_portrait
from builder.characters.recent import current_version, remember
from builder.characters.rows import encoded, insert, update_where
from builder.characters.undo import Stacks
from builder.database import writing
from builder.house_rules.versions import store_rules
from builder.limits import quotas
from rulesets.core.changes import diff
from rulesets.core.character import Profile
from rulesets.core.editing import Version
from rulesets.core.edits import Document
from sheets.character_files import CharacterFile


class Stamp(NamedTuple):
    """The revision that a change's author saw, their tab, and the change's turn in that tab."""

    base: int
    tab: str = ""
    sequence: int = 0
    # What a GM suggested or approved, which may change fields that the player cannot.
    from_gm: bool = False
    # Made on a page for play, which has an undo of its own.
    in_play: bool = False
    # That page is the play sheet, which cannot reach the build.
    at_table: bool = False

    def seen_of(self, newest: int) -> int:
        """A tab left open across a restore names a revision that has gone. It vouches for none."""
        return self.base if self.base <= newest else 0


class Moment(NamedTuple):
    """A character just before a change."""

    character: Character
    version: Version
    stacks: Stacks
    stamp: Stamp
    # The fields that other tabs have changed since the author last saw the character.
    changed_elsewhere: list[str]
    # The fields that this author may not change.
    locked: tuple[str, ...]

    @property
    def next_revision(self) -> int:
        return self.character.revision + 1


class Outcome(NamedTuple):
    version: Version
    summary: str
    stacks: Stacks
    continues: bool = False
    # The digest of other house rules, which `version` is under.
    rules: str | None = None
    # Where new dice fell: the character just before they did. Only this is judged, since a roll
    # that could be refused for its faces could be tried until it suited.
    before_dice: Version | None = None
    # Entries for the end of the ledger, which account for all that changed.
    awards: tuple[Document, ...] = ()
    # It only takes back, or makes again, a step of its author's own.
    replayed: bool = False


Command = Callable[[Moment], Outcome]


def create(owner: User, file: CharacterFile, summary: str, **fields: object) -> Character:
    """`fields` are more of the character's columns. A campaign's `rules` replace the file's."""
    document = Version.of(file.ruleset, file.character).document
    with writing():
        if fields.get("kind") != Kind.SUGGESTION:
            quotas.check(owner, "characters")
        if "rules" not in fields:
            fields["rules"] = store_rules(file.character.house_rules)
        character = Character(
            owner=owner,
            system=file.character.system,
            document=document,
            search_text=_search_text(file.character.profile),
            **fields,
        )
        if file.character.log and "dice" not in fields:
            character.dice = file.character.log.marked(character.campaign_id or "").rolled
        character.save(force_insert=True)
        if file.portrait:
            add_portrait(character, file.portrait)
        character.revisions.create(
            number=1, author=owner, document=document, rules=character.rules, summary=summary
        )
    return character


def write(character: Character, author: User, stamp: Stamp, command: Command) -> Outcome:
    """Apply a command once, however often it is sent, and leave `character` up to date.

    Raises whatever the command does, having saved nothing.
    """
    author_id = author.pk
    while True:
        before = current_version(character)
        stacks = Stacks.of(character.undo_stacks, author_id, stamp.in_play)
        elsewhere: list[str] = []
        if (seen := stamp.seen_of(character.revision)) < character.revision:
            since = character.revisions.filter(number__gt=seen, number__lte=character.revision)
            for tab, sequence, paths in since.values_list("tab", "sequence", "paths"):
                if not stamp.tab or tab != stamp.tab:
                    elsewhere += paths
                elif sequence == stamp.sequence:
                    return Outcome(before, "", stacks)
        access = Access(author, character)
        locked = () if stamp.at_table else locks.gms_fields(access, stamp.from_gm)
        outcome = command(Moment(character, before, stacks, stamp, elsewhere, locked))
        if not outcome.summary:
            remember(character, before)
            return outcome
        chosen = outcome.before_dice or outcome.version
        locks.check_fields(locked, before, chosen)
        if not (stamp.from_gm or outcome.replayed):
            locks.check_play(access, before, chosen)
        going_back = locks.GoingBack()
        # A campaign's new rules are its GM's doing, whatever they make of the dice.
        if outcome.rules is None or character.campaign_id is None:
            going_back = locks.going_back(access, stamp.from_gm, before, chosen)
        if _append(character, author_id, stamp, before, outcome, going_back):
            remember(character, outcome.version)
            return outcome
        _catch_up(character, author)


def _catch_up(character: Character, author: User) -> None:
    """An edit that lost the race to a claim must not land on what is now somebody else's."""
    owner = character.owner_id
    try:
        character.refresh_from_db()
    except Character.DoesNotExist:
        raise Http404 from None
    if character.owner_id != owner and not Access(author, character).may_edit:
        raise PermissionDenied("This character now belongs to somebody else.")


def _append(
    character: Character,
    author_id: int,
    stamp: Stamp,
    before: Version,
    outcome: Outcome,
    going_back: locks.GoingBack,
) -> bool:
    """False if another revision came first. The rules ran outside the lock, to keep it short."""
    document, number, now = outcome.version.document, character.revision + 1, timezone.now()
    paths = [change.path for change in diff(before.document, document)]
    rules = character.rules if outcome.rules is None else outcome.rules
    fields = {
        "rules": rules,
        "document": document,
        "revision": number,
        "undo_stacks": outcome.stacks.stored_in(character.undo_stacks, author_id, stamp.in_play),
        "search_text": _search_text(outcome.version.profile),
        "changed": now,
    }
    if (log := outcome.version.evaluation.log) and log.rolled != character.dice:
        fields["dice"] = log.rolled
    if outcome.awards:
        fields["awards"] = [*character.awards, *outcome.awards]
    elif needs_approval(character, paths, before, outcome.version):
        fields.update(status=Status.DRAFT, build_revision=number)
        if character.status == Status.APPROVED:
            fields.update(approved_until=character.revision)
    elif rules != character.rules:
        fields.update(build_revision=number)
    revision = {
        "character": character.pk,
        "number": number,
        "author": author_id,
        "created": now,
        "document": encoded(document),
        "summary": outcome.summary,
        "paths": paths,
        "rules": rules,
        "tab": stamp.tab,
        "sequence": stamp.sequence,
        "continues": outcome.continues,
        "at_table": stamp.at_table,
        **going_back._asdict(),
    }
    with writing(one_row=True):
        # This takes the row's lock, and finds nothing if the character has moved on, or if what
        # decided the author's rights has.
        was_unmoved = update_where(
            Character,
            fields | {"document": revision["document"]},
            id=character.pk,
            revision=number - 1,
            owner=character.owner_id,
            campaign=character.campaign_id,
            approval=character.approval_id,
        )
        if not was_unmoved:
            return False
        insert(Revision, revision)
    for name, value in fields.items():
        setattr(character, name, value)
    return True


def _search_text(profile: Profile) -> str:
    # Folded here, since SQLite ignores letter case only in ASCII.
    return " ".join((profile.name, profile.code_name, profile.cover, profile.player)).casefold()

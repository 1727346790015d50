"""PUT, as a command for the one writer: what a file changes from the revision it was based on."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from builder.characters.commands import Clash, Conflict
from builder.characters.portraits import add_portrait
from builder.characters.writer import Command, Moment, Outcome
from builder.house_rules.versions import load_rules, store_rules
from builder.refusals import Refused
from rulesets.core.catalogue import spelling
from rulesets.core.changes import Overtaken, replay
from rulesets.core.character import MAX_LINE, Character, dump
from rulesets.core.editing import Version, summarize
from rulesets.core.edits import Document
from rulesets.core.house_rules import HouseRules
from rulesets.core.merging import Disagreement, merge
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import capitalized, clipped
from sheets.character_files import CharacterFile, from_data


def revise(data: Document) -> Command:
    """`data` is a character file's, and the stamp names its base revision."""

    def command(moment: Moment) -> Outcome:
        character, before = moment.character, moment.version
        base, base_rules = _base(moment)
        file, rules = _read(data, moment), before.house_rules
        if character.campaign_id is None:
            rules = _merged_rules(load_rules(character.system, base_rules), rules, file)
        after = _merged(moment, base, file, rules)

        did = [summarize(before, after, ())] if after.document != before.document else []
        # As on the pages, undo takes back the build and the profile, and not play or house rules.
        undoable = character.with_todays_play(after.document) != before.document
        stacks = moment.stacks.edited(moment.next_revision) if did and undoable else moment.stacks
        digest = None
        if rules != before.house_rules:
            digest = store_rules(rules)
            did.append("changed the house rules")
        if file.portrait and after.profile.portrait != before.profile.portrait:
            add_portrait(moment.character, file.portrait)
        summary = f"{capitalized('; '.join(did))} (by the API)" if did else ""
        return Outcome(after, summary, stacks, rules=digest)

    return command


def _base(moment: Moment) -> tuple[Character[Any] | None, str]:
    """The character at the base revision, unless that is the newest, and its rules' digest."""
    character, number = moment.character, moment.stamp.base
    if number == character.revision:
        return None, character.rules
    if (base := character.revisions.filter(number=number).first()) is None:
        newest = f"The newest is {character.revision}."
        raise Refused(f"base_revision: there is no revision {number}. {newest}")
    return character.ruleset.load(base.document), base.rules


def _read(data: Document, moment: Moment) -> CharacterFile:
    character, rules = moment.character, moment.version.house_rules
    given = next((value for key, value in data.items() if spelling(key) == "system"), None)
    if isinstance(given, str) and spelling(given[:MAX_LINE]) != character.system:
        raise Refused(f"system: this must stay “{character.system}”. A game cannot be changed.")
    if character.campaign_id:
        data = {key: value for key, value in data.items() if spelling(key) != "houserules"}
        data["house_rules"] = rules.data if rules else None
    return from_data(data)


def _merged_rules(
    base: HouseRules | None, current: HouseRules | None, file: CharacterFile
) -> HouseRules | None:
    """The house rules are one field."""
    wanted = file.character.house_rules
    if wanted in (base, current):
        return current
    if current != base:
        theirs, yours = ("changed" if rules else "removed" for rules in (current, wanted))
        raise Conflict([Clash("House rules", theirs, yours)])
    return wanted


def _merged(
    moment: Moment, base: Character[Any] | None, file: CharacterFile, rules: HouseRules | None
) -> Version:
    """Not by way of an edit, which would move the figured values that the file spells out."""
    before, ruleset = moment.version, moment.version.ruleset
    now, new = (_spelt(ruleset, one, rules) for one in (before.character, file.character))
    old = _spelt(ruleset, base, rules) if base else now
    document, disagreements = merge(old, now, new, moment.next_revision, ruleset.ordered_lists)
    if disagreements:
        wanted = Version.of(ruleset, file.character)
        raise Conflict([_clash(found, before, wanted) for found in disagreements])
    # An entry that the file left alone keeps its stored spelling, which is no change to approve.
    with suppress(Overtaken):
        document = replay(before.document, now, document)
    # This refuses a list that two authors' additions have made too long.
    return Version.of(ruleset, ruleset.load(document, rules, moment.character.log))


def _spelt(ruleset: AnyRuleset, character: Character[Any], rules: HouseRules | None) -> Document:
    """House rules can rename an entry, so all sides are compared under the same ones."""
    tidied = ruleset.tidied(replace(character, house_rules=rules))
    state = dump(tidied.play) if tidied.play else {}
    return {"profile": dump(tidied.profile), **dump(tidied.build), **state}


def _clash(found: Disagreement, current: Version, wanted: Version) -> Clash:
    entry = found.theirs or found.yours
    if isinstance(entry, dict):
        label = ": ".join(filter(None, (entry["name"], entry.get("subject"))))
        theirs, yours = _against(found.theirs, found.yours), _against(found.yours, found.theirs)
        return Clash(f"{clipped(label)} (in {found.path})", theirs, yours)
    (field, theirs), (_, yours) = current.field_at(found.path), wanted.field_at(found.path)
    return Clash(capitalized(field), theirs, yours)


def _against(entry: Document | None, other: Document | None) -> str:
    """How one side's entry differs from the other's."""
    if entry is None or other is None:
        return "changed" if entry else "removed"
    differing = (name for name in entry if entry[name] != other[name])
    return "; ".join(f"{name}: {_text(entry[name])}" for name in differing)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(map(str, value)) if isinstance(value, list) else value
    return "none" if text in (None, "") else str(text)

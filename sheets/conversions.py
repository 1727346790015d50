"""Bringing a character across to another game. docs/converting.md describes it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rulesets.core.character import MAX_NOTES, Profile, dump
from rulesets.core.editing import Version
from rulesets.core.play import Belonging
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.stat_lines import condition
from rulesets.core.summary import Part, Summary
from rulesets.games import SYSTEMS, ruleset_for
from sheets.character_files import CharacterFile

CUT_SHORT = "\n(The notes have no room for the rest.)"


class Crossing(NamedTuple):
    file: CharacterFile
    parts: tuple[Part, ...]
    # "Converted from one game to another"
    title: str


def origins() -> list[AnyRuleset]:
    return [game for game in map(ruleset_for, SYSTEMS) if game.travels]


def destinations() -> list[AnyRuleset]:
    return [game for game in map(ruleset_for, SYSTEMS) if game.converts]


def bring_across(file: CharacterFile, destination: AnyRuleset) -> Crossing:
    """By the destination's book, with the table of what became what added to the notes."""
    character, parts = destination.convert(summary_of(file))
    title = f"Converted from {file.ruleset.title} to {destination.title}"
    profile = _with_note(character.profile, table(title, parts, with_rules=False))
    return Crossing(CharacterFile(replace(character, profile=profile), file.portrait), parts, title)


def summary_of(file: CharacterFile) -> Summary:
    """As play has left the character."""
    version = file.version
    summary = file.ruleset.summary(version.profile, version.evaluation)
    belongings = (*version.play.sheet.belongings, *_left_at_home(version))
    held = tuple(item.name for item in belongings)
    lines = (line for block in version.blocks() for line in block.lines)
    in_play = (line for line in lines if file.ruleset.in_play(line.place))
    facts = (
        *summary.facts,
        *(("Condition", state) for state in condition(version.play.sheet)),
        *(
            ("From play", ", ".join(filter(None, (line.label, line.text))))
            for line in in_play
            if line.label not in held
        ),
    )
    return summary._replace(belongings=belongings, facts=facts)


def _left_at_home(version: Version) -> Iterator[Belonging]:
    """What the character owns, and has not taken on today's mission."""
    at_home = Version.of(version.ruleset, replace(version.character, play=None))
    taken = {item.name for item in version.play.sheet.own_gear()}
    return (item for item in at_home.play.sheet.own_gear() if item.name not in taken)


def table(title: str, parts: tuple[Part, ...], with_rules: bool) -> str:
    blocks = ("\n".join(_lines(part, with_rules)) for part in parts)
    return "\n\n".join([title, *blocks])


def _lines(part: Part, with_rules: bool) -> Iterator[str]:
    yield part.title
    if with_rules:
        yield f"  {part.about}"
    for row in part.rows:
        now = f" → {row.now}" if row.now else ""
        yield f"- {row.was}{now}" + " (unconfirmed)" * row.unconfirmed
        if with_rules and row.rule:
            yield f"    {row.rule}"


def _with_note(profile: Profile, note: str) -> Profile:
    """The player's own notes are never cut to make room."""
    notes = f"{profile.notes}\n\n{note}" if profile.notes else note
    if len(notes) > MAX_NOTES:
        room = MAX_NOTES - len(CUT_SHORT)
        notes = notes[:room] + CUT_SHORT if len(profile.notes) <= room else profile.notes
    return Profile(**dump(profile) | {"notes": notes})

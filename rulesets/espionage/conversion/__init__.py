"""Character Conversions: an agent made from another game's character. See docs/converting.md."""

from collections.abc import Iterator, Sequence
from math import ceil

from rulesets.core.character import MAX_ROWS, Character, R
from rulesets.core.edits import row_ids
from rulesets.core.numbers import counted, show
from rulesets.core.summary import Became, Conversion, Part, Summary
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Build
from rulesets.espionage.conversion.gear import gear
from rulesets.espionage.conversion.languages import languages
from rulesets.espionage.conversion.skills import Skills
from rulesets.espionage.conversion.statistics import characteristics
from rulesets.espionage.house_rules import BY_THE_BOOK, HouseRules

MOST_EXPERIENCE = 9999


def convert(summary: Summary, rules: HouseRules) -> Conversion:
    book, rows = rules.book, row_ids(1)
    scores, scores_part = characteristics(summary)
    skills = Skills(summary, book, scores)
    native, spoken, languages_part = languages(summary, book)
    items, gear_part = gear(summary, book)
    bought = [*skills.bought, *spoken]
    build = Build(
        native_language=native,
        characteristics=scores,
        skills=_numbered(bought, rows),
        gear=_numbered(items, rows),
    )
    experience, points_part = _balance(Agent(build, rules))
    build = build.model_copy(update={"experience": experience})
    rest = _the_rest(summary, {"skills": len(bought), "items": len(items)})
    parts = points_part, scores_part, skills.part, languages_part, gear_part, rest
    own_rules = None if rules is BY_THE_BOOK else rules
    character = Character("espionage", summary.profile, build, own_rules)
    return Conversion(character, tuple(part for part in parts if part.rows))


def _numbered(entries: Sequence[R], rows: Iterator[str]) -> tuple[R, ...]:
    return tuple(entry.model_copy(update={"row": next(rows)}) for entry in entries[:MAX_ROWS])


def _balance(agent: Agent) -> tuple[int, Part]:
    """The opening balance of experience that pays for whatever the base points do not."""
    points, base = agent.points, agent.house_rules.base_points
    experience = min(max(0, ceil(-agent.points_left)), MOST_EXPERIENCE)
    was = (
        f"Characteristics for {counted(points.characteristics.amount, 'point')}, "
        f"and skills for {points.skills.text}"
    )
    rule = f"{points.spent.text} spent, less the {base} that every agent starts with."
    if not experience:
        left = f"leaves {show(agent.points_left)} to spend" if agent.points_left else "covers it"
        rule = f"The {base} that every agent starts with {left}."
    about = (
        "The book converts an experienced character whatever that costs. Our ruling is that the "
        "agent opens with enough experience to pay for it, and has no package or disadvantage. "
        "A GM may want some of that experience traded for those."
    )
    row = Became(was, f"Experience {experience}", rule, points.spent.unconfirmed)
    return experience, Part("Points", about, (row,))


def _the_rest(summary: Summary, lengths: dict[str, int]) -> Part:
    rows = [Became(f"{label}: {text}") for label, text in summary.facts]
    rows += [
        Became(f"The last {length - MAX_ROWS:,} {noun}, since a list holds only {MAX_ROWS:,}")
        for noun, length in lengths.items()
        if length > MAX_ROWS
    ]
    about = "The book's conversion has no place for these, so they are kept as they were."
    return Part("Kept in the notes", about, tuple(rows))

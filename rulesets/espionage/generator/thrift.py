"""The same agent for fewer points, by rearranging only what the adviser itself bought."""

from collections.abc import Iterator

from rulesets.core.edits import add, put
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Characteristic
from rulesets.espionage.generator.draft import Draft
from rulesets.espionage.rolls import next_step

KNACKS = ("scholar", "scientist", "linguist")
FIGURED_FROM: dict[Characteristic, tuple[Characteristic, ...]] = {
    "str": ("pd", "rec", "stun"),
    "con": ("ed", "rec", "end", "stun"),
}
ROLLED_ON: tuple[Characteristic, ...] = ("int", "pre", "dex", "str")
# How much higher a primary is tried.
REACH = 5


def economize(draft: Draft) -> bool:
    """Whether it freed any points."""
    before = draft.agent.points_left
    for ways in (_knacks, _primaries_for_figured, _primaries_for_levels):
        for after in ways(draft):
            if after and after.points_left > draft.agent.points_left and draft.is_no_worse(after):
                draft.agent = after
    return draft.agent.points_left > before


def _knacks(draft: Draft) -> Iterator[Agent | None]:
    for entry in (draft.agent.book.skills[knack] for knack in KNACKS):
        if not draft.agent.skills_of(entry.id):
            yield draft.trial((add("skills", name=entry.name),))


def _primaries_for_figured(draft: Draft) -> Iterator[Agent | None]:
    """More STR or CON, in place of the points bought in what is figured from it."""
    for name, figured in FIGURED_FROM.items():
        for more in range(REACH, 0, -1):
            lines = draft.agent.characteristics
            bought = [lines[other] for other in figured if lines[other].cost.amount > 0]
            bought = [line for line in bought if line.id not in draft.own.build.characteristics]
            edit = (put(lines[name].place, lines[name].score + more),)
            if bought and not draft.touches_settled(edit) and (raised := draft.trial(edit)):
                scores = (
                    (c, max(c.score, raised.characteristics[c.id].free_score)) for c in bought
                )
                yield raised.after(tuple(put(line.place, score) for line, score in scores))


def _primaries_for_levels(draft: Draft) -> Iterator[Agent | None]:
    """A characteristic's next step, in place of a level in each skill that rolls on it."""
    theirs = {line.place for line in draft.own.skills}
    for name in ROLLED_ON:
        line = draft.agent.characteristics[name]
        skills = (s for s in draft.agent.skills if s.entry and s.entry.characteristic == name)
        spared = [
            put(f"{skill.place}.levels", skill.levels - 1 or None)
            for skill in skills
            if skill.levels and skill.place not in theirs
        ]
        edit = (put(line.place, next_step(line.score, 5)), *spared)
        if spared and not draft.touches_settled(edit):
            yield draft.trial(edit)

"""The same agent for fewer points, by rearranging only what the adviser itself bought."""

from collections.abc import Iterator

from rulesets.core.edits import Op, add, put, remove
from rulesets.espionage.adviser.draft import Draft
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Characteristic
from rulesets.espionage.package_purchases import purchase
from rulesets.espionage.rolls import next_step
from rulesets.espionage.savings import savings
from rulesets.espionage.scopes import level_scope
from rulesets.espionage.skills import SkillLine

KNACKS = ("scholar", "scientist", "linguist")
FIGURED_FROM: dict[Characteristic, tuple[Characteristic, ...]] = {
    "str": ("pd", "rec", "stun"),
    "con": ("ed", "rec", "end", "stun"),
}
ROLLED_ON: tuple[Characteristic, ...] = ("int", "pre", "dex", "str")
WIDE_GROUPS = ("all guns", "all combat")
# How much higher a primary is tried.
REACH = 5


def economize(draft: Draft) -> bool:
    """Whether it freed any points."""
    before = draft.agent.points_left
    for ways in (_knacks, _primaries_for_figured, _primaries_for_levels, _wider_weapon_levels):
        for after in ways(draft):
            if after and after.points_left > draft.agent.points_left and draft.is_no_worse(after):
                draft.agent = after
    return draft.agent.points_left > before


def take_a_saving(draft: Draft) -> bool:
    """By the search behind the hints, which is slower but finds more. Whether there was one."""
    own = {line.place for line in draft.own.skills}
    for hint in savings(draft.agent) if draft.can_spend else ():
        edit = hint.fixes[0].edit
        if draft.touches_settled(edit) or any(
            ".".join(op.path.split(".")[:2]) in own for op in edit
        ):
            continue
        scores = draft.own.build.characteristics.items()
        if (after := draft.trial(edit)) and all(after.score(name) >= n for name, n in scores):
            draft.agent = after
            return True
    return False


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
    for name in ROLLED_ON:
        line, own = draft.agent.characteristics[name], _own_levels(draft)
        wide = [s for s in own if s.kind == "skill_level" and name.upper() in s.scope.members]
        spared = wide or [s for s in own if s.entry and s.entry.characteristic == name]
        edit = (put(line.place, next_step(line.score, 5)), *map(_one_less, spared))
        if spared and not draft.touches_settled(edit):
            yield draft.trial(edit)


def _wider_weapon_levels(draft: Draft) -> Iterator[Agent | None]:
    """One level with a wide group, in place of one each with several of its parts."""
    for group in WIDE_GROUPS:
        agent = draft.agent
        left, spared = level_scope(agent.book, group).members, []
        narrower = (
            s for s in _own_levels(draft) if s.kind == "weapon_level" and s.scope.members < left
        )
        for line in sorted(narrower, key=lambda line: -line.scope.cost):
            if line.scope.members and line.scope.members <= left:
                left -= line.scope.members
                spared.append(line)
        held = sum(s.levels for s in agent.skills_of("weapon_level") if s.row.subject == group)
        wider = purchase(agent, agent.book.skills["weapon_level"], group, held + 1).ops
        if len(spared) > 1 and not draft.touches_settled(wider):
            yield draft.trial((*wider, *map(_one_less, spared)))


def _own_levels(draft: Draft) -> list[SkillLine]:
    return [line for line in draft.agent.skills[len(draft.own.skills) :] if line.levels]


def _one_less(line: SkillLine) -> Op:
    if line.levels == 1 and not line.roll:
        return remove(line.place)
    return put(f"{line.place}.levels", line.levels - 1 or None)

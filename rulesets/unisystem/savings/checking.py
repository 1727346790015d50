"""Whether a proposal is cheaper and as good, judged from the two evaluations."""

from typing import NamedTuple

from rulesets.core.adviser.savings import adds_trouble, as_good
from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit
from rulesets.core.numbers import Number
from rulesets.unisystem.cast_member import CastMember

# The Qualities that do nothing but add to figures. Any other must stay as it is.
ONLY_FIGURES = (
    "hard_to_kill",
    "nerves_of_steel",
    "increased_essence_pool",
    "charisma",
    "attractiveness",
)


class Proposal(NamedTuple):
    kind: str
    place: str
    why: str
    label: str
    edit: Edit


def left_over(member: CastMember) -> dict[str, int]:
    """What there is to spend, by the name of its unit. A saving makes the sum larger."""
    points = member.points
    return {
        "point": points.all_left,
        "experience point": member.advancement.left - points.kept,
        "move point": member.martial_arts.left,
    }


def saved(before: CastMember, after: CastMember) -> int:
    return sum(left_over(after).values()) - sum(left_over(before).values())


def is_sound(before: CastMember, after: CastMember) -> bool:
    return (
        saved(before, after) > 0
        and after.advancement.spent <= before.advancement.spent
        and as_good(_abilities(before.today), _abilities(after.today))
        and not adds_trouble(before.findings, after.findings)
    )


def _abilities(today: CastMember) -> dict[tuple[str, ...], Number]:
    """Every Task, attack and damage roll is a sum of these, so it cannot fall unless one does."""
    values = (*today.derived.values(), *today.traits.standing, today.gear.speed)
    # More Life Points take more days to heal in full, which is no loss.
    found: dict[tuple[str, ...], Number] = {
        (value.key,): value.amount for value in values if value.key != "recovery.days"
    }
    found |= {("attribute", name): level for name, level in today.levels.items()}
    for skill in reversed(today.skills.lines):
        found["skill", *skill.identity] = skill.level
        found |= {("specialty", *skill.identity, spelling(one)): 1 for one in skill.specialties}
    for trait in today.traits.lines:
        if trait.field != "qualities" or not trait.entry or trait.entry.id not in ONLY_FIGURES:
            found[trait.field, *trait.identity] = trait.level * trait.sign
    for power in today.powers:
        found |= {("power", power.identity, name): n for name, n in power.levels.items()}
    found |= {("move", move): level for move, level in today.martial_arts.levels.items() if level}
    return found | {("combo", combo.label): 1 for combo in today.martial_arts.combos}

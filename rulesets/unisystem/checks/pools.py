"""Pools that are overspent or unspent, and the limit on Drawbacks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.edits import put
from rulesets.core.findings import Finding, Fix, error, hint
from rulesets.core.numbers import counted
from rulesets.core.wording import listed
from rulesets.unisystem.adviser import can_spend
from rulesets.unisystem.attributes import LOWEST
from rulesets.unisystem.checks.common import trimming, unspent
from rulesets.unisystem.costs import ATTRIBUTE_SCALE, Saving
from rulesets.unisystem.points import POOLS, draw_for_attributes

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def check_pool(member: CastMember, pool: str) -> Iterator[Finding]:
    points = member.points
    left, spent = points.left(pool), points.spent[pool]
    if left < 0 and (pool != "powers" or member.may_have_powers):
        message = f"{pool.capitalize()} cost {spent}, and you have {spent + left} to spend on them."
        if points.taken < member.type.drawbacks and _can_float(member, pool):
            message += " A Drawback would give you more."
        yield error(f"{pool}.over", pool, message, *_cuts(member, pool, -left), size=-left)
    elif left > 0 and _minds_unspent(member) and can_spend(member, pool, left):
        noun = "Quality" if pool == "qualities" else POOLS[pool].lower()
        message = f"You have {counted(left, f'{noun} point')} to spend."
        yield unspent(member, f"{pool}.unspent", pool, message, left, pool)


def _can_float(member: CastMember, pool: str) -> bool:
    return pool != "attributes" or member.book.creation.attribute_rate != "not allowed"


def _minds_unspent(member: CastMember) -> bool:
    return member.house_rules.unspent_points != "experience"


def _cuts(member: CastMember, pool: str, over: int) -> list[Fix]:
    if pool == "attributes":
        return _lower_attributes(member)
    traits = member.traits
    if pool == "qualities":
        entries = [line.savings for line in (*traits.qualities, *traits.pulling_strings)]
        if cost := member.points.profession:
            entries.insert(0, [Saving(cost, "Have no profession", (put("profession", None),))])
    elif pool == "skills":
        # Martial Arts last, since its moves would have to follow it down.
        lines = sorted(member.skills.lines, key=lambda line: line.identity[0] != "martial_arts")
        entries = [line.savings for line in lines]
    else:
        entries = [line.savings for line in member.powers]
    return trimming(entries, over, member.fix)


def _lower_attributes(member: CastMember) -> list[Fix]:
    """The highest come down until the pool and the floating points can pay for the rest."""
    levels, points = dict(member.levels), member.points
    while max(levels.values()) > LOWEST:
        over = sum(map(ATTRIBUTE_SCALE.cost, levels.values())) - points.base["attributes"]
        now = tuple(levels.values())
        if over <= draw_for_attributes(now, max(over, 0), points.floating, points.creation).points:
            break
        levels[max(levels, key=levels.__getitem__)] -= 1
    lowered = {one: level for one, level in levels.items() if level != member.levels[one]}
    label = listed(f"{one.capitalize()} to {level}" for one, level in lowered.items())
    edit = (put(f"attributes.{one}", level) for one, level in lowered.items())
    return [member.fix(f"Lower {label}", *edit)]


def check_drawbacks(member: CastMember) -> Iterator[Finding]:
    taken, limit = member.points.taken, member.type.drawbacks
    if taken <= limit:
        return
    message = f"Your Drawbacks come to {taken} points, and the limit is {limit}."
    if member.house_rules.extra_drawbacks == "error":
        fixes = trimming([ln.savings for ln in member.traits.drawbacks], taken - limit, member.fix)
        yield error("drawbacks.over", "drawbacks", message, *fixes, size=taken - limit)
    else:
        yield hint("drawbacks.unpaid", "drawbacks", f"{message} The rest give nothing.")


def check_drawback_points(member: CastMember) -> Iterator[Finding]:
    points = member.points
    is_settled = all(points.left(pool) >= 0 for pool in POOLS)
    if points.spare_buys and is_settled and _minds_unspent(member):
        message = (
            f"You have {counted(points.spare, 'Drawback point')} to spend. "
            "Buy more than a pool holds, and they make up the difference."
        )
        if can_spend(member, "skills", points.spare_buys):
            yield unspent(member, "drawbacks.unspent", "drawbacks", message, points.spare, "skills")

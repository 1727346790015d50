"""Which levels the pools should pay for and which experience, for the same character today.

A skill's levels from 1 to 5 cost a new character the same, but get dearer in play. So this is a
knapsack in each pool, and the pools are joined by the Drawback points that they share.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from rulesets.core.adviser.savings import a_few
from rulesets.core.edits import Edit
from rulesets.core.wording import clipped
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.points import POOLS, draw_for_attributes
from rulesets.unisystem.savings.checking import Proposal
from rulesets.unisystem.savings.ladders import Ladder, Ladders

MOST_LADDERS = 60
MOST_ATTRIBUTE_CHOICES = 729
# The most that a pool's spending is moved by, up or down.
MOST_SHIFT = 40
PLENTY = 1_000

Starts = tuple[tuple[Ladder, int], ...]


class Way(NamedTuple):
    """Other starting levels, and how much more they use than the present ones."""

    # Of points and experience together.
    cost: int = 0
    experience: int = 0
    floating: int = 0
    starts: Starts = ()


def payers(member: CastMember, may_make: Callable[[Edit], bool]) -> Iterator[Proposal]:
    if not member.build.advances:
        return
    narrowed = (one.within(may_make) for one in Ladders(member))
    free = (one for one in narrowed if len(one.starts) > 1)
    ladders, ways = list(islice(free, MOST_LADDERS)), [Way()]
    needed = 0
    for pool in (*POOLS, "moves"):
        own = _in_pool(member, pool, [ladder for ladder in ladders if ladder.pool == pool])
        ways = _best(_both(one, other) for one, other in product(ways, _best(own)))
        needed += _bill(member, pool, 0, member.levels.values())[1]
    spare = max(member.points.earned - needed, 0)
    cheaper = (way for way in ways if way.cost < 0 and way.experience <= 0)
    for way in sorted(cheaper, key=lambda way: (way.cost, len(way.starts))):
        if way.floating <= spare:
            yield _proposal(way.starts)


def _both(one: Way, other: Way) -> Way:
    return Way(
        one.cost + other.cost,
        one.experience + other.experience,
        one.floating + other.floating,
        one.starts + other.starts,
    )


def _best(ways: Iterable[Way]) -> list[Way]:
    """Those that no other beats in cost, in experience and in floating points at once."""
    kept: list[Way] = []
    least: dict[int, int] = {}
    for way in sorted(ways, key=lambda way: (way.cost, len(way.starts), way.experience)):
        if not any(n <= way.floating and xp <= way.experience for n, xp in least.items()):
            least[way.floating] = way.experience
            kept.append(way)
    return kept


def _bill(member: CastMember, pool: str, more: int, levels: Iterable[int]) -> tuple[int, int, int]:
    """With `more` spent in a pool: the points used up, the floating ones, and what none can pay."""
    if pool == "moves":
        return more, 0, max(more - member.martial_arts.left, 0)
    points = member.points
    over = points.spent[pool] + more - points.base[pool]
    if over <= 0:
        return over, over * member.house_rules.points_move, 0
    if pool == "attributes":
        draw = draw_for_attributes(tuple(sorted(levels)), over, PLENTY, points.creation)
        return draw.price + over - draw.points, draw.price, over - draw.points
    price = over * points.creation.drawback_rate
    return price, price, 0


def _in_pool(member: CastMember, pool: str, ladders: Sequence[Ladder]) -> Iterator[Way]:
    was = _bill(member, pool, 0, member.levels.values())
    for more, experience, starts in (_each if pool == "attributes" else _knapsack)(ladders):
        moved = {ladder.label: level for ladder, level in starts}
        levels = (moved.get(line.label, line.level) for line in member.attributes)
        used, floating, unpaid = _bill(member, pool, more, levels)
        if unpaid <= was[2]:
            yield Way(used - was[0] + experience, experience, floating - was[1], starts)


def _each(ladders: Sequence[Ladder]) -> Iterator[tuple[int, int, Starts]]:
    """Drawback points pay for an attribute by its level, so the points spent are not enough."""
    nearest = (sorted(one.starts, key=lambda n: abs(n - one.start)) for one in ladders)
    for levels in islice(product(*nearest), MOST_ATTRIBUTE_CHOICES):
        starts = tuple((one, n) for one, n in zip(ladders, levels, strict=True) if n != one.start)
        prices = [one.dearer_by(level) for one, level in starts]
        yield sum(points for points, _ in prices), sum(xp for _, xp in prices), starts


def _knapsack(ladders: Sequence[Ladder]) -> Iterator[tuple[int, int, Starts]]:
    """For each change in the points spent, the least experience, by the fewest changes."""
    best: dict[int, tuple[int, Starts]] = {0: (0, ())}
    for ladder in ladders:
        options = [(n, *ladder.dearer_by(n)) for n in ladder.starts if n != ladder.start]
        for spent, (so_far, starts) in list(best.items()):
            for level, points, experience in options:
                more, total = spent + points, so_far + experience
                rival = best.get(more)
                wins = not rival or (total, len(starts) + 1) < (rival[0], len(rival[1]))
                if wins and abs(more) <= MOST_SHIFT:
                    best[more] = total, (*starts, (ladder, level))
    return ((more, experience, starts) for more, (experience, starts) in best.items())


def _proposal(starts: Starts) -> Proposal:
    sooner = a_few([clipped(one.label) for one, level in starts if level > one.start])
    later = a_few([clipped(one.label) for one, level in starts if level < one.start])
    parts = [f"starting points would go further on {sooner}"] * bool(sooner)
    parts += [f"experience would go further on {later}"] * bool(later)
    why = "The same level has one price at the start and another in play. "
    why += f"Your {', and your '.join(parts)}."
    levels = [
        f"{clipped(one.label)} {level}" if one.advance else clipped(one.label)
        for one, level in starts
    ]
    edit = tuple(op for ladder, level in starts for op in ladder.edit(level))
    return Proposal(
        "experience", "advances", why, f"Start with {a_few(levels, 'more changes')}", edit
    )

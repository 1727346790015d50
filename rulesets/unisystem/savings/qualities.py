"""Qualities that only add to figures, against the attributes and other Qualities that do too."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from rulesets.core.adviser.savings import a_few
from rulesets.core.edits import Op, add, put, remove
from rulesets.core.wording import capitalized, clipped
from rulesets.unisystem.attributes import HIGHEST
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.costs import ATTRIBUTE_SCALE
from rulesets.unisystem.savings.checking import ONLY_FIGURES, Proposal
from rulesets.unisystem.tables import Attribute, Statistic
from rulesets.unisystem.traits import TraitLine

# The others add only 1 Essence a level, and 5 cost a single point.
FEEDING: tuple[Attribute, ...] = ("strength", "constitution", "willpower")
FIGURES: tuple[Statistic, ...] = ("life", "essence", "fear", "survival")
# The levels of a GM's own Qualities that are tried, one at a time.
MOST_OWN_LEVELS = 24


class Source(NamedTuple):
    """Something to raise, and what that adds. With no name, it is nothing."""

    name: str = ""
    price: int = 0
    adds: tuple[tuple[Statistic, int], ...] = ()
    edit: tuple[Op, ...] = ()


def trades(member: CastMember) -> list[Proposal]:
    """Those that could pay at face value, the best first. What the pools allow is tried later."""
    held = {line.identity[0]: line for line in member.traits.qualities if line.entry}
    plain = [held[name] for name in ONLY_FIGURES if name in held and held[name].level]
    # Above its pool, a point of Qualities is paid for at the rate of Drawback points.
    rate = member.book.creation.drawback_rate
    at_stake = rate * sum(line.points for line in plain)
    if not at_stake:
        return []
    choices = [[Source(), *_attribute_levels(member, one)] for one in FEEDING]
    choices.append([Source(), *islice(_own_levels(member, held), MOST_OWN_LEVELS)])
    found = []
    for sources in product(*choices):
        if (price := sum(source.price for source in sources)) < at_stake:
            spare: Counter[Statistic] = Counter()
            for source in sources:
                spare.update(dict(source.adds))
            cuts = {line: cut for line in plain if (cut := _replaced(line, spare))}
            if (gain := rate * sum(line.each * cut for line, cut in cuts.items()) - price) > 0:
                found.append((-gain, price, [one for one in sources if one.name], cuts))
    return [_proposal(*one[2:]) for one in sorted(found, key=lambda one: one[:2])]


def _attribute_levels(member: CastMember, name: Attribute) -> Iterator[Source]:
    now = member.levels[name]
    raised = member.varied(attributes=member.levels | {name: now + 1}).derived
    each = {
        one: getattr(raised, one).amount - getattr(member.derived, one).amount for one in FIGURES
    }
    for level in range(now + 1, HIGHEST + 1):
        yield Source(
            f"{name.capitalize()} {level}",
            ATTRIBUTE_SCALE.cost(level) - ATTRIBUTE_SCALE.cost(now),
            tuple((figure, amount * (level - now)) for figure, amount in each.items()),
            (put(f"attributes.{name}", level),),
        )


def _own_levels(member: CastMember, held: dict[str, TraitLine]) -> Iterator[Source]:
    for entry in member.book.qualities:
        helps = bool(entry.bonuses) and min(entry.bonuses.values()) > 0
        if entry.custom and helps and not (entry.barred or entry.asks_for):
            line = held.get(entry.id)
            now = line.level if line else 0
            for level in (level for level in entry.levels if level > now):
                buy = add("qualities", name=entry.name, level=level)
                yield Source(
                    entry.name + f" {level}" * (entry.levels != (1,)),
                    entry.cost * (level - now),
                    tuple((figure, n * (level - now)) for figure, n in entry.bonuses.items()),
                    (put(f"{line.place}.level", level) if line else buy,),
                )


def _replaced(line: TraitLine, spare: Counter[Statistic]) -> int:
    """The levels of it that are made good. No two of these Qualities add to the same figure."""
    bonuses = line.entry.bonuses if line.entry else {}
    return min([line.level, *(spare[figure] // bonus for figure, bonus in bonuses.items())])


def _proposal(sources: list[Source], cuts: dict[TraitLine, int]) -> Proposal:
    names = a_few([clipped(source.name) for source in sources])
    less = a_few([f"{'levels of ' * (cut < ln.level)}{ln.name}" for ln, cut in cuts.items()])
    edit = [op for source in sources for op in source.edit]
    for line, cut in cuts.items():
        level = line.level - cut
        edit.append(put(f"{line.place}.level", level) if level else remove(line.place))
    why = f"{names} would give you all that you now get from {less}."
    label = capitalized(f"take {names} in place of {less}")
    return Proposal("quality", next(iter(cuts)).place, why, label, tuple(edit))

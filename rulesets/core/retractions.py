"""Going back on the server's dice: what an edit does to rolls that the player has already seen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from rulesets.core.dice import Throw, spelled
from rulesets.core.dice_log import DiceLog
from rulesets.core.wording import listed

# A throw before the edit and after it, if the build still calls for it.
Pair = tuple[Throw, Throw | None]
_AS_IT_FELL = attrgetter("occasion", "series", "sides", "faces", "summed", "lacking", "result")


def retractions(log: DiceLog, before: Sequence[Throw], after: Sequence[Throw]) -> list[str]:
    """In words for the GM. A die that was only ever typed in is taken on trust, and has none."""
    now = {throw.purpose: throw for throw in after}
    seen = [(old, new) for old in before if not _alike(old, new := now.get(old.purpose))]
    seen = [(old, new) for old, new in seen if log.faces(old)]
    by_occasion = groupby(seen, lambda pair: pair[0].occasion)
    return [line for _, pairs in by_occasion for line in _of_one_occasion(log, list(pairs))]


def _alike(old: Throw, new: Throw | None) -> bool:
    return new is old or (new is not None and _AS_IT_FELL(new) == _AS_IT_FELL(old))


def _of_one_occasion(log: DiceLog, pairs: list[Pair]) -> Iterator[str]:
    _, title, _, staked = pairs[0][0].occasion
    stakes = {new.occasion.staked for _, new in pairs if new} - {staked}
    if stakes:
        yield f"{title}: changed “{staked}” to “{stakes.pop()}”, with the dice known"
    taken_back = []
    for old, new in pairs:
        if not log.vouches_for(old):
            continue
        if new and not log.vouches_for(new):
            rolled = spelled(log.faces(old))
            yield f"{title}: typed over the server's {rolled} for {old.label}"
        elif new is None or (new.lacking and len(new.faces) < len(old.faces)):
            taken_back += [f"{old.label} ({spelled(old.faces)})"] * bool(old.faces)
        elif old.result != new.result and old.result and new.result:
            turn = f"“{old.result}” into “{new.result}”"
            yield f"{title}: turned {turn}, on the same {spelled(old.faces)} for {old.label}"
    if taken_back:
        rolled_as = f", rolled as “{staked}”" * bool(staked and not stakes)
        yield f"{title}: took back the dice for {listed(taken_back)}{rolled_as}"

"""The eight primary and six figured characteristics, and what they cost."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.edits import put
from rulesets.core.findings import Finding, error, warning
from rulesets.core.numbers import Number, exact, show
from rulesets.core.values import Term, Value, total
from rulesets.core.wording import listed
from rulesets.espionage.book import Book, cite
from rulesets.espionage.build import CHARACTERISTICS, MAX_SCORE, Characteristic
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.rolls import share
from rulesets.espionage.tables import CharacteristicEntry, Option

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

Scores = Mapping[Characteristic, int]
_Listed = tuple[tuple[Characteristic, int], ...]

PRIMARY_BASE = 10
LOWEST = 1
UNUSUALLY_POOR = 5
_PRIMARY_TERMS = (Term("Everyone starts at", PRIMARY_BASE),)


class CharacteristicLine(NamedTuple):
    id: Characteristic
    entry: CharacteristicEntry
    score: int
    # Only SPD's base has a fraction: its tenths count toward the price, but not in play.
    base: Number
    maximum: int
    value: Value
    cost: Value

    @property
    def place(self) -> str:
        return f"characteristics.{self.id}"

    @property
    def free_score(self) -> int:
        return floor(self.base)


def base_terms(name: Characteristic, chosen: Scores) -> tuple[Term, ...]:
    """Each term of a figured base is rounded by itself, as the book's own agents are."""
    strength, con = chosen.get("str", PRIMARY_BASE), chosen.get("con", PRIMARY_BASE)
    match name:
        case "pd":
            return (share("STR", strength, 5),)
        case "ed":
            return (share("CON", con, 5),)
        case "spd":
            dex = chosen.get("dex", PRIMARY_BASE)
            return Term("Base", 1), Term(f"DEX {dex} ÷ 10", exact(dex, 10))
        case "rec":
            return share("STR", strength, 5), share("CON", con, 5)
        case "end":
            return (Term(f"CON {con} × 2", con * 2),)
        case "stun":
            body = chosen.get("body", PRIMARY_BASE)
            return Term(f"BODY {body}", body), share("STR", strength, 2), share("CON", con, 2)
    return _PRIMARY_TERMS


def _base(terms: tuple[Term, ...]) -> Number:
    return sum(term.amount for term in terms if not isinstance(term.amount, str))


def characteristic_lines(agent: Agent) -> dict[Characteristic, CharacteristicLine]:
    scores = tuple(agent.build.characteristics.items())
    return _lines(agent.book, agent.house_rules, scores, agent.age.name if agent.age else "")


# Remembered, since most edits leave the characteristics alone.
@lru_cache(maxsize=64)
def _lines(
    book: Book, house_rules: HouseRules, scores: _Listed, aged: str
) -> dict[Characteristic, CharacteristicLine]:
    chosen, ages = dict(scores), book.disadvantages["age"].questions["age"].options
    age = next((option for option in ages if option.name == aged), None)
    return {
        name: _line(name, book.characteristics[name], chosen, age, house_rules)
        for name in CHARACTERISTICS
    }


def _line(
    name: Characteristic,
    entry: CharacteristicEntry,
    chosen: Scores,
    age: Option | None,
    house_rules: HouseRules,
) -> CharacteristicLine:
    terms = base_terms(name, chosen)
    base = _base(terms)
    free = floor(base)
    score = chosen.get(name, free)
    if score <= free and base != free:
        terms += (Term("Tenths don't count in play", free - base),)
    if score != free:
        terms += (Term("Bought", score - base) if score > free else Term("Sold", score - free),)
    section = "Figured Characteristics" if entry.figured else "Primary Characteristics"
    value = total(name, entry.name, terms, cite(section), note=entry.about)

    maximum = age.maxima.get(name, entry.maximum) if age else entry.maximum
    guessed = age is not None and name in age.unconfirmed
    prices = _price(entry, score, base, maximum, guessed, house_rules)
    cost = total(f"cost.{name}", f"Cost of {entry.name} {score}", prices, cite(section))
    return CharacteristicLine(name, entry, score, base, maximum, value, cost)


def _price(
    entry: CharacteristicEntry,
    score: int,
    base: Number,
    maximum: int,
    guessed: bool,
    house_rules: HouseRules,
) -> list[Term]:
    free = floor(base)
    if score == free:
        return [Term(f"The first {free} are free", 0)]
    each = show(entry.cost)
    if score < free:
        terms = [Term(f"{free - score} below {free}, at {each} each", (score - free) * entry.cost)]
    else:
        bought = score - base
        terms = [Term(f"{show(bought)} above {show(base)}, at {each} each", bought * entry.cost)]
        if (doubled := score - max(base, maximum)) > 0:
            label = f"{show(doubled)} above the maximum of {maximum}, paid again"
            terms.append(Term(label, doubled * entry.cost, guessed))
        elif score > entry.maximum and maximum > entry.maximum:
            terms.append(Term(f"Age raises the maximum to {maximum}", 0, guessed))
    price = _base(tuple(terms))
    if price.denominator != 1 and house_rules.half_points != "kept":
        whole = floor(price) if house_rules.half_points == "in favor" else ceil(price)
        terms.append(
            Term(f"Half point, rounded {'down' if whole < price else 'up'}", whole - price)
        )
    return terms


def carried_along(before: Scores, after: Scores) -> dict[Characteristic, int]:
    """`after`, with each figured value keeping what was bought in it as its base moves."""
    scores = dict(after)
    for name, score in after.items():
        if before.get(name) != score:
            continue
        old, new = (floor(_base(base_terms(name, chosen))) for chosen in (before, after))
        # What was bought in SPD is the rest of a whole point, which more DEX makes cheaper.
        moved = max(score, new) if name == "spd" and score >= old else score + new - old
        scores[name] = max(-MAX_SCORE, min(MAX_SCORE, moved))
    for name, score in after.items():
        if before.get(name) != score and score == floor(_base(base_terms(name, after))):
            del scores[name]
    return scores


def saved_by_lowering(agent: Agent, name: Characteristic, by: int) -> Number:
    """Over all the characteristics, since less DEX makes a bought SPD dearer."""
    scores, aged = tuple(agent.build.characteristics.items()), agent.age.name if agent.age else ""
    then = _cost_with(name, agent.score(name) - by, agent.house_rules, scores, aged)
    return agent.spent_on_characteristics.amount - then


# An agent who is over budget is offered the same cuts at edit after edit.
@lru_cache(maxsize=1024)
def _cost_with(
    name: Characteristic, score: int, house_rules: HouseRules, scores: _Listed, aged: str
) -> Number:
    chosen = dict(scores)
    moved = tuple(carried_along(chosen, {**chosen, name: score}).items())
    lines = _lines(house_rules.book, house_rules, moved, aged)
    return sum(line.cost.amount for line in lines.values())


def check_characteristics(agent: Agent) -> Iterator[Finding]:
    lines = agent.characteristics.values()
    for line in lines:
        name = line.entry.name
        # STR 2 leaves PD at 0, and nobody has to buy their way up from a base.
        if line.score < min(LOWEST, line.free_score):
            yield error(
                "characteristic.too_low",
                line.place,
                f"{name} cannot go below {LOWEST}.",
                agent.fix(f"Raise {name} to {LOWEST}", put(line.place, LOWEST)),
                size=LOWEST - line.score,
            )
        elif line.score < UNUSUALLY_POOR and not line.entry.figured:
            message = f"{name} {line.score} is unusually poor. Expect your GM to make it matter."
            yield warning("characteristic.poor", line.place, message)

    sold = [line for line in lines if line.entry.figured and line.score < line.free_score]
    if len(sold) > 1:
        names = listed(line.entry.name for line in sold)
        yield error(
            "characteristic.figured_sold",
            "characteristics",
            f"Only one figured characteristic may be below its base. You have sold {names}.",
            *(
                agent.fix(
                    f"Sell only {kept.entry.name}",
                    *(put(line.place, None) for line in sold if line is not kept),
                )
                for kept in sold
            ),
            size=len(sold) - 1,
        )

"""Raising primary characteristics, and paying less for the figured ones that rise with them."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from rulesets.core.edits import Op, put
from rulesets.core.numbers import Number
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import MAX_SCORE, Characteristic
from rulesets.espionage.characteristics import LOWEST, base_terms
from rulesets.espionage.rolls import next_step
from rulesets.espionage.savings.plans import NO_CHANGE, Plan, cheapest, together

# The most that one characteristic is raised by.
MOST_RISE = 30
PHYSIQUE: tuple[Characteristic, ...] = ("str", "con", "body")
FIGURED: tuple[Characteristic, ...] = ("pd", "ed", "rec", "end", "stun")
# What rounding can add to a sale: REC's two terms each step up early.
ROUNDING = 4

# What becomes of the skills that rest on a characteristic, at a score.
Skills = Callable[[Characteristic, int], Plan | None]


def base_of(name: Characteristic, scores: Mapping[Characteristic, int]) -> Number:
    return sum(term.amount for term in base_terms(name, scores) if not isinstance(term.amount, str))


def price_change(agent: Agent, name: Characteristic, score: int, base: Number) -> Number:
    """The sum that `characteristics` explains term by term, which is too slow for a search."""
    line, free = agent.characteristics[name], floor(base)
    points = (
        score - free if score <= free else score - base + max(score - max(base, line.maximum), 0)
    )
    price, rule = points * line.entry.cost, agent.house_rules.half_points
    if rule != "kept":
        price = floor(price) if rule == "in favor" else ceil(price)
    return price - line.cost.amount


def roll_steps(score: int, count: int) -> list[int]:
    """The score, and the next few at which its roll improves."""
    first = next_step(score, 5)
    return [score, *range(first, min(score + MOST_RISE, MAX_SCORE) + 1, 5)[:count]]


def raising(agent: Agent, name: Characteristic, score: int) -> Plan:
    line = agent.characteristics[name]
    if score == line.score:
        return NO_CHANGE
    price, edit = price_change(agent, name, score, line.base), [put(line.place, score)]
    if name == "dex":
        # A newly sold SPD would lose the tenths that it has now, so none is.
        speed, base = agent.characteristics["spd"], base_of("spd", {"dex": score})
        now = max(speed.score, floor(base) + min(speed.score - speed.free_score, 0))
        price += price_change(agent, "spd", now, base)
        edit += _setting(agent, "spd", now, floor(base))
    return Plan(price, tuple(edit))


def _setting(agent: Agent, name: Characteristic, score: int, free: int) -> list[Op]:
    line = agent.characteristics[name]
    if score == free:
        return [put(line.place, None)] * (name in agent.build.characteristics)
    return [put(line.place, score)] * ((score, free) != (line.score, line.free_score))


class _Rise(NamedTuple):
    score: int
    plan: Plan
    # What it adds to the base of each figured characteristic.
    adds: tuple[int, ...]


class Physique:
    """STR, CON and BODY, searched together since they feed the same figured characteristics."""

    def __init__(self, agent: Agent, in_skills: Number, body_steps: int) -> None:
        """`in_skills` is the most that skills could give back."""
        self.agent, self.lines = agent, [agent.characteristics[name] for name in FIGURED]
        speed = agent.characteristics["spd"]
        sold = sum(line.score < line.free_score for line in self.lines)
        self.may_sell = max(sold, speed.score >= speed.free_score)
        # Selling a figured value returns at most half of what was paid to raise it.
        bought = sum(max(line.cost.amount, 0) for line in self.lines)
        self.worth_paying = 2 * (bought + in_skills + ROUNDING)
        rises = [list(self._rises(name, body_steps)) for name in PHYSIQUE]
        self.scores = [[rise.score for rise in some] for some in rises]
        self._figured: dict[tuple[Characteristic, int], tuple[Number, Number]] = {}
        self.choices = [
            (sum(rise.plan.price for rise in three) + self._figures(three)[0], three)
            for three in product(*rises)
            if sum(rise.plan.price for rise in three) <= self.worth_paying
        ]

    def _rises(self, name: Characteristic, body_steps: int) -> Iterator[_Rise]:
        now = {one: self.agent.score(one) for one in PHYSIQUE}
        # A point of BODY never costs less than the STUN that it gives.
        every = range(now[name], min(now[name] + MOST_RISE, MAX_SCORE) + 1)
        for score in roll_steps(now[name], body_steps) if name == "body" else every:
            if (plan := raising(self.agent, name, score)).price > self.worth_paying:
                return
            adds = (int(base_of(line.id, now | {name: score}) - line.base) for line in self.lines)
            yield _Rise(score, plan, tuple(adds))

    def _figures(self, three: tuple[_Rise, ...]) -> tuple[Number, list[tuple[int, int]]]:
        """The change in their price, and the score and base of each."""
        if not any(rise.plan.edit for rise in three):
            return 0, [(line.score, line.free_score) for line in self.lines]
        price: Number = 0
        figures, sales = [], []
        for index, line in enumerate(self.lines):
            base = line.free_score + sum([rise.adds[index] for rise in three])
            if (line.id, base) not in self._figured:
                kept = price_change(self.agent, line.id, max(line.score, base), base)
                lowest = max(line.score, min(LOWEST, base))
                sale = price_change(self.agent, line.id, lowest, base) - kept
                self._figured[line.id, base] = kept, sale
            kept, sale = self._figured[line.id, base]
            price += kept
            figures.append((max(line.score, base), base))
            if sale < 0:
                sales.append((sale, index))
        for sale, index in sorted(sales)[: self.may_sell]:
            price += sale
            base = figures[index][1]
            figures[index] = max(self.lines[index].score, min(LOWEST, base)), base
        return price, figures

    def plan(self, skills: Skills) -> Plan | None:
        at = [
            {score: skills(name, score) for score in scores}
            for name, scores in zip(PHYSIQUE, self.scores, strict=True)
        ]
        priced = [
            (rest.price + price, rest, three)
            for price, three in self.choices
            if (rest := together([at[n][rise.score] for n, rise in enumerate(three)]))
        ]
        least = min((price for price, _, _ in priced), default=None)
        return cheapest(self._plan(*one) for one in priced if one[0] == least)

    def _plan(self, price: Number, skills: Plan, three: tuple[_Rise, ...]) -> Plan:
        edit = [op for rise in three for op in rise.plan.edit]
        for name, figure in zip(FIGURED, self._figures(three)[1], strict=True):
            edit += _setting(self.agent, name, *figure) if edit else []
        return Plan(price, (*edit, *skills.edit))

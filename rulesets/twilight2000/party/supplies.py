"""Fuel and food: what the party has, and how far and how long it will last."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.edits import put
from rulesets.core.findings import Finding, Fix, error, hint
from rulesets.core.numbers import Number, counted, show
from rulesets.core.party import Member, shares
from rulesets.core.values import Term, Value, stated, total
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.equipment.gear_tables import Gear
from rulesets.twilight2000.equipment.items import ItemLine
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.vehicle_tables import Animal, Craft, Vehicle
from rulesets.twilight2000.party.cargo import OTHERS
from rulesets.twilight2000.party.convoy import Conveyance

if TYPE_CHECKING:
    from rulesets.twilight2000.party.unit import Unit

FUEL, FOOD = cite("Fuel"), cite("Food Requirements")


def _tenths(amount: Number) -> str:
    """Rounded down, since what is nearly there will not do."""
    whole, tenth = divmod(floor(amount * 10), 10)
    return f"{whole:,}.{tenth}" if tenth else f"{whole:,}"


def _measured(fuel: Gear) -> Callable[[Number], str]:
    return lambda amount: f"{_tenths(amount)} {'L' if fuel.unit == 'liter' else fuel.unit}"


def _kilometers(distance: Number) -> str:
    return f"{distance:,} km"


def _held(unit: Unit, worth: Callable[[Gear], Number]) -> list[Term]:
    """Some measure of the party's stores, and of all that its members have with them."""

    def of(line: ItemLine) -> Number:
        return line.quantity * worth(line.entry) if isinstance(line.entry, Gear) else 0

    def share(member: Member) -> Term:
        return Term(f"With {member.name}", sum(map(of, member.evaluation.outfit.items)))

    stored = [Term(pile.label, of(pile.line)) for pile in unit.piles if of(pile.line)]
    return stored + shares(unit.present, share, f"With {OTHERS.lower()}")


@dataclass
class Engine:
    """The fuel system of one conveyance, or of each of several alike."""

    unit: Unit
    of: Conveyance
    card: Craft

    @cached_property
    def choices(self) -> list[Gear]:
        """Alcohol first, as every vehicle begins."""
        fuels = [(gear, gear.fuel.kind) for gear in self.unit.stores.gear if gear.fuel]
        ordered = sorted(fuels, key=lambda pair: pair[1] != "alcohol")
        return [gear for gear, kind in ordered if kind in self.card.fuels]

    @property
    def chosen(self) -> str:
        return self.unit.build.fuels.get(self.of.key, "")

    @cached_property
    def fuel(self) -> Gear:
        named = self.unit.stores.gear.find(self.chosen)
        return named if named and named in self.choices else self.choices[0]

    @property
    def tank(self) -> int:
        drums = self.card.fuel_drums if isinstance(self.card, Vehicle) else 0
        return self.card.fuel_capacity + drums

    @property
    def full(self) -> str:
        return _measured(self.fuel)(self.tank)

    @property
    def level(self) -> int:
        return self.unit.build.tanks.get(self.of.key, self.tank)

    @cached_property
    def thirst(self) -> Value:
        assert self.fuel.fuel
        rate, times = self.card.fuel_consumption, self.fuel.fuel.multiplier
        label = f"{rate} on its card × {show(times)} for {self.fuel.name.lower()}"
        terms = [Term(label, rate * times, "fuel_consumption" in self.card.unconfirmed)]
        key, note = f"{self.of.place}.thirst", "In each four-hour period of travel or combat."
        return total(key, "Fuel burned", terms, FUEL, _measured(self.fuel), note)

    @cached_property
    def range(self) -> Value:
        level, thirst = min(self.level, self.tank), self.thirst
        road = self.card.travel_move.road if self.card.travel_move else 0
        label = f"{_measured(self.fuel)(level)} ÷ {thirst.text} a period × {road} km"
        distance = floor(level * road / Fraction(thirst.amount)) if thirst.amount else 0
        terms = [Term(label, distance, thirst.unconfirmed)]
        note = "By road, alone, on what is in its tank."
        return total(f"{self.of.place}.range", "Range", terms, FUEL, _kilometers, note)

    def check(self) -> Iterator[Finding]:
        name, key, place = self.card.name, self.of.key, self.of.place
        usual = Fix(f"Burn {self.choices[0].name.lower()}", (put(f"fuels.{key}", None),))
        if self.chosen and self.unit.stores.gear.find(self.chosen) is not self.fuel:
            yield error("fuel.wrong", place, f"The {name} cannot burn “{self.chosen}”.", usual)
        elif self.fuel.fuel and self.fuel.fuel.kind != "alcohol" and "alcohol" in self.card.fuels:
            message = f"The {name} starts the game on alcohol. Other fuel must be found in play."
            yield hint("fuel.not_alcohol", place, message, usual)
        if self.level > self.tank:
            message = f"The {name} holds only {self.full}."
            fix = Fix("Make it a full tank", (put(f"tanks.{key}", None),))
            yield error("fuel.overfull", place, message, fix, size=self.level - self.tank)


class FuelLine(NamedTuple):
    fuel: Gear
    on_hand: Value
    thirst: Value

    @property
    def periods(self) -> Fraction:
        return Fraction(self.on_hand.amount) / self.thirst.amount


class Supplies:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.engines = {
            one.key: Engine(unit, one, one.entry)
            for one in unit.convoy
            if isinstance(one.entry, Craft) and one.has_engine
        }

    @cached_property
    def fuels(self) -> list[FuelLine]:
        """Each that the party has or burns."""
        lines = (self._line(gear) for gear in self.unit.stores.gear if gear.fuel)
        return [line for line in lines if line.on_hand.terms]

    def _line(self, fuel: Gear) -> FuelLine:
        engines = [engine for engine in self.engines.values() if engine.fuel is fuel]
        held = [Term(f"In the {e.of.label}", min(e.level, e.tank) * e.of.count) for e in engines]
        held += _held(self.unit, lambda gear: int(gear is fuel))
        burned = [
            Term(e.of.label, e.thirst.amount * e.of.count, e.thirst.unconfirmed) for e in engines
        ]
        key, style = f"fuel.{fuel.id}", _measured(fuel)
        return FuelLine(
            fuel,
            total(key, f"{fuel.name} on hand", held, FUEL, style),
            total(f"{key}.thirst", f"{fuel.name} burned in a period", burned, FUEL, style),
        )

    @cached_property
    def range(self) -> Value:
        burned, pace = [line for line in self.fuels if line.thirst.amount], self.unit.pace
        if not burned:
            return stated("range", "Range", "—", [Term("Nothing here burns fuel", "—")], FUEL)
        terms = [
            Term(
                f"{line.fuel.name}: {line.on_hand.text} ÷ {line.thirst.text}",
                f"{_tenths(line.periods)} periods",
                line.thirst.unconfirmed,
            )
            for line in burned
        ]
        periods = min(line.periods for line in burned)
        terms.append(Term(f"Until one runs out, at {pace.text}", floor(periods * pace.amount)))
        note = "By road, keeping together at the pace of the slowest, and sharing out the fuel."
        return total("range", "Range", terms, FUEL, _kilometers, note)

    @cached_property
    def brewed(self) -> Value:
        terms = _held(self.unit, lambda gear: gear.still.liters_out if gear.still else 0)
        return total("brewed", "Alcohol from stills, a day", terms, FUEL, "{:,} L".format)

    @cached_property
    def rations(self) -> Value:
        terms = _held(self.unit, lambda gear: gear.person_days or 0)
        note = "A day's food for one is 1.5 kg of MREs, 2 kg of domestic food or 3 kg of wild food."
        return total("rations", "Days' food for one", terms, FOOD, _tenths, note)

    @cached_property
    def food(self) -> Value:
        mouths = max(len(self.unit.present), 1)
        label = f"{self.rations.text} days' food for one ÷ {mouths}, rounded down"
        terms = [Term(label, self.rations.amount // mouths)]
        return total(
            "food", "Food for all", terms, FOOD, lambda n: counted(n, "day"), self.rations.note
        )

    @cached_property
    def grain(self) -> Value:
        terms = [
            Term(one.label, one.count * one.entry.feed, "feed" in one.entry.unconfirmed)
            for one in self.unit.convoy
            if isinstance(one.entry, Animal) and one.entry.feed
        ]
        note = "Every animal must also graze for eight hours a day."
        return total("grain", "Grain for a day's work", terms, cite("Food Consumption"), kg, note)

    @property
    def figures(self) -> list[Value]:
        """Those that have anything to say."""
        fuel = [value for line in self.fuels for value in (line.on_hand, line.thirst)]
        shown = [value for value in (*fuel, self.brewed, self.range) if value.terms]
        return [*shown, self.rations, self.food, *[self.grain] * bool(self.grain.terms)]

    def explain(self) -> Iterator[Value]:
        yield from (self.range, self.brewed, self.rations, self.food, self.grain)
        yield from (value for line in self.fuels for value in (line.on_hand, line.thirst))
        yield from (value for one in self.engines.values() for value in (one.thirst, one.range))

"""Whatever carries the party: what each can take, once it has something to pull it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from rulesets.core.findings import Finding, warning
from rulesets.core.numbers import counted
from rulesets.core.values import Term, Value, total
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.vehicle_tables import (
    Animal,
    Boat,
    Craft,
    Move,
    Transport,
    Vehicle,
)

if TYPE_CHECKING:
    from rulesets.twilight2000.party.unit import Unit

CARDS = cite("Vehicle Cards")
ON_FOOT = Move(20, 20)
# Mules go into harness first, since a horse is worth more as a pack animal.
OXEN, HORSES_AND_MULES = ("ox",), ("mule", "horse")


@dataclass(eq=False)
class Conveyance:
    """A vehicle, a boat or an animal, or several of a kind from one source."""

    key: str
    entry: Transport
    count: int
    # "Rolled", "The party's", or a member's name.
    origin: str
    # It is on a member's own sheet.
    private: bool = False
    unpaid: str = ""
    nickname: str = ""
    # Of a trailer, a wagon or a barge: how many have nothing to pull them.
    stranded: int = 0
    behind_oxen: int = 0
    in_harness: int = 0

    @property
    def place(self) -> str:
        return f"convoy.{self.key}"

    @property
    def label(self) -> str:
        name = self.entry.name + (f" ×{self.count:,}" if self.count > 1 else "")
        return f"{name} “{self.nickname}”" if self.nickname else name

    @property
    def working(self) -> int:
        return self.count - self.stranded

    @property
    def is_animal(self) -> bool:
        return isinstance(self.entry, Animal)

    @property
    def has_engine(self) -> bool:
        return isinstance(self.entry, Craft) and bool(self.entry.fuels)

    @property
    def crew(self) -> int:
        return self.entry.crew * self.working if isinstance(self.entry, Craft) else 0

    @property
    def bulk_liquid(self) -> int:
        return self.entry.bulk_liquid if isinstance(self.entry, Vehicle) else 0

    @property
    def move(self) -> Move | None:
        move = self.entry.travel_move
        if move and self.behind_oxen:
            return move._replace(road=move.road // 2)
        return move if self.working else None

    @cached_property
    def capacity(self) -> Value:
        entry, doubts = self.entry, self.entry.unconfirmed
        each = f"{self.count:,} × " if self.count > 1 else ""
        terms = [Term(f"{each}Load", self.count * entry.load, "load" in doubts)]
        if outside := entry.capacity - entry.load:
            label = f"{each}Armored: 10% of its {kg(entry.weight or 0)}, on the outside"
            terms.append(Term(label, self.count * outside, bool(doubts & {"weight", "armored"})))
        untrained = self.count if isinstance(entry, Animal) and entry.unbroken else 0
        for why, sign, count in (
            ("with nothing to pull it", -1, self.stranded),
            ("doubled behind oxen", 1, self.behind_oxen),
            ("in harness", -1, self.in_harness),
            ("not yet broken", -1, untrained),
        ):
            terms += [Term(f"{count:,} {why}", sign * count * entry.capacity)] * bool(count)
        return total(f"{self.place}.capacity", f"Capacity of {self.label}", terms, CARDS, kg)


def assemble(unit: Unit) -> list[Conveyance]:
    convoy = list(_gathered(unit))
    for one in convoy:
        one.nickname = unit.build.names.get(one.key, "")
    _hitch(convoy)
    _harness(convoy)
    return sorted(convoy, key=lambda one: one.is_animal)


def _gathered(unit: Unit) -> Iterator[Conveyance]:
    for group in unit.dice.groups:
        if vehicle := group.vehicle:
            # With the vehicle's id, so that another does not inherit its tank.
            yield Conveyance(f"{group.key}-{vehicle.id}", vehicle, 1, "Rolled")
    for kind, count in unit.dice.herd:
        if count:
            yield Conveyance(f"herd-{kind.id}", kind, count, "Rolled")
    for pile in unit.piles:
        if isinstance(pile.entry, Transport) and pile.quantity:
            key = f"stock-{pile.key}"
            yield Conveyance(key, pile.entry, pile.quantity, "The party's", unpaid=pile.unpaid)
    # A motorcycle is in plain sight, whatever the campaign lets teammates see of a sheet.
    for member in unit.present:
        for line in member.evaluation.outfit.transport:
            key = f"{member.id}-{line.row.row}"
            yield Conveyance(key, line.entry, line.quantity, f"{member.name}'s", private=True)


def _hitch(convoy: list[Conveyance]) -> None:
    """One trailer to each motor vehicle but a motorcycle. A motor boat tows any barges."""
    engines = [one for one in convoy if one.has_engine]
    hitches = sum(
        one.count
        for one in engines
        if isinstance(one.entry, Vehicle) and one.entry.id != "motorcycle"
    )
    for one in convoy:
        if one.entry.travel_move is not None:
            continue
        if isinstance(one.entry, Boat):
            one.stranded = 0 if any(isinstance(tug.entry, Boat) for tug in engines) else one.count
        else:
            one.stranded = max(one.count - hitches, 0)
            hitches -= one.working


def _harness(convoy: list[Conveyance]) -> None:
    """Oxen first, since they double the load. A team is all oxen, or has none."""

    def teams(ids: tuple[str, ...], size: int, wanted: int) -> int:
        stable = [one for id_ in ids for one in convoy if one.entry.id == id_]
        made = min(wanted, sum(one.count - one.in_harness for one in stable) // size)
        needed = made * size
        for one in stable:
            taken = min(needed, one.count - one.in_harness)
            one.in_harness, needed = one.in_harness + taken, needed - taken
        return made

    for one in convoy:
        if isinstance(one.entry, Vehicle) and (size := one.entry.draft_animals):
            one.behind_oxen = teams(OXEN, size, one.count)
            rest = one.count - one.behind_oxen
            one.stranded = rest - teams(HORSES_AND_MULES, size, rest)


def pace(unit: Unit) -> Value:
    """On a road, that of the slowest."""
    moves = [
        (one.label, one.move) for one in unit.convoy if one.move and one.in_harness < one.count
    ]
    if unit.cargo.on_foot or not moves:
        moves.append(("On foot", ON_FOOT))
    terms = [Term(label, f"{move.road}/{move.off_road}") for label, move in moves]
    terms.append(Term("The slowest on a road", min(move.road for _, move in moves)))
    across = min(move.off_road for _, move in moves)
    note = f"Kilometers in a four-hour period, on and off roads. Across country it is {across}."
    return total("pace", "Pace", terms, cite("Travel"), "{} km".format, note)


def check_convoy(unit: Unit) -> Iterator[Finding]:
    for one in unit.convoy:
        if not one.stranded:
            continue
        if isinstance(one.entry, Vehicle) and (team := one.entry.draft_animals):
            needs = (
                "a horse, mule or ox" if team == 1 else f"{team} horses or mules, or {team} oxen"
            )
        elif isinstance(one.entry, Boat):
            needs = "a motor boat to tow it"
        else:
            needs = "a motor vehicle of its own to tow it, and not a motorcycle"
        which = f"Each {one.entry.name}" if one.count > 1 else f"The {one.entry.name}"
        message = f"{which} needs {needs}. Without that it carries nothing."
        yield warning("convoy.stranded", one.place, message, size=one.stranded)
    driven = sum(one.working for one in unit.convoy if one.crew and one.entry.travel_move)
    if driven > (drivers := len(unit.present) - len(unit.cargo.walking)):
        message = f"The party has {counted(driven, 'vehicle')}, and {drivers or 'nobody'} to drive."
        yield warning("convoy.drivers", "convoy", message, size=driven - drivers)

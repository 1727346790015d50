"""The shapes of the vehicle, animal and boat cards in data/equipment/."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rulesets.twilight2000.equipment.gear_tables import FuelKind
from rulesets.twilight2000.equipment.tables import Stock

# Buying Equipment: the share of its own weight that an armored vehicle can carry on its outside.
OUTSIDE_SHARE = Fraction(1, 10)


class Move(NamedTuple):
    road: int
    off_road: int
    # An amphibious vehicle's, in combat.
    water: int | None = None


class Gaits(NamedTuple):
    walk: int
    trot: int
    run: int


class Transport(Stock):
    """Whatever carries the party's cargo."""

    # In kilograms. Passengers count against it, and crew do not.
    load: int
    # In kilometers for each four-hour period. None for what is towed.
    travel_move: Move | None

    @property
    def capacity(self) -> Fraction:
        """All the kilograms that it can take, inside and out."""
        return Fraction(self.load)


class Craft(Transport):
    """What vehicles and boats have in common."""

    crew: int
    maintenance: int
    # What its engine can be set up to burn.
    fuels: tuple[FuelKind, ...] = ()
    # In liters, or in kilograms of coal and wood.
    fuel_capacity: int = 0
    # For each four-hour period, before the fuel's own multiplier.
    fuel_consumption: int = 0
    # Included in the price.
    armament: str = ""
    night_vision: str = ""


class Vehicle(Craft):
    # The seats on its card. A truck has none, and takes as many people as its load allows.
    passengers: int = 0
    # In meters for each combat turn. None for what is towed.
    combat_move: Move | None
    # Liters of fuel beyond `fuel_capacity`, in drums that can be dropped.
    fuel_drums: int = 0
    # Liters in a tanker's cargo tank, which takes the place of its `load`.
    bulk_liquid: int = 0
    # How many animals pull it on a road.
    draft_animals: int = 0

    armored: bool = False
    radiological: Literal["open", "enclosed", "shielded"] | None = None
    # Included in the price, and no part of the load.
    ammo: str = ""
    fire_control: int = 0
    stabilization: Literal["basic", "good"] | None = None

    @property
    def capacity(self) -> Fraction:
        outside = self.weight * OUTSIDE_SHARE if self.armored and self.weight else 0
        return super().capacity + outside


class Boat(Craft):
    # `crew` is the fewest who can work it.
    optimum_crew: int
    propulsion: Literal["muscle", "sail", "motor", "towed"]
    # The cards give this and no weight.
    tonnage: int
    # In meters.
    draft: float


class Animal(Transport):
    # In meters for each combat turn.
    combat_move: Gaits
    # Kilograms of grain on a day that it works. Every animal must also graze for two periods.
    feed: int
    hits: int
    # In kilograms.
    meat: int
    # How many periods it can travel in a day with no added risk of going lame.
    periods: int
    # It will take up to twice its load, at that risk.
    can_be_burdened: bool = True
    # It can be put to no work yet.
    unbroken: bool = False

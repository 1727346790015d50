"""The shapes of gear.yaml and issue.yaml in data/equipment/."""

from typing import Literal

from rulesets.core.catalogue import Entry, Table
from rulesets.twilight2000.equipment.tables import Exact, Stock

# As the vehicle cards name them: an engine that burns alcohol takes ethanol or methanol.
FuelKind = Literal["gasoline", "avgas", "diesel", "alcohol", "coal", "wood"]


class Fuel(Table):
    kind: FuelKind
    # A vehicle burns this many times the consumption on its card.
    multiplier: Exact


class Armor(Table):
    value: int
    locations: tuple[Literal["head", "chest", "abdomen"], ...]
    # It is in the way of a hit there on a D6 of this or less.
    covers_on: int = 6


class Still(Table):
    """A day's work."""

    kilograms_in: int
    liters_out: int


class Gear(Stock):
    # It comes with the character and is never bought.
    issue_only: bool = False
    # For a case, the id of the single item and how many of them it holds.
    case_of: tuple[str, int] | None = None

    fuel: Fuel | None = None
    # For food, how long one unit feeds one person.
    person_days: Exact | None = None
    armor: Armor | None = None
    still: Still | None = None
    # An explosive's DP.
    demolition_points: int | None = None

    # In liters for each four-hour period that it runs.
    fuel_consumption: int = 0
    # In kilowatts.
    power_output: Exact | None = None
    power_consumption: Exact | None = None


class Arms(Table):
    """What is issued along with the personal weapon."""

    bayonets: int
    magazines: int
    # Beyond those in the magazines.
    spare_rounds: int
    frag_grenades: int
    smoke_grenades: int
    # Full ones, for those who get a sidearm.
    sidearm_magazines: int


class Issue(Entry):
    """Something that a character gets free. If the price list has it too, they share an id."""

    # As printed for the whole, which is not the sum of its contents. Arms are weighed apart.
    weight: Exact | None
    # How many of each, by gear id.
    contents: dict[str, int]
    arms: Arms | None = None

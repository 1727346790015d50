"""A GM's own gear, weapons, ammunition and vehicles."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulesets.core.character import Line, Word
from rulesets.core.custom import Custom
from rulesets.core.guesses import Row
from rulesets.core.numbers import counted, signed
from rulesets.core.wording import listed
from rulesets.twilight2000.equipment.gear_tables import FuelKind
from rulesets.twilight2000.overlay import typed
from rulesets.twilight2000.overlay.typed import Amount, Listed, Lowered, Names

Rarity = Annotated[str, BeforeValidator(typed.rarity)]
Move = Annotated[str, BeforeValidator(typed.move)]
Column = Annotated[Word, Field(max_length=14), BeforeValidator(typed.as_text)]
Count = Annotated[int, Field(ge=0, le=typed.MOST)]
Covered = Annotated[Literal["head", "chest", "abdomen"], Lowered]

STRENGTH_SHARES = {"none": "0", "half": "1/2", "all": "1"}


class Item(Custom):
    # Its heading in the shop.
    category: Word
    price: Amount
    weight: Amount
    west: Rarity = "C"
    east: Rarity = "C"

    @property
    def figures(self) -> Iterable[str]:
        raise NotImplementedError

    @property
    def own_fields(self) -> Row:
        raise NotImplementedError

    @property
    def outline(self) -> str:
        price, weight = (f"{n:,}" if isinstance(n, int) else n for n in (self.price, self.weight))
        sold = f"{self.category}, ${price}, {weight} kg, rarity {self.west}/{self.east}"
        return "; ".join(filter(None, [sold, *self.figures]))

    def row(self) -> Row:
        """As the price list's data has it, less whatever names another entry."""
        return self.entry_fields | self.these("category price weight west east") | self.own_fields

    def these(self, fields: str) -> Row:
        return {field: getattr(self, field) for field in fields.split()}


class CustomGear(Item):
    category: Word = "Other Equipment"
    armor: int | None = Field(default=None, ge=1, le=20)
    covers: Annotated[tuple[Covered, ...], Listed] = Field(default=(), max_length=3)
    days_of_food: Amount | None = None

    @property
    def figures(self) -> Iterable[str]:
        yield f"armor {self.armor} on the {listed(self.covers)}" * bool(self.armor)
        yield f"days of food: {self.days_of_food}" * bool(self.days_of_food)

    @property
    def own_fields(self) -> Row:
        armor = {"value": self.armor, "locations": self.covers} if self.armor else None
        return {"armor": armor, "person_days": self.days_of_food or None}


class CustomMeleeWeapon(Item):
    category: Word = "Melee weapons"
    reach: Annotated[Literal["short", "long"], Lowered] = "short"
    hit_modifier: int = Field(default=0, ge=-5, le=5)
    dice: int = Field(default=1, ge=1, le=10)
    # How much of STR is added to the damage.
    strength: Annotated[Literal["none", "half", "all"], Lowered] = "none"

    @property
    def figures(self) -> Iterable[str]:
        added = {"none": "", "half": " + half STR", "all": " + STR"}[self.strength]
        yield f"{self.reach} reach, {signed(self.hit_modifier)} to hit, {self.dice}D6{added}"

    @property
    def own_fields(self) -> Row:
        blow = {"range": self.reach[0].upper(), "str_share": STRENGTH_SHARES[self.strength]}
        return {"rows": [blow | self.these("hit_modifier dice")]}


class CustomRangedWeapon(Item):
    category: Word = "Assault rifles"
    skill: Line = "Small Arms (Rifle)"
    # The usual one first. With none, it comes loaded and fires once.
    ammunition: Names = Field(default=(), max_length=12)
    feed: Annotated[Literal["magazine", "drum", "belt", "clip", "by hand"], Lowered] = "magazine"
    capacity: int = Field(default=30, ge=1, le=2000)
    tripod: Line = ""
    # The nations that offer it as a free personal weapon.
    issued_by: Names = Field(default=(), max_length=44)

    rof: Column = "SA"
    dam: Column
    pen: Column = "Nil"
    rld: Column = ""
    blk: Column = ""
    ss: Column = ""
    brst: Column = ""
    rng: Column = ""
    ifr: Column = ""

    @property
    def card(self) -> dict[str, str]:
        mark = {"belt": "B", "by hand": "i"}.get(self.feed, "")
        mag = {"mag": f"{self.capacity}{mark}" * bool(self.ammunition)}
        return self.these("rof dam pen rld blk") | mag | self.these("ss brst rng ifr")

    @property
    def figures(self) -> Iterable[str]:
        yield self.skill
        yield _card_text(self.card)
        fed = f"fires {listed(self.ammunition, 'or')} ({self.feed})"
        yield fed if self.ammunition else "fires once"
        yield f"fits the {self.tripod}" * bool(self.tripod)
        yield f"issued by {listed(self.issued_by)}" * bool(self.issued_by)

    @property
    def own_fields(self) -> Row:
        return {"rows": [self.card], "disposable": not self.ammunition}


class CustomAmmunition(Item):
    """Its price and weight are for `rounds` of it."""

    category: Word = "Small arms ammunition"
    rounds: int = Field(default=1, ge=1, le=10_000)
    # Those of the book's weapons that can fire it.
    fits: Names = Field(default=(), max_length=12)
    # A hand grenade's.
    dam: Column = ""
    pen: Column = "Nil"

    @property
    def figures(self) -> Iterable[str]:
        yield f"a case of {self.rounds:,}" * (self.rounds > 1)
        yield f"fits the {listed(self.fits)}" * bool(self.fits)
        yield f"thrown: {_card_text(self.these('dam pen'))}" * bool(self.dam)

    @property
    def own_fields(self) -> Row:
        thrown = {"skill": "Thrown Weapon", "rows": [self.these("dam pen")]} if self.dam else {}
        unit = f"case of {self.rounds}" * (self.rounds > 1)
        return {"rounds": self.rounds, "unit": unit, **thrown}


class CustomVehicle(Item):
    category: Word = "Unarmored Cargo Vehicles"
    load: Count
    crew: int = Field(default=1, ge=0, le=50)
    passengers: int = Field(default=0, ge=0, le=200)
    # None for what is towed.
    travel_move: Move | None = None
    combat_move: Move | None = None
    fuels: Annotated[tuple[Annotated[FuelKind, Lowered], ...], Listed] = Field((), max_length=6)
    fuel_capacity: Count = 0
    fuel_consumption: Count = 0
    maintenance: int = Field(default=2, ge=0, le=100)
    armored: bool = False
    armament: Line = ""
    night_vision: Line = ""

    @property
    def figures(self) -> Iterable[str]:
        seats = f" and {counted(self.passengers, 'passenger')}" * bool(self.passengers)
        yield f"crew {self.crew}{seats}, load {self.load:,} kg, maintenance {self.maintenance}"
        yield f"travel {self.travel_move}" if self.travel_move else "towed"
        yield f"combat {self.combat_move}" * bool(self.combat_move)
        burns = f"{self.fuel_capacity:,} liters of {listed(self.fuels, 'or')}"
        yield f"{burns}, {self.fuel_consumption:,} a period" * bool(self.fuels)
        yield from ("armored" * self.armored, self.armament, self.night_vision)

    @property
    def own_fields(self) -> Row:
        moves = self.these("travel_move combat_move").items()
        return (
            self.these("load crew passengers fuel_capacity fuel_consumption maintenance")
            | self.these("armored armament night_vision")
            | {"fuels": list(dict.fromkeys(self.fuels))}
            | {field: typed.speeds(text) if text else None for field, text in moves}
        )


def _card_text(card: dict[str, str]) -> str:
    def heading(field: str) -> str:
        return field.upper() if field in ("rof", "ss", "ifr") else field.capitalize()

    return ", ".join(f"{heading(field)} {figure}" for field, figure in card.items() if figure)

"""The shapes of the weapon, tripod, ammunition and magazine tables in data/equipment/."""

from fractions import Fraction
from typing import Literal

from pydantic import ConfigDict

from rulesets.core.catalogue import Table
from rulesets.twilight2000.equipment.tables import Exact, Stock


class Blow(Table):
    """A row of the Melee Weapons table."""

    label: str = ""
    range: Literal["S", "L"]
    hit_modifier: int = 0
    # Damage is these D6s, plus a share of STR, plus a multiple of unarmed combat damage.
    dice: int = 0
    str_share: Exact = Fraction(0)
    times_unarmed: int = 0

    def damage(self, strength: int, unarmed_damage: int) -> str:
        """What this character rolls: "1D6+3"."""
        points = int(strength * self.str_share) + unarmed_damage * self.times_unarmed
        if not self.dice:
            return str(points)
        return f"{self.dice}D6+{points}" if points else f"{self.dice}D6"


class Shot(Table):
    """A row of a weapon card, under the card's own headings. Empty where it has no figure."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    # The configuration or the round: "bipod", "HEDP". Empty for the weapon as it comes.
    label: str = ""
    # The ammunition's id, if the row holds for that alone.
    round: str = ""
    rof: str = ""
    # D6s, where -1 is 1D6-1, or an explosion's concussion and burst radius: "C:3, B:15".
    dam: str
    pen: str
    rld: str = ""
    blk: str = ""
    mag: str = ""
    # Recoil, for a single shot and for a burst.
    ss: str = ""
    brst: str = ""
    # Short range in meters, or a missile's longest.
    rng: str = ""
    # Indirect fire range, in meters unless it says km.
    ifr: str = ""


class Feed(Table):
    """One way in which a weapon holds its rounds."""

    size: int
    kind: Literal["box", "drum", "belt", "clip", "revolver", "individual"]
    # Its id. Empty where the rounds go straight into the weapon.
    magazine: str = ""


class Weapon(Stock):
    skill: str
    # Where the book allows more than one.
    other_skills: tuple[str, ...] = ()
    note: str = ""


class MeleeWeapon(Weapon):
    category: str = "Melee weapons"
    skill: str = "Armed Martial Arts"
    rows: tuple[Blow, ...]


class RangedWeapon(Weapon):
    """Its price and weight leave out magazines, ammunition and tripod."""

    # Ids. Here and in `feeds`, the usual one comes first.
    ammunition: tuple[str, ...] = ()
    feeds: tuple[Feed, ...] = ()
    tripod: str = ""
    # It cannot be fired without its tripod or a vehicle mount.
    needs_mount: bool = False
    # It comes loaded, and fires once.
    disposable: bool = False
    rows: tuple[Shot, ...]

    @property
    def projectiles(self) -> tuple[str, ...]:
        """Its ammunition, less the powder that a big gun takes as well."""
        return tuple(id_ for id_ in self.ammunition if not id_.endswith("_powder_charge"))


class Tripod(Stock):
    category: str = "Tripods"


class Case(Table):
    """The bulk pack of something that is also sold singly. Its weight includes the packing."""

    name: str = "case"
    rounds: int
    price: Exact
    weight: Exact


class Ammunition(Stock):
    price: Exact
    weight: Exact
    # In one `unit`.
    rounds: int = 1
    # Out of the case, where the book says.
    rounds_per_kg: int | None = None
    case: Case | None = None
    # For hand and rifle grenades, which have no weapon card to hold their figures.
    skill: str = ""
    rows: tuple[Shot, ...] = ()
    note: str = ""

    def price_of(self, rounds: int) -> Fraction:
        """Whole cases at the case price, and the rest at their share of a unit."""
        each = self.price / self.rounds
        if self.case is None:
            return rounds * each
        cases, loose = divmod(rounds, self.case.rounds)
        return cases * self.case.price + loose * each

    def weight_of(self, rounds: int) -> Fraction:
        """Carried loose. Where the book weighs only the case, their share of that."""
        if self.rounds_per_kg:
            return Fraction(rounds, self.rounds_per_kg)
        return rounds * self.weight / self.rounds


class Magazine(Stock):
    """A box, drum, belt or clip. Its price and weight are for an empty one."""

    category: str = "Magazines"
    price: Exact
    # The book calls it negligible.
    weight: Exact = Fraction(0)
    size: int
    kind: Literal["box", "drum", "belt", "clip"]
    # Ids, the usual one first.
    ammunition: tuple[str, ...]
    loaded_weight: Exact

    @property
    def noun(self) -> str:
        return "magazine" if self.kind == "box" else self.kind

"""A GC's own gear, gadgets and vehicles. What they name of each other is tied up in `links`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rulesets.core.character import Line
from rulesets.core.custom import Custom, Findable
from rulesets.core.edits import Document
from rulesets.core.numbers import counted, points, signed
from rulesets.core.typed import meaning
from rulesets.core.wording import listed
from rulesets.spycraft.overlay.vocabulary import Bonus, Situations, described, situation_words
from rulesets.spycraft.tables import ItemEntry, Weight

MAX_LINKS = 250

Count = Annotated[int, Field(ge=1, le=999)]
ItemNames = Annotated[tuple[Line, ...], Field(max_length=MAX_LINKS)]


class CustomItem(Custom):
    unit: ClassVar[str] = "BP"

    cost: int = Field(ge=0, le=999)

    @property
    def price(self) -> str:
        return points(self.cost, self.unit)

    @property
    def figures(self) -> list[str]:
        """What the catalogue shows unasked."""
        return []

    @property
    def effects(self) -> list[str]:
        """What it would not, and so is added to the description."""
        return []

    @property
    def item_fields(self) -> Document:
        raise NotImplementedError

    @property
    def outline(self) -> str:
        return "; ".join(filter(None, (self.price, ", ".join(self.figures), *self.effects)))

    def entry(self) -> ItemEntry:
        shared = {"cost": self.cost, "about": described(self.about, self.effects)}
        return ItemEntry.model_validate(self.entry_fields | shared | self.item_fields)


class SoldInLots(CustomItem):
    # How many pieces the cost buys.
    per: int = Field(default=1, ge=1, le=100)

    @property
    def price(self) -> str:
        return super().price + f" for {self.per}" * (self.per > 1)


class Fitting(SoldInLots):
    """It may go on other items of its list."""

    situations: Situations = ()
    fits: ItemNames = ()
    most: int = Field(default=1, ge=1, le=20)
    boost: int = Field(default=0, ge=0, le=20)

    @property
    def figures(self) -> list[str]:
        most = f", up to {self.most} on each" * (self.most > 1)
        return [f"an add-on for {_quoted(self.fits, 'or')}{most}"] * bool(self.fits)

    @property
    def effects(self) -> list[str]:
        boost = f"{signed(self.boost)} to the bonuses of what it is on"
        return situation_words(self.situations) + [boost] * bool(self.boost and self.fits)

    @property
    def item_fields(self) -> Document:
        situations = [one.entry() for one in self.situations]
        return self.model_dump(include={"per", "most", "boost"}) | {"situations": situations}


def _quoted(names: tuple[str, ...], joiner: str) -> str:
    """Many of the booklet's names hold a comma."""
    return listed((f"“{name}”" for name in names), joiner)


class CustomGear(Fitting):
    group: Findable = "Tools"
    # The booklet's add-ons that go on it.
    takes: ItemNames = ()

    @property
    def figures(self) -> list[str]:
        takes = [f"takes {_quoted(self.takes, 'and')}"] * bool(self.takes)
        return [f"listed under {self.group}", *super().figures, *takes]

    @property
    def item_fields(self) -> Document:
        return super().item_fields | {"group": self.group}


class CustomGadget(Fitting):
    unit = "GP"

    permanent: bool = False
    # The weapon that it works as, and how it differs.
    acts_as: Line = ""
    modifier: Bonus = 0
    shots: Count | None = None

    @property
    def effects(self) -> list[str]:
        weapon = f"works as “{self.acts_as}”" + f" at {signed(self.modifier)}" * bool(self.modifier)
        weapon += f", with {counted(self.shots, 'shot')}" if self.shots else ""
        kept = ["kept after the mission"] * self.permanent
        return [weapon] * bool(self.acts_as) + super().effects + kept

    @property
    def item_fields(self) -> Document:
        return super().item_fields | {"group": "Gadgets", "permanent": self.permanent}


# Each kind's heading in the catalogue, and how it counts toward Defense.
PROTECTIONS = {
    "armor": ("Armor", "suit"),
    "helmet": ("Helmets", "guard"),
    "shield": ("Other protective gear", "guard"),
    "other": ("Other protective gear", "other"),
}


class CustomProtection(CustomItem):
    kind: Annotated[Literal["armor", "helmet", "shield", "other"], meaning()] = "armor"
    defense: Bonus = 0
    reduction: int = Field(default=0, ge=0, le=50)
    speed: int = Field(default=0, ge=-25, le=0)
    weight: Annotated[Weight, meaning()] = "light"
    armor_check: int = Field(default=0, ge=-20, le=0)
    max_dex: Annotated[int, Field(ge=0, le=20)] | None = None
    situations: Situations = ()

    @property
    def figures(self) -> list[str]:
        is_suit = self.kind == "armor"
        figures = {
            f"{self.weight} armor" if is_suit else self.kind: self.kind != "other",
            f"Defense {signed(self.defense)}": self.kind != "other",
            f"damage reduction {self.reduction}": self.reduction,
            f"speed {self.speed} ft": self.speed,
            f"armor check {self.armor_check}": self.armor_check,
            f"max Dex {signed(self.max_dex or 0)}": is_suit and self.max_dex is not None,
        }
        return [words for words, applies in figures.items() if applies]

    @property
    def effects(self) -> list[str]:
        return situation_words(self.situations)

    @property
    def item_fields(self) -> Document:
        group, kind = PROTECTIONS[self.kind]
        counting = {"reduction", "speed", "armor_check"}
        counting |= {"suit": {"defense", "weight", "max_dex"}, "guard": {"defense"}}.get(
            kind, set()
        )
        return {
            "group": group,
            "protection": self.model_dump(include=counting) | {"kind": kind},
            "situations": [one.entry() for one in self.situations],
        }


class CustomVehicle(CustomItem):
    unit = "GP"

    kind: Annotated[Literal["ground", "air", "water"], meaning()] = "ground"
    handling: Bonus = 0
    speed: int = Field(ge=0, le=99_999)
    mph: int = Field(ge=0, le=9_999)
    defense: int = Field(ge=0, le=99)
    wounds: int = Field(ge=1, le=9_999)
    hardness: int = Field(default=0, ge=0, le=99)

    @property
    def figures(self) -> list[str]:
        return [
            f"{self.kind} vehicle",
            f"handling {signed(self.handling)}",
            f"{self.speed:,} ft ({self.mph:,} mph)",
            f"Defense {self.defense}",
            counted(self.wounds, "wound"),
            f"hardness {self.hardness}",
        ]

    @property
    def item_fields(self) -> Document:
        figures = self.model_dump(exclude={"kind", *CustomItem.model_fields})
        return {"group": f"{self.kind.capitalize()} vehicles", "vehicle": figures}

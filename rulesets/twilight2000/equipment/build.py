"""What a character has chosen to own. It can wait until after approval."""

import re
from decimal import Decimal
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rulesets.core.character import Choices, Line, Row, Rows

MAX_QUANTITY = 99_999
MAX_DOLLARS = 9_999_999

# The parts of a character's free issue, in the order in which they are listed.
Slot = Literal[
    "weapon",
    "magazines",
    "spare_rounds",
    "pistol",
    "pistol_magazines",
    "bayonet",
    "frag_grenades",
    "smoke_grenades",
    "basic_load",
    "demolitions_kit",
    "beret",
]
SLOTS: tuple[Slot, ...] = get_args(Slot)
# What is gone has been used up, lost or handed over.
Where = Literal["carried", "stowed", "gone"]

# The space after the x keeps "4x Binoculars" a name.
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,9})(?: +[xX] +| *× *)(?P<name>.+)")
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?: +[xX] *| *× *)(?P<count>[0-9]{1,9})")


def _figure(given: object) -> object:
    """As people write money: "$1,500". A cleared box is 0."""
    if not isinstance(given, str):
        return given
    return re.sub(r"^\$|,(?=[0-9]{3}\b)", "", given.strip()) or 0


def _lower(given: object) -> object:
    return given.strip().casefold() if isinstance(given, str) else given


def _slot(given: object) -> object:
    return "_".join(given.casefold().split()) if isinstance(given, str) else given


Dollars = Annotated[int, Field(ge=0, le=MAX_DOLLARS), BeforeValidator(_figure)]
Kilograms = Annotated[
    Decimal,
    Field(ge=0, le=999_999),
    BeforeValidator(_figure),
    AfterValidator(lambda kilograms: abs(round(kilograms, 2))),
]


class Item(Row):
    # For ammunition, in rounds.
    quantity: Annotated[int, Field(ge=1, le=MAX_QUANTITY)] = 1
    # In a vehicle or a cache, and so no part of the character's load.
    stowed: bool = False
    # It came from the party or from play, so neither the allowance nor rarity applies.
    free: bool = False
    # A magazine comes full unless it is this.
    empty: bool = False
    # The player's own item, which is not looked for in the price list. Its figures are for one.
    custom: bool = False
    price: Dollars = 0
    weight: Kilograms = Decimal("0.00")
    notes: Line = ""

    @model_validator(mode="before")
    @classmethod
    def _with_count(cls, given: object) -> object:
        """ "6 x Frag grenade" and "Frag grenade x6" both give a quantity."""
        fields = {"name": given} if isinstance(given, str) else given
        if not isinstance(fields, dict) or fields.keys() & {"quantity", "custom"}:
            return fields
        name = str(fields.get("name"))[:250].strip()
        if match := _COUNT_FIRST.fullmatch(name) or _COUNT_LAST.fullmatch(name):
            return fields | {"name": match["name"], "quantity": int(match["count"])}
        return fields


class Belongings(Choices):
    # From the army's list. Left out, each is the usual one.
    weapon: Line = Field(default="", title="personal weapon")
    pistol: Line = ""
    # Where each part of the issue is, if it is not in its usual place.
    issue: dict[
        Annotated[Slot, BeforeValidator(_slot)], Annotated[Where, BeforeValidator(_lower)]
    ] = Field(default_factory=dict)
    # Parts of the allowance: taken as coins, and handed to the party.
    gold: Dollars = 0
    pooled: Dollars = 0
    gear: Rows[Item] = ()

"""What a character has chosen to own. It can wait until after approval."""

import re
from decimal import Decimal
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from rulesets.core.character import Choices, Line, Row, Rows
from rulesets.core.edits import EditRefused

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


def quantity_from(text: str, name: str) -> int:
    """A quantity that comes with an action."""
    if not (re.fullmatch("[0-9]{1,9}", text.strip()) and 1 <= int(text) <= MAX_QUANTITY):
        raise EditRefused(f"The number of {name} must be from 1 to {MAX_QUANTITY:,}.")
    return int(text)


def _money(given: object) -> object:
    """As people write it: "$1,500". A cleared box is 0."""
    if not isinstance(given, str):
        return given
    return re.sub(r"^\$|(?<=[0-9]),(?=[0-9]{3}\b)", "", given.strip()) or 0


def _weight(given: object) -> object:
    """ "2.5 kg" or "2,5", or the "." that is typed on the way to ".5"."""
    if not isinstance(given, str):
        return given
    figure = given.strip().removesuffix("kg").strip()
    return re.sub(r",(?=[0-9]{0,2}$)", ".", figure).removesuffix(".") or 0


def _lower(given: object) -> object:
    return given.strip().casefold() if isinstance(given, str) else given


Dollars = Annotated[int, Field(ge=0, le=MAX_DOLLARS), BeforeValidator(_money)]
Kilograms = Annotated[
    Decimal,
    Field(ge=0, le=999_999),
    BeforeValidator(_weight),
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


class Handover(Row):
    """What has passed between this character and the party, whose sheet reads and writes these."""

    # Given to the party or, if negative, taken from it.
    quantity: Annotated[int, Field(ge=-MAX_QUANTITY, le=MAX_QUANTITY)] = 1
    # How much of `pooled` is the price of this, rather than money to spend.
    paid: Dollars = 0
    # The part of the issue that it was.
    slot: Annotated[Slot | None, BeforeValidator(_lower)] = None
    # As for an Item.
    empty: bool = False
    custom: bool = False
    price: Dollars = 0
    weight: Kilograms = Decimal("0.00")
    notes: Line = ""


class Belongings(Choices):
    # From the army's list. Left out, each is the usual one.
    weapon: Line = Field(default="", title="personal weapon")
    pistol: Line = ""
    # Where each part of the issue is, if it is not in its usual place.
    issue: dict[Slot, Annotated[Where, BeforeValidator(_lower)]] = Field(default_factory=dict)
    # Parts of the allowance: taken as coins, and handed to the party.
    gold: Dollars = 0
    pooled: Dollars = 0
    gear: Rows[Item] = ()
    handovers: Rows[Handover] = ()

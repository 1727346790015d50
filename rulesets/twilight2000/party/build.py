"""What the party has chosen and rolled. What members have handed over is in their own builds."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from rulesets.core.character import MAX_ROWS, Choices, Line, Notes, Rows, Word
from rulesets.core.dice import TypedFaces
from rulesets.twilight2000.equipment.build import MAX_QUANTITY, Item

MAX_DICE = 20

# A die is thrown for a vehicle, added to the die before it, or thrown for animals.
Use = Literal["vehicle", "added", "animals"]
# What the GM substitutes for a rolled vehicle that the party no longer has.
LOST = "Lost"

T = TypeVar("T")
DieKey = Annotated[str, Field(pattern=r"^die_([1-9]|1[0-9]|20)$")]
Key = Annotated[str, Field(pattern=r"^[\w-]{1,200}$")]
Keyed = Annotated[dict[Key, T], Field(max_length=MAX_ROWS)]
Count = Annotated[int, Field(ge=0, le=MAX_QUANTITY)]


class Holdings(Choices):
    # By die number, never by what a die is thrown for, so that regrouping meets the same faces.
    dice: dict[DieKey, TypedFaces] = Field(default_factory=dict)
    uses: dict[DieKey, Use] = Field(default_factory=dict)
    # The GM's: in place of the book's number of dice, and of what a throw gave.
    dice_allowed: Annotated[int, Field(ge=0, le=MAX_DICE)] | None = None
    substitutes: dict[DieKey, Line] = Field(default_factory=dict)
    # How the animals that were rolled are divided, by id.
    herd: Keyed[Count] = Field(default_factory=dict)

    # By Conveyance.key. A tank that is left out is full of ethanol.
    names: Keyed[Word] = Field(default_factory=dict)
    fuels: Keyed[Word] = Field(default_factory=dict)
    tanks: Keyed[Count] = Field(default_factory=dict)

    # Bought from the pool or, if free, found in play.
    stores: Rows[Item] = ()
    # Eaten, burned or lost, which gives no money back.
    used: Rows[Item] = ()

    # By member. Only a GM says who is away.
    walking: Keyed[bool] = Field(default_factory=dict)
    away: Keyed[bool] = Field(default_factory=dict)
    notes: Notes = ""

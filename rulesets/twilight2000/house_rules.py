"""The rulings on which tables differ. The defaults are our reading of the book."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from rulesets.core import house_rules
from rulesets.twilight2000.book import Book, the_book


class HouseRules(house_rules.HouseRules):
    server_dice: bool = Field(
        default=False,
        title="Server dice only",
        description="Dice that a player types in, or brings in a file, are an error.",
    )
    lock_terms: bool = Field(
        default=False,
        title="Finished terms are locked",
        description="Players cannot undo past a roll, or change a term once the next has begun.",
    )
    attribute_method: Literal["either", "rolled", "allocated"] = Field(
        default="either",
        title="Attributes are",
        description="The book lets each player choose between rolling them and sharing out points.",
    )
    attribute_points: int = Field(
        default=32,
        ge=6,
        le=60,
        title="Points for attributes",
        description="What a player who does not roll has to share among the six.",
    )
    terms_before_war: int | None = Field(
        default=None,
        ge=0,
        le=10,
        title="Terms before the war",
        description="Everyone lives this many terms and then the war term, with no roll for war.",
    )
    promotion_dice: Literal["1D10", "2D6"] = Field(
        default="1D10",
        title="Promotion dice",
        description="The book never names them. A roll of 6+ comes up 50% of the time on 1D10, "
        "and 72% on 2D6.",
    )
    transfer: Literal["penalty", "free", "bonus"] = Field(
        default="penalty",
        title="Changing arm or service",
        description="The book says both -2 and +2 on the promotion roll before the move. "
        "If it is free, it need not be declared.",
    )
    cascades: Literal["running totals", "half the best"] = Field(
        default="running totals",
        title="Cascade skills",
        description="Each specialty level adds a half to the other subskills; or each subskill is "
        "the higher of its own levels and half the best.",
    )
    skill_cap: bool = Field(
        default=False,
        title="Skills stop at 10",
        description="The book prints no limit. With this, levels past 10 are lost.",
    )
    capture_die: Literal["1D10", "1D20"] = Field(
        default="1D10",
        title="A criminal's roll to stay free",
        description="It must be INT or less. On 1D20 it is a Difficult task.",
    )
    later_ocs: bool = Field(
        default=False,
        title="OCS is open to serving soldiers",
        description="And not only to those who are joining up for the first time.",
    )
    draftees_get_picks: bool = Field(
        default=False,
        title="Draftees also get picks",
        description="In the war term, on top of their new career's package.",
    )
    initiative_from: Literal["the war term", "any career"] = Field(
        default="the war term",
        title="Initiative is modified by",
        description="The career held in the war, or any military career ever held.",
    )
    ignore_rarity: bool = Field(
        default=False,
        title="Rare equipment can be bought",
        description="Whatever its rarity on the character's own side.",
    )

    @cached_property
    def book(self) -> Book:
        return the_book()

    @property
    def transfer_dm(self) -> int:
        return {"penalty": -2, "free": 0, "bonus": 2}[self.transfer]


BY_THE_BOOK = HouseRules()

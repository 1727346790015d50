"""The rulings on which tables differ. The defaults are our reading of the book."""

from typing import Literal

from rulesets.core.character import Choices


class HouseRules(Choices):
    base_points: int = 50
    disadvantage_ceiling: int | None = None
    # An odd point of COM or END costs a half.
    half_points: Literal["in favor", "kept", "against"] = "in favor"
    # Whether each division pays for its minimums, or only the strictest.
    minimums_add_up: bool = False
    division_required: bool = True
    scholar_covers_culture: bool = False
    all_combat_levels: bool = True
    gun_strength_minimum: bool = True


BY_THE_BOOK = HouseRules()

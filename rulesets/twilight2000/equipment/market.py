"""What can be bought on a character's own side of the war."""

from typing import Literal, NamedTuple

from rulesets.twilight2000.equipment.tables import Rarity, Stock

RARITIES: dict[Rarity, str] = {
    "V": "very common",
    "C": "common",
    "S": "scarce",
    "R": "rare",
    "-": "not to be had",
}


class Market(NamedTuple):
    side: Literal["west", "east"]
    ignores_rarity: bool

    def rarity(self, entry: Stock) -> Rarity:
        return entry.west if self.side == "west" else entry.east

    def availability(self, entry: Stock) -> str:
        return f"{RARITIES[self.rarity(entry)]} in the {self.side.capitalize()}"

    def is_too_rare(self, entry: Stock) -> bool:
        return self.rarity(entry) in ("R", "-") and not self.ignores_rarity

    def why_not(self, entry: Stock) -> str:
        """Words that follow "It is". Empty if it can be bought."""
        if entry.barred:
            return "banned by the house rules"
        if entry.price is None:
            return "issued, never sold"
        return self.availability(entry) if self.is_too_rare(entry) else ""

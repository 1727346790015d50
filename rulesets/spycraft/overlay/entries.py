"""Every kind of entry that a GC can write."""

from pydantic import Field

from rulesets.core.character import Choices
from rulesets.core.custom import Entries
from rulesets.spycraft.overlay.feats import CustomFeat
from rulesets.spycraft.overlay.items import (
    CustomGadget,
    CustomGear,
    CustomProtection,
    CustomVehicle,
)
from rulesets.spycraft.overlay.weapons import CustomWeapon
from rulesets.spycraft.tables import ItemEntry

# Those that budget points pay for, and those that gadget points do.
GEAR_KINDS = ("weapons", "protective_gear", "gear")
GADGET_KINDS = ("gadgets", "vehicles")


class CustomEntries(Choices):
    feats: Entries[CustomFeat] = Field(default=(), title="feat")
    weapons: Entries[CustomWeapon] = Field(default=(), title="weapon")
    protective_gear: Entries[CustomProtection] = Field(default=(), title="protective gear")
    gear: Entries[CustomGear] = Field(default=(), title="plain item")
    gadgets: Entries[CustomGadget] = Field(default=(), title="gadget")
    vehicles: Entries[CustomVehicle] = Field(default=(), title="vehicle")

    def items(self, kinds: tuple[str, ...]) -> list[ItemEntry]:
        return [item.entry() for kind in kinds for item in getattr(self, kind)]

"""Every kind of entry that a GM can write."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from rulesets.core.character import Choices
from rulesets.core.custom import Entries
from rulesets.core.problems import Location
from rulesets.twilight2000.overlay import careers, items

CAREER_KINDS = ("civilian_careers", "military_careers", "schools")
ITEM_KINDS = ("ranged_weapons", "melee_weapons", "ammunition", "gear", "vehicles")


class CustomEntries(Choices):
    civilian_careers: Entries[careers.CustomCivilianCareer] = Field((), title="civilian career")
    military_careers: Entries[careers.CustomMilitaryCareer] = Field((), title="military career")
    schools: Entries[careers.CustomSchool] = Field((), title="school")
    ranged_weapons: Entries[items.CustomRangedWeapon] = Field((), title="ranged weapon")
    melee_weapons: Entries[items.CustomMeleeWeapon] = Field((), title="melee weapon")
    ammunition: Entries[items.CustomAmmunition] = Field((), title="ammunition")
    gear: Entries[items.CustomGear] = Field((), title="gear")
    vehicles: Entries[items.CustomVehicle] = Field((), title="vehicle")

    def placed(self, kinds: tuple[str, ...]) -> Iterator[tuple[Location, Any]]:
        """Each entry of these kinds, with its place in the rules."""
        for kind in kinds:
            for index, entry in enumerate(getattr(self, kind)):
                yield ("custom", kind, index), entry

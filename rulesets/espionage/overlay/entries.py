"""Every kind of entry that a GM can write."""

from pydantic import Field

from rulesets.core.character import Choices
from rulesets.core.custom import Entries
from rulesets.espionage.overlay import gear
from rulesets.espionage.overlay.disadvantages import CustomDisadvantage
from rulesets.espionage.overlay.packages import CustomPackage
from rulesets.espionage.overlay.skills import CustomSkill

GEAR_KINDS = ("guns", "shotguns", "melee_weapons", "missiles", "grenades", "armor", "equipment")


class CustomEntries(Choices):
    packages: Entries[CustomPackage] = Field(default=(), title="package deal")
    skills: Entries[CustomSkill] = Field(default=(), title="skill")
    disadvantages: Entries[CustomDisadvantage] = Field(default=(), title="disadvantage")
    guns: Entries[gear.CustomGun] = Field(default=(), title="gun")
    shotguns: Entries[gear.CustomShotgun] = Field(default=(), title="shotgun")
    melee_weapons: Entries[gear.CustomMeleeWeapon] = Field(default=(), title="melee weapon")
    missiles: Entries[gear.CustomMissile] = Field(default=(), title="missile weapon")
    grenades: Entries[gear.CustomGrenade] = Field(default=(), title="grenade")
    armor: Entries[gear.CustomArmor] = Field(default=(), title="armor")
    equipment: Entries[gear.CustomEquipment] = Field(default=(), title="equipment")

"""A personal weapon and a kit that suit the life, and leave the character able to run."""

from functools import partial

from rulesets.core.edits import Edit, act, put
from rulesets.twilight2000.equipment import checks, issue, kits
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon
from rulesets.twilight2000.generator.life import edited
from rulesets.twilight2000.soldier import Soldier

RIFLE, PISTOL, AUTOGUN = "Small Arms (Rifle)", "Small Arms (Pistol)", "Autogun"
LEADERS_KIT, EVERYONES_KIT = "leader", "survival"
# The levels at which a skill is worth buying a weapon for, and building a kit around.
FAIR, GOOD = 3, 5
# In kilograms of load: enough for a machinegun and its belts as well as a pack.
STRONG = 42
# Those who work in a vehicle or with both hands.
CRAMPED_ARMS = ("armor", "aviation", "medical")
# The issue that the weak leave on the truck, in this order.
SPARE = ("spare_rounds", "basic_load")


def equipped(soldier: Soldier) -> Soldier:
    """Most of the allowance is left over, for the party's vehicles and the player's own ideas."""
    if (weapon := _weapon(soldier)) and weapon is not soldier.outfit.weapon:
        soldier = edited(soldier, put("weapon", weapon.name))
    for slot in SPARE:
        if soldier.outfit.burden != "unburdened":
            soldier = edited(soldier, put(f"issue.{slot}", "stowed"))
    soldier = edited(soldier, *_pistol(soldier))
    for kit in dict.fromkeys((_kit(soldier), EVERYONES_KIT)):
        soldier = edited(soldier, *_packed(soldier, kit))
    over = soldier.outfit.carried.amount - soldier.load.amount
    lighter = checks.lightenings(soldier.outfit, over) if over > 0 else []
    return edited(soldier, *lighter[0].edit) if lighter else soldier


def _weapon(soldier: Soldier) -> RangedWeapon | None:
    """None where the army's usual rifle will do."""
    level = partial(_level, soldier)
    strong, rifle = soldier.load.amount >= STRONG, level(RIFLE)
    suits = {
        "Machineguns": strong and level(AUTOGUN) >= max(GOOD, rifle),
        "Sniper rifles": rifle > GOOD and level("Stealth") + level("Observation") > GOOD + 2,
        "Submachineguns": soldier.outfit.due.arm in CRAMPED_ARMS or level(PISTOL) > rifle,
        "Automatic rifles": strong and rifle >= GOOD and level(AUTOGUN) >= GOOD,
    }
    # Of two in a category the later is the handier: the M177 carbine, not the M231 port gun.
    by_category = {weapon.category: weapon for weapon in soldier.outfit.weapon_choices}
    return next((by_category[kind] for kind in suits if suits[kind] and kind in by_category), None)


def _pistol(soldier: Soldier) -> Edit:
    """For one who is best with it, and is not issued one."""
    outfit = soldier.outfit
    if outfit.due.sidearm or _level(soldier, PISTOL) < max(FAIR, _level(soldier, RIFLE)):
        return ()
    pistols = issue.pistol_choices(outfit.stores, outfit.due.army)
    pistol = next((one for one in pistols if not outfit.market.why_not(one)), None)
    edit = (act("buy", item=pistol.id, ready=True),) if pistol else ()
    return edit if soldier.quote(edit) <= outfit.left else ()


def _packed(soldier: Soldier, kit: str) -> Edit:
    """As it is offered, less any weapon that would be no use, and what goes with that weapon."""
    offered, own = kits.Packing(soldier.outfit, {"kit": kit}), soldier.outfit.weapon
    ticked = [line for line in offered.lines if line.ticked]
    useless = tuple(
        line.id.removesuffix(line.entry.id)
        for line in ticked
        if isinstance(line.entry, RangedWeapon)
        if _level(soldier, line.entry.skill) < FAIR or (own and own.category == line.entry.category)
    )
    if not useless:
        return offered.edit
    ticks = {f"take-{line.id}": "on" for line in ticked if not line.id.startswith(useless)}
    return kits.Packing(soldier.outfit, {"kit": kit, "shown": "yes"} | ticks).edit


def _level(soldier: Soldier, skill: str) -> int:
    return soldier.level(skill) or 0


def _kit(soldier: Soldier) -> str:
    if soldier.past.officer and _level(soldier, "Leadership") >= GOOD:
        return LEADERS_KIT
    return kits.kits_for(soldier)[0].id

"""A personal weapon and a kit that suit the life, and leave the character able to run."""

from functools import partial

from rulesets.core.adviser.brief import Role
from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, act, put
from rulesets.twilight2000.adviser.tables import the_tables
from rulesets.twilight2000.adviser.trials import edited
from rulesets.twilight2000.equipment import checks, issue, kits
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon
from rulesets.twilight2000.soldier import Soldier

FIELDS = ("weapon", "pistol", "issue", "gold", "gear")
RIFLE, PISTOL, AUTOGUN = "Small Arms (Rifle)", "Small Arms (Pistol)", "Autogun"
EVERYONES_KIT = "survival"
EXTRAS = 2
# In dollars, of gold.
ROUND_SUM = 100
# The levels at which a skill is worth buying a weapon for, and building a kit around.
FAIR, GOOD = 3, 5
# In kilograms of load: enough for a machinegun and its belts as well as a pack.
STRONG = 42
# Those who work in a vehicle or with both hands.
CRAMPED_ARMS = ("armor", "aviation", "medical")
# The issue that the weak leave on the truck, in this order.
SPARE = ("spare_rounds", "basic_load")


def equipped(soldier: Soldier, role: Role, chance: Chance) -> Soldier:
    """Most of the allowance is left over, for the party's vehicles and the player's own ideas."""
    own, job = soldier.build, the_tables().jobs[role]
    held = {line.entry.id for line in soldier.outfit.bought if line.entry}
    # The player may have bought ammunition for the usual weapon.
    weapon = None if own.weapon or own.gear else _weapon(soldier)
    if weapon and weapon is not soldier.outfit.weapon:
        soldier = edited(soldier, put("weapon", weapon.name))
    for slot in SPARE:
        if soldier.outfit.burden != "unburdened" and slot not in own.issue:
            soldier = edited(soldier, put(f"issue.{slot}", "stowed"))
    soldier = edited(soldier, *_pistol(soldier))
    suited = next(kit.id for kit in kits.kits_for(soldier) if kit.id in job.kits)
    for kit in (suited, EVERYONES_KIT):
        soldier = edited(soldier, *_packed(soldier, kit, held))

    belongings = the_tables().portraits.belongings.items()
    wanted = [ids for skill, ids in belongings if _level(soldier, skill) >= FAIR]
    for ids in (*wanted, *((id_,) for id_ in chance.sample(job.extras, EXTRAS))):
        soldier = _with(soldier, ids)
    if not own.gold and (gold := soldier.outfit.gold_to_take // ROUND_SUM * ROUND_SUM):
        soldier = edited(soldier, put("gold", gold))

    over = soldier.outfit.carried.amount - soldier.load.amount
    lighter = checks.lightenings(soldier.outfit, over) if over > 0 else []
    placed = {*(f"gear.{row.row}.stowed" for row in own.gear), *(f"issue.{s}" for s in own.issue)}
    return edited(soldier, *(op for fix in lighter for op in fix.edit if op.path not in placed))


def _with(soldier: Soldier, ids: tuple[str, ...]) -> Soldier:
    """All of them or none, and only for half of what is left."""
    outfit = soldier.outfit
    entries = [outfit.stores.stock[id_] for id_ in ids]
    if any(entry.id in outfit.holdings.ids or outfit.market.why_not(entry) for entry in entries):
        return soldier
    bought = edited(soldier, *(act("buy", item=id_, ready=True) for id_ in ids))
    return bought if 2 * soldier.price_of(bought) <= outfit.left else soldier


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
    """For one who is best with it, and has none."""
    outfit = soldier.outfit
    has_one = any(
        isinstance(it := line.entry, RangedWeapon) and it.skill == PISTOL for line in outfit.items
    )
    if has_one or _level(soldier, PISTOL) < max(FAIR, _level(soldier, RIFLE)):
        return ()
    pistols = issue.pistol_choices(outfit.stores, outfit.due.army)
    pistol = next((one for one in pistols if not outfit.market.why_not(one)), None)
    edit = (act("buy", item=pistol.id, ready=True),) if pistol else ()
    return edit if soldier.quote(edit) <= outfit.left else ()


def _packed(soldier: Soldier, kit: str, held: set[str]) -> Edit:
    """As it is offered, less what the player `held`, and any useless weapon with its rounds."""
    offered, own = kits.Packing(soldier.outfit, {"kit": kit}), soldier.outfit.weapon
    ticked = [line for line in offered.lines if line.ticked]
    useless = tuple(
        line.id.removesuffix(line.entry.id)
        for line in ticked
        if isinstance(line.entry, RangedWeapon)
        if _level(soldier, line.entry.skill) < FAIR or (own and own.category == line.entry.category)
    )
    taken = [line for line in ticked if not (line.id.startswith(useless) or line.entry.id in held)]
    if taken == ticked:
        return offered.edit
    ticks = {f"take-{line.id}": "on" for line in taken}
    return kits.Packing(soldier.outfit, {"kit": kit, "shown": "yes"} | ticks).edit


def _level(soldier: Soldier, skill: str) -> int:
    return soldier.level(skill) or 0

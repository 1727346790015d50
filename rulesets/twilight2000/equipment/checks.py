"""What is wrong with a character's equipment."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.edits import Op, act, put, remove
from rulesets.core.findings import Finding, Fix, error, hint, warning
from rulesets.core.numbers import Number
from rulesets.core.wording import clipped, did_you_mean, listed
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment import blurbs, supplies
from rulesets.twilight2000.equipment.items import ItemLine
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.shop import buying
from rulesets.twilight2000.equipment.supplies import Lot
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit

SPENT, CARRIED = "gear.spent", "gear.carried"
# The last things to be stowed.
ESSENTIALS = ("weapon", "magazines", "pistol", "pistol_magazines", "basic_load")


def check(outfit: Outfit) -> Iterator[Finding]:
    build = outfit.build
    if build.gear or build.gold or build.pooled:
        yield from _check_money(outfit)
    if not (build.gear or build.weapon or build.pistol or build.issue):
        return
    if build.weapon:
        yield from _check_choice(outfit, "weapon", outfit.weapon_choices)
    if build.pistol:
        yield from _check_pistol(outfit)
    for line in outfit.holdings.suspects:
        yield from _check_purchase(outfit, line)
    yield from _check_load(outfit)


def _check_money(outfit: Outfit) -> Iterator[Finding]:
    """Until the war term has been lived, the allowance may yet grow to cover it."""
    fault, so_far = (error, "") if outfit.final else (warning, " so far")
    gold, most = outfit.build.gold, outfit.most_gold
    if gold > most.amount:
        message = f"Gold can be a tenth of the allowance, which is {most.text}{so_far}."
        fix = outfit.soldier.fix(f"Take {most.text}", put("gold", most.amount))
        yield fault("gold.over", "gold", message, fix, size=gold - most.amount)
    if (over := -outfit.left) > 0:
        allowance = outfit.soldier.allowance.text
        message = f"You have spent {dollars(over)} more than your allowance of {allowance}{so_far}."
        yield fault("allowance.over", SPENT, message, *_savings(outfit, over), size=over)


def _savings(outfit: Outfit, over: Number) -> Iterator[Fix]:
    fix, build = outfit.soldier.fix, outfit.build
    if build.gold >= over:
        yield fix("Take less gold", put("gold", build.gold - over))
    if build.pooled >= over:
        yield fix("Hand the party less", put("pooled", build.pooled - over))
    paid = sorted((line for line in outfit.bought if line.price.amount), key=_price)
    enough = [line for line in paid if _price(line) >= over]
    for line in enough[:2] or paid[-1:]:
        yield fix(f"Put back {clipped(line.label)}", remove(line.place))


def _price(line: ItemLine) -> Number:
    return line.price.amount


def _check_pistol(outfit: Outfit) -> Iterator[Finding]:
    if outfit.due.sidearm:
        yield from _check_choice(outfit, "pistol", outfit.pistol_choices)
        return
    fix, entry = outfit.soldier.fix, outfit.stores.ranged.find(outfit.build.pistol)
    fixes = [fix("Do without", put("pistol", None))]
    if entry and not outfit.market.why_not(entry):
        buy = act("buy", item=entry.id, ready=True)
        fixes.append(fix(f"Buy the {entry.name}", put("pistol", None), buy))
    message = "Only officers and the armor arm are issued a pistol as well as a personal weapon."
    yield (error if outfit.final else warning)("pistol.not_due", "pistol", message, *fixes)


def _check_choice(outfit: Outfit, field: str, choices: list[RangedWeapon]) -> Iterator[Finding]:
    name, fix = getattr(outfit.build, field), outfit.soldier.fix
    entry, names = outfit.stores.ranged.find(name), [choice.name for choice in choices]
    if entry and entry.name in names:
        return
    fixes = [fix(f"Take the {names[0]}" if names else "Do without", put(field, None))]
    on_offer = f" Choose {listed(names, 'or')}." if names else ""
    if entry is None:
        guess = outfit.stores.ranged.suggest(name)
        guess = guess if guess in names else None
        if guess:
            fixes = [fix(f"Make it {guess}", put(field, guess)), *fixes * (guess != names[0])]
        message = f"“{clipped(name)}” is not a known firearm.{did_you_mean(guess) or on_offer}"
        yield error(f"{field}.unknown", field, message, *fixes)
    elif entry.barred:
        message = f"The {entry.name} is banned by the house rules."
        yield error(f"{field}.banned", field, message, *fixes)
    else:
        role = "a sidearm" if field == "pistol" else "a personal weapon"
        message = f"Your army does not issue the {entry.name} as {role}.{on_offer}"
        yield error(f"{field}.not_issued", field, message, *fixes)


def _check_purchase(outfit: Outfit, line: ItemLine) -> Iterator[Finding]:
    fix, entry, row, place = outfit.soldier.fix, line.entry, line.row, line.place
    assert row is not None
    put_back = fix("Put it back", remove(place))
    own = fix("Keep it as my own item", put(f"{place}.custom", True))
    if entry is None:
        guess = outfit.stores.stock.suggest(row.name)
        fixes = [fix(f"Make it {guess}", put(f"{place}.name", guess))] * bool(guess)
        message = f"“{clipped(row.name)}” is not on the price list.{did_you_mean(guess)}"
        yield error("gear.unknown", place, message, *fixes, own, put_back)
        return
    if entry.barred or (outfit.market.why_not(entry) and not row.free):
        code = "banned" if entry.barred else "not_sold" if entry.price is None else "rare"
        outcome = ", so you cannot start with it" * (code == "rare")
        message = f"{entry.name} is {outfit.market.why_not(entry)}{outcome}."
        yield error(f"gear.{code}", place, message, put_back)
    elif isinstance(entry, RangedWeapon):
        yield from _check_readiness(outfit, place, entry)
    if row.price or row.weight:
        listed_ = fix("Drop my figures", put(f"{place}.price", None), put(f"{place}.weight", None))
        message = f"{entry.name} is on the price list, whose price and weight are used, not yours."
        yield warning("gear.figures", place, message, listed_, own)


def _check_readiness(outfit: Outfit, place: str, weapon: RangedWeapon) -> Iterator[Finding]:
    def to_buy(lots: list[Lot]) -> list[Fix]:
        if not lots or any(outfit.market.why_not(lot.entry) for lot in lots):
            return []
        label = f"Buy {listed(map(blurbs.lot_in_words, lots))}"
        return [outfit.soldier.fix(label, *map(buying, lots))]

    if outfit.holdings.is_unfed(weapon):
        fixes = to_buy(supplies.helping(outfit.stores, outfit.market, weapon))
        yield hint("gear.unfed", place, f"You have nothing for the {weapon.name} to fire.", *fixes)
    if outfit.holdings.is_unmounted(weapon):
        fixes = to_buy([Lot(outfit.stores.tripods[weapon.tripod], 1)])
        message = f"The {weapon.name} can be fired only from a tripod or a vehicle."
        yield hint("gear.unmounted", place, message, *fixes)


def _check_load(outfit: Outfit) -> Iterator[Finding]:
    """Being merely burdened is a choice, which the page and the sheet both show."""
    if outfit.burden == "overloaded":
        most = 2 * outfit.soldier.load.amount
        over = outfit.carried.amount - most
        message = f"You are carrying {outfit.carried.text}, and cannot march with over {kg(most)}."
        yield warning("load.over", CARRIED, message, *lightenings(outfit, over), size=over)


def lightenings(outfit: Outfit, over: Number) -> list[Fix]:
    """How to shed that many kilograms, by stowing as few things as it takes."""
    carried = [line for line in outfit.items if line.carried and line.weight.amount]
    carried.sort(key=lambda line: line.weight.amount)
    shed: list[ItemLine] = []
    while over > 0 and carried:
        spare = [line for line in carried if line.slot not in ESSENTIALS] or carried
        line = next((line for line in spare if line.weight.amount >= over), spare[-1])
        carried.remove(line)
        shed.append(line)
        over -= line.weight.amount
    names = listed(clipped(line.label, 30) for line in shed)
    label = f"Stow {names}" if len(shed) < 3 else f"Stow {len(shed)} things that you can spare"
    return [Fix(label, tuple(map(_stowing, shed)))] * bool(shed)


def _stowing(line: ItemLine) -> Op:
    return put(line.place, "stowed") if line.issued else put(f"{line.place}.stowed", True)

"""What a character gets free: the basic load, a personal weapon, and their arm's extras."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.values import Term
from rulesets.twilight2000.equipment.build import Slot, Where
from rulesets.twilight2000.equipment.gear_tables import Issue
from rulesets.twilight2000.equipment.items import ItemLine
from rulesets.twilight2000.equipment.measures import weight_term
from rulesets.twilight2000.equipment.stores import Stores
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon
from rulesets.twilight2000.forces import LEGION, LEGION_ARMY
from rulesets.twilight2000.past import Past

PISTOL_SKILL = "Small Arms (Pistol)"
_ISSUED = (Term("Issued free", 0),)


class Entitlement(NamedTuple):
    """All that the issue depends on."""

    army: str
    officer: bool
    # That of the military career last held.
    arm: str

    @classmethod
    def of(cls, past: Past) -> Entitlement:
        post = past.post
        legionnaire = post and post.service and post.service.id == LEGION
        army = LEGION_ARMY if legionnaire else past.army.id
        return cls(army, past.officer, post.career.arm if post else "")

    @property
    def sidearm(self) -> bool:
        return self.officer or self.arm == "armor"


def weapon_choices(stores: Stores, army: str) -> list[RangedWeapon]:
    """The army's list, less what house rules ban. The first is the usual one."""
    return [weapon for weapon in stores.personal_weapons[army] if not weapon.barred]


def pistol_choices(stores: Stores, army: str) -> list[RangedWeapon]:
    return [weapon for weapon in weapon_choices(stores, army) if weapon.skill == PISTOL_SKILL]


def chosen(stores: Stores, name: str, choices: list[RangedWeapon]) -> RangedWeapon | None:
    """A weapon from another army's list is still shown, beside its finding."""
    return stores.ranged.find(name) or next(iter(choices), None)


def usual_place(slot: Slot) -> Where:
    """The demolitions kit is a 30 kg chest."""
    return "stowed" if slot == "demolitions_kit" else "carried"


@lru_cache(maxsize=64)
def issued(
    stores: Stores,
    due: Entitlement,
    weapon: RangedWeapon | None,
    pistol: RangedWeapon | None,
    places: tuple[tuple[Slot, Where], ...],
) -> tuple[ItemLine, ...]:
    moved = dict(places)
    return tuple(
        replace(line, where=moved[line.slot]) if line.slot in moved else line
        for line in _lines(stores, due, weapon, pistol)
        if not (line.entry and line.entry.barred) or line.entry in (weapon, pistol)
    )


def _lines(
    stores: Stores, due: Entitlement, weapon: RangedWeapon | None, pistol: RangedWeapon | None
) -> Iterator[ItemLine]:
    load = stores.issue["american_basic_load" if due.army == "us" else "basic_load"]
    arms = load.arms
    assert arms is not None
    if weapon:
        yield _line("weapon", weapon, 1)
        if weapon.feeds:
            yield _line("magazines", *reloads(stores, weapon, arms.magazines))
        if weapon.ammunition:
            yield _line("spare_rounds", stores.ammunition[weapon.ammunition[0]], arms.spare_rounds)
    if pistol:
        yield _line("pistol", pistol, 1)
        if pistol.feeds:
            yield _line("pistol_magazines", *reloads(stores, pistol, arms.sidearm_magazines))
    yield _line("bayonet", stores.stock["bayonet"], arms.bayonets)
    yield _line("frag_grenades", stores.stock["frag_grenade"], arms.frag_grenades)
    yield _line("smoke_grenades", stores.stock["smoke_grenade"], arms.smoke_grenades)
    yield _bundle(stores, "basic_load", load, None)
    if due.arm == "engineer":
        kit = stores.issue["demolitions_kit"]
        yield _bundle(stores, "demolitions_kit", kit, stores.stock[kit.id])
    if due.arm == "special_forces":
        yield _bundle(stores, "beret", stores.issue["green_beret"], None)


def reloads(stores: Stores, weapon: RangedWeapon, count: int) -> tuple[Stock, int]:
    """That many of its usual magazines, or the loose rounds to fill it that many times."""
    feed = weapon.feeds[0] if weapon.feeds else None
    if feed and feed.magazine:
        return stores.magazines[feed.magazine], count
    return stores.ammunition[weapon.ammunition[0]], count * (feed.size if feed else 1)


def _line(slot: Slot, entry: Stock, quantity: int) -> ItemLine:
    weight, where = weight_term(entry, quantity), usual_place(slot)
    return ItemLine(f"issue.{slot}", entry.name, entry, quantity, where, _ISSUED, weight, slot=slot)


def _bundle(stores: Stores, slot: Slot, bundle: Issue, entry: Stock | None) -> ItemLine:
    how = "As printed for the whole" if bundle.weight else "The book gives no weight"
    weight = Term(how, bundle.weight or 0, "weight" in bundle.unconfirmed)
    contents = tuple((stores.stock[id_], count) for id_, count in bundle.contents.items())
    where = usual_place(slot)
    return ItemLine(
        f"issue.{slot}", bundle.name, entry, 1, where, _ISSUED, weight, slot=slot, contents=contents
    )

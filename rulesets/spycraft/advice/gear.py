"""Gear to suit an agent, within what is left of the budget."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rulesets.core.edits import Edit, add
from rulesets.spycraft.tables import ItemEntry
from rulesets.spycraft.tastes import Taste, taste_of

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent


def suggested_gear(agent: Agent, own: Taste | None = None) -> Edit:
    left, gear, department = agent.personal_budget.left, agent.book.gear, agent.department
    if agent.agent_class is None or left < 0:
        return ()
    had = [line.entry for line in agent.gear if line.entry and line.quantity]
    bought = []
    if department and department.issues:
        issued = gear[department.issues]
        bought += [issued] if issued not in had and not issued.barred else []
    for choices in _wants(agent, taste_of(agent, own)):
        owned = [*had, *bought]
        if {_purpose(item) for item in choices}.isdisjoint(map(_purpose, owned)):
            usable = (one for one in choices if may_carry(agent, one) and _has_host(one, owned))
            if item := next((one for one in usable if one.cost <= left), None):
                bought.append(item)
                left -= item.cost
    return tuple(add("gear", name=item.name) for item in bought)


def _wants(agent: Agent, taste: Taste) -> Iterator[list[ItemEntry]]:
    gear = agent.book.gear
    for line in agent.feats_with("finesse"):
        if (item := gear.find(line.row.subject)) and item.cost:
            yield [item]
    for ids in taste.kit:
        choices = [gear[one] for one in ids]
        # Where house rules forbid every one, the cheapest of their kind stands in.
        if not any(may_carry(agent, item) for item in choices):
            alike = (item for item in gear if item.cost and _purpose(item) == _purpose(choices[0]))
            choices = sorted(alike, key=lambda item: item.cost)
        yield choices


def _purpose(item: ItemEntry) -> str:
    """An agent needs only one item for each."""
    if _is_gun(item):
        return "handgun" if item.weapon and item.weapon.proficiency == "handgun" else "long gun"
    if item.protection and item.protection.kind != "other":
        return item.protection.kind
    return item.weapon.attack if item.weapon else item.id


def _is_gun(item: ItemEntry) -> bool:
    return item.weapon is not None and item.weapon.ammunition == "magazines"


def _has_host(item: ItemEntry, owned: Sequence[ItemEntry]) -> bool:
    if item.group == "Gun accessories":
        return any(map(_is_gun, owned))
    return not item.fits or any(host.id in item.fits for host in owned)


def may_carry(agent: Agent, item: ItemEntry) -> bool:
    if item.barred or (item.weapon and not agent.is_proficient(item.weapon)):
        return False
    weight, agent_class = item.protection and item.protection.weight, agent.agent_class
    if agent.house_rules.proficiencies and weight and agent_class:
        return weight in agent_class.armor
    return True

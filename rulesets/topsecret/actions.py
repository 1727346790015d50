"""Edits that need the rules to work out what they change."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rulesets.core.edits import Edit, EditRefused, Op, arguments_of, put
from rulesets.topsecret import advice
from rulesets.topsecret.ideas import roles
from rulesets.topsecret.ladder import LADDER, die
from rulesets.topsecret.tables import ATTRIBUTES

if TYPE_CHECKING:
    from rulesets.topsecret.agent import Agent

_AVERAGE = 6
_FIGURES = re.compile(r"action_points|movement|assets\.\w+\.rounds")


def expand(agent: Agent, action: Op) -> Edit:
    given = {name: str(value) for name, value in arguments_of(action).items()}
    match action.path:
        case "method":
            return _changing_method(agent, given.get("value", ""))
        case "place_die":
            sides = {die(sides): sides for sides in LADDER}.get(given.get("value", ""))
            if sides and given.get("attribute") in ATTRIBUTES:
                return agent.attributes.placing(given["attribute"], sides)
            raise EditRefused("That die cannot be placed there.")
        case "figure" if _FIGURES.fullmatch(given.get("field", "")):
            return (put(given["field"], given.get("value") or None),)
        case "arrange":
            return _arranging(agent, given.get("role", ""))
        case "suggest":
            suggest = advice.SUGGESTIONS.get(given.get("what", ""))
            if suggest and (edit := suggest(agent, advice.likeliest_role(agent))):
                return edit
            raise EditRefused("There is nothing more to suggest here.")
    raise EditRefused(f"This game has no action “{action.path}”.")


def _changing_method(agent: Agent, method: str) -> Edit:
    """The best attribute stays the best, and free entry keeps the dice as they stand."""
    attributes = agent.attributes
    if method == "rolled":
        return put("method", method), *(put(f"attributes.{one}", None) for one in ATTRIBUTES)
    order = attributes.ranking
    kept = tuple(attributes[one].start or _AVERAGE for one in order)
    return put("method", method), *attributes.dealing(agent.book.arrays.get(method, kept), order)


def _arranging(agent: Agent, role_name: str) -> Edit:
    attributes, role = agent.attributes, roles().find(role_name)
    if role is None:
        raise EditRefused("There is no such role.")
    if attributes.method == "rolled" or not attributes.are_complete:
        raise EditRefused("Choose an array first.")
    return attributes.dealing(attributes.array or attributes.starts, role.attributes)

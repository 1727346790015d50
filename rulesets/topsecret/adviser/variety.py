"""One agent's own take on a role."""

from collections.abc import Sequence
from typing import TypeVar

from rulesets.core.chance import Chance
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.ideas import Role

T = TypeVar("T")


def loosely(options: Sequence[T], chance: Chance) -> list[T]:
    """In much the same order."""
    return list(chance.in_turn(options, lambda one: 2 ** (len(options) - options.index(one))))


def varied(agent: Agent, role: Role, chance: Chance) -> Role:
    """With a place for what the GM has added."""
    book = agent.book
    first, *skills = role.skills
    own = [skill.id for skill in book.skills if skill.custom and skill.tradecraft == role.forte]
    skills[1:1] = chance.sample(own, min(len(own), 2))
    styles = [*role.styles, *(style.id for style in book.styles if style.custom)]
    update = {
        "skills": (first, *loosely(skills, chance)),
        "styles": tuple(chance.sample(styles, len(styles))),
        "assets": (role.assets[0], *loosely(role.assets[1:], chance)),
    }
    return role.model_copy(update=update)

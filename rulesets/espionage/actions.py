"""Edits that need the rules to work out what they change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rulesets.core.edits import Edit, EditRefused, Op, RowGone, add, arguments_of, put
from rulesets.espionage.options import answer
from rulesets.espionage.package_drops import Dropping
from rulesets.espionage.package_plans import Taking

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent


class NewHunted:
    """An enemy made in play, on the player's answers so far."""

    def __init__(self, agent: Agent, answers: Mapping[str, str]) -> None:
        self.entry = entry = agent.book.disadvantages["hunted"]
        self.subject = answers.get("subject", "")
        given = tuple(answers.get(name, "") for name in entry.questions)
        self.options = [o.name for o in answer(entry.questions, given).chosen.values() if o.name]
        fields = {"subject": self.subject, "options": self.options, "gained_in_play": True}
        self.edit: Edit = (add("disadvantages", name=entry.name, **fields),)


def expand(agent: Agent, action: Op) -> Edit:
    arguments = arguments_of(action)
    answers = {name: str(value) for name, value in arguments.items()}
    match action.path:
        case "take_package":
            return Taking(agent, answers).edit
        case "drop_package":
            return Dropping(agent, answers).edit
        case "gain_hunted":
            return NewHunted(agent, answers).edit
        case "choose_option":
            return _choose_option(agent, answers)
        case "set_familiarity":
            place, familiar = answers.get("place", ""), arguments.get("value")
            return put(f"{place}.familiarity", familiar), put(f"{place}.levels", None)
    raise EditRefused(f"Espionage! has no action “{action.path}”.")


def _choose_option(agent: Agent, answers: Mapping[str, str]) -> Edit:
    place, question = answers.get("place", ""), answers.get("question", "")
    lines = {line.place: line.answers for line in agent.disadvantages}
    lines |= {line.place: line.answers for line in agent.gear}
    if place not in lines:
        raise RowGone
    if question not in lines[place].questions:
        raise EditRefused(f"That entry has no choice of “{question}”.")
    return (put(f"{place}.options", lines[place].with_answer(question, answers.get("value", ""))),)

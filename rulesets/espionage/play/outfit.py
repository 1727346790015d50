"""The agent with the gear that play has left them, and all that follows from it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rulesets.core.play import Belonging
from rulesets.core.play.state import slug
from rulesets.core.play.tracks import AMMUNITION
from rulesets.core.values import Term, Value, total
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import cite
from rulesets.espionage.build import Item
from rulesets.espionage.gear import ItemLine
from rulesets.espionage.gear_tables import Missile
from rulesets.espionage.maneuvers import defense_terms

UNNAMED = "Unnamed item"
_BETTER = re.compile(r"(?:^|\s)\+(\d)\b")


def item_of(name: str, notes: str) -> Item:
    """Gear from play has only a name and notes, which may give options: '+2', 'laser sight'."""
    better = _BETTER.search(f"{name} {notes}")
    options = tuple(word.strip() for word in notes.split(","))
    name, levels = _BETTER.sub("", name), int(better[1]) if better else 0
    return Item.model_construct(name=name, options=options, levels=levels, notes=notes)


class Arm(NamedTuple):
    id: str
    line: ItemLine
    held: Belonging
    # The sizes of its magazines, the usual one first. None where it takes no ammunition.
    magazines: tuple[int, ...]

    @property
    def track(self) -> str:
        return AMMUNITION + slug(self.line.name)


class Outfit:
    def __init__(self, agent: Agent, belongings: Sequence[Belonging]) -> None:
        self.belongings = belongings
        rows = tuple(self._rows(agent))[::-1]
        self.agent = agent if rows == agent.build.gear else agent.with_only(gear=rows)

    def _rows(self, agent: Agent) -> Iterator[Item]:
        """Last first, since losses come off the first entries of a name."""
        own = list(agent.gear)
        for held in reversed(self.belongings):
            if held.place:
                yield item_of(held.name, held.notes).model_copy(
                    update={"row": slug(held.place), "quantity": held.quantity}
                )
            else:
                while ((line := own.pop()).name or UNNAMED) != held.name:
                    pass
                yield line.row.model_copy(update={"quantity": held.quantity})

    @cached_property
    def arms(self) -> tuple[Arm, ...]:
        """Two of one model share their ammunition, and are listed twice only if they differ."""
        arms: dict[object, Arm] = {}
        for line, held in zip(self.agent.gear, self.belongings, strict=True):
            if line.attacks:
                twins = sum(arm.line.name == line.name for arm in arms.values())
                arm_id = slug(line.name) + (f"_no{twins + 1}" if twins else "")
                fitted = tuple(attack.notes for attack in line.attacks)
                arms.setdefault((line.name, fitted), Arm(arm_id, line, held, _magazines(line)))
        return tuple(arms.values())

    @cached_property
    def loaded(self) -> tuple[Arm, ...]:
        """One for each track of ammunition."""
        by_track: dict[str, Arm] = {}
        for arm in self.arms:
            if arm.magazines:
                by_track.setdefault(arm.track, arm)
        return tuple(by_track.values())

    @cached_property
    def glance(self) -> tuple[Value, ...]:
        agent, source = self.agent, cite("Combat Value")
        terms = [term for term in defense_terms(agent, Term("", 0)) if term.label]
        words, lines = agent.book.glossary, agent.characteristics
        return (
            total("fielded.ocv", "OCV", terms[:1], source, note=words["ocv"].about),
            total("fielded.dcv", "DCV", terms, source, note=words["dcv"].about),
            lines["pd"].value,
            lines["rec"].value,
            agent.phases,
        )


def _magazines(line: ItemLine) -> tuple[int, ...]:
    if isinstance(line.entry, Missile):
        return (1,) if line.entry.kind == "crossbow" else ()
    sizes = (int(size) for size in re.findall(r"\d{1,4}", line.attacks[0].shots))
    return tuple(dict.fromkeys(filter(None, sizes)))

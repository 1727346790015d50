"""The unarmed maneuvers that an agent knows, with their own OCV, DCV and damage."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.numbers import exact, round_half_up, show
from rulesets.core.values import Term, Value, stated, total
from rulesets.espionage.book import cite
from rulesets.espionage.strength import killing_damage, normal_damage
from rulesets.espionage.tables import Maneuver

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

SOURCE = cite("Combat Maneuvers")


class ManeuverLine(NamedTuple):
    entry: Maneuver
    ocv: Value | None
    dcv: Value
    damage: Value | None
    # Weapon Levels, which the player puts into OCV or DCV afresh each phase.
    levels: int

    @property
    def values(self) -> list[Value]:
        return [value for value in (self.ocv, self.dcv, self.damage) if value]


def defense_terms(agent: Agent, modifier: Term) -> list[Term]:
    """The bulk of armor comes off last, because it cannot take a DCV below 0."""
    terms = [Term("CV", agent.cv.amount), modifier]
    if agent.protection.bulk and (unarmored := total("", "", terms, "").amount) > 0:
        terms.append(Term("Bulky armor", -min(agent.protection.bulk, unarmored)))
    return terms


def maneuver_lines(agent: Agent) -> Iterator[ManeuverLine]:
    arts = agent.skills_of("martial_arts")
    known = {maneuver for art in arts for maneuver in art.scope.members}
    multiples = sum(art.levels for art in arts)
    for entry in agent.book.maneuvers:
        if entry.martial and entry.id not in known:
            continue
        key, name = f"maneuver.{entry.id}", entry.name
        ocv = None
        if entry.ocv is not None:
            terms = [Term("CV", agent.cv.amount), Term(name, entry.ocv)]
            ocv = total(f"{key}.ocv", f"{name} OCV", terms, SOURCE, note=entry.about)
        if entry.dcv is None:
            terms = [Term("You end up on the ground", "prone", "dcv" in entry.unconfirmed)]
            dcv = stated(f"{key}.dcv", f"{name} DCV", "prone", terms, SOURCE, entry.about)
        else:
            terms = defense_terms(agent, Term(name, entry.dcv))
            dcv = total(f"{key}.dcv", f"{name} DCV", terms, SOURCE, note=entry.about)
        levels = sum(line.levels for line in agent.levels_with(entry.id))
        damage = _damage(entry, agent.score("str"), multiples if entry.martial else 0)
        yield ManeuverLine(entry, ocv, dcv, damage, levels)


def _damage(entry: Maneuver, strength: int, multiples: int) -> Value | None:
    if entry.killing:
        dice = killing_damage(strength // 5)
        terms = [Term(f"STR {strength}, on the Killing Blow chart", dice)]
    elif entry.multiple:
        multiple = entry.multiple + exact(multiples, 2)
        effective = round_half_up(strength * multiple)
        dice = normal_damage(effective)
        terms = [Term(f"STR {strength} × {show(multiple)}", str(effective))]
        if multiples:
            terms.insert(
                0,
                Term(
                    f"×{show(entry.multiple)}, and ½ for each damage multiple", f"×{show(multiple)}"
                ),
            )
        terms.append(Term("1D6 for each 5, and ½D6 for 3 or 4 over", dice))
    else:
        return None
    return stated(
        f"maneuver.{entry.id}.damage", f"{entry.name} damage", dice, terms, SOURCE, entry.about
    )

"""An agent with a set of gear: their own, or what they take on a mission."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.numbers import Number, signed
from rulesets.core.values import Term, Value, total
from rulesets.spycraft.attacks import Attack, attacks_of, unarmed
from rulesets.spycraft.book import cite
from rulesets.spycraft.gear import GearLine, count_of
from rulesets.spycraft.skill_totals import SkillLine, skill_lines
from rulesets.spycraft.tables import ItemEntry, Protection

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent

DEFENSE = 10
SPEED = 30

_SOURCE = cite("Miscellaneous Values")
_ARMOR = cite("Sample Protective Gear")


def feet(amount: Number) -> str:
    return f"{amount:,} ft"


class Situational(NamedTuple):
    """A bonus that stands beside a total, and is not in it."""

    source: str
    bonus: int
    when: str

    @property
    def text(self) -> str:
        return f"{signed(self.bonus)} {self.when} ({self.source})"


class Worn(NamedTuple):
    name: str
    protection: Protection


class Loadout:
    def __init__(self, agent: Agent, gear: Sequence[GearLine], prefix: str = "") -> None:
        """`prefix` goes before the key of each value."""
        self.agent, self.gear, self.prefix, self.rules = agent, gear, prefix, agent.house_rules
        worn = [Worn(ln.name, ln.protection) for ln in gear if ln.protection and ln.in_use]
        suits, guards, others = (
            [one for one in worn if one.protection.kind == kind]
            for kind in ("suit", "guard", "other")
        )
        # One suit at a time, so one drawn for a mission goes on in place of the agent's own.
        self.suit = suits[-1] if suits else None
        self.guard = max(guards, key=lambda one: one.protection.defense, default=None)
        self.worn = [*suits[-1:], *dict.fromkeys([*guards, *others])]

    def _total(self, key: str, label: str, terms: list[Term], note: str = "") -> Value:
        return total(self.prefix + key, label, terms, _SOURCE, note=note)

    # Defense

    @cached_property
    def cover(self) -> tuple[list[Term], str]:
        """The class's bonus or the gear's, and a note on whichever does not count."""
        trained, rules = self.agent.class_term("defense"), self.rules
        suit, guard = (
            [Term(one.name, one.protection.defense)] if one else []
            for one in (self.suit, self.guard)
        )
        gear, on_top = (suit, guard) if rules.helmets_add else (suit + guard, [])
        if not gear or rules.armor_bonus == "adds":
            return [trained, *gear, *on_top], ""
        replaces, class_bonus = suit and rules.armor_bonus == "replaces", int(trained.amount)
        if replaces or sum(int(term.amount) for term in gear) > class_bonus:
            note = f"Your gear's bonus takes the place of your class's {signed(class_bonus)}."
            return gear + on_top, note if class_bonus else ""
        note = "Your class's bonus is as good as your gear's, and only one counts."
        return [trained, *on_top], note

    @cached_property
    def max_dex(self) -> int | None:
        return self.suit.protection.max_dex if self.suit and self.rules.armor_checks else None

    @cached_property
    def dex_terms(self) -> list[Term]:
        dex, most = self.agent.abilities.term("dex"), self.max_dex
        if self.suit and most is not None and int(dex.amount) > most:
            return [dex, Term(f"{self.suit.name} allows {signed(most)}", most - int(dex.amount))]
        return [dex]

    @property
    def defense_bonuses(self) -> list[Term]:
        return [
            *self.agent.bonuses("defense"),
            *(self.agent.steps("armor_use") if self.suit else ()),
        ]

    @cached_property
    def defense(self) -> Value:
        cover, note = self.cover
        terms = [Term("Everyone", DEFENSE), *cover, *self.dex_terms, *self.defense_bonuses]
        return self._total("defense", "Defense", terms, note)

    @cached_property
    def flat_footed(self) -> Value:
        terms = [Term("Defense", self.defense.amount)]
        if (dex := sum(int(term.amount) for term in self.dex_terms)) > 0:
            terms.append(Term("Without the Dex bonus", -dex))
        return total(self.prefix + "flat_footed", "Flat-footed", terms, cite("Combat"))

    def _from_worn(self, field: str) -> list[Term]:
        terms = (Term(one.name, getattr(one.protection, field)) for one in self.worn)
        return [term for term in terms if term.amount]

    @cached_property
    def reduction(self) -> Value:
        terms = self._from_worn("reduction") or [Term("No armor", 0)]
        terms += self.agent.steps("damage_reduction")
        return total(self.prefix + "damage_reduction", "Damage reduction", terms, _ARMOR)

    @cached_property
    def speed(self) -> Value:
        terms = [Term("Everyone", SPEED), *self._from_worn("speed"), *self.agent.bonuses("speed")]
        return total(self.prefix + "speed", "Speed", terms, _SOURCE, feet)

    @cached_property
    def armor_check(self) -> list[Term]:
        return self._from_worn("armor_check") if self.rules.armor_checks else []

    # What stands beside the totals

    @cached_property
    def _situations(self) -> dict[str, list[Situational]]:
        found: dict[str, list[Situational]] = {}
        items = {line.entry.id: line.entry for line in self.gear if line.entry and line.in_use}
        sources = [(one.name, one.situations, 0) for one in self.agent.benefits]
        for item in items.values():
            if item.situations and self._helps(item):
                add_ons = (one for one in items.values() if item.id in one.fits)
                boost = sum(
                    one.boost * min(one.most, count_of(self.gear, [one.id])) for one in add_ons
                )
                sources.append((item.name, item.situations, boost))
        for name, situations, boost in sources:
            for situation in situations:
                for target in situation.to:
                    bonus = Situational(name, situation.bonus + boost, situation.when)
                    found.setdefault(target, []).append(bonus)
        return found

    def _helps(self, item: ItemEntry) -> bool:
        """An add-on needs something to go on, and only one suit is worn."""
        if item.protection and item.protection.kind == "suit":
            return self.suit is not None and self.suit.name == item.name
        return not item.fits or count_of(self.gear, item.fits) > 0

    def situations(self, *targets: str) -> tuple[Situational, ...]:
        """For skills' ids, or: cha_skills, defense, saves, unarmed, melee, ranged, firearms."""
        found = self._situations
        return tuple([one for target in targets if target in found for one in found[target]])

    # Skills and attacks

    @cached_property
    def skills(self) -> list[SkillLine]:
        return skill_lines(self)

    @cached_property
    def unarmed(self) -> Attack:
        return unarmed(self)

    @cached_property
    def attacks_by_place(self) -> dict[str, list[Attack]]:
        return {line.place: attacks_of(self, line) for line in self.gear}

    @property
    def attacks(self) -> list[Attack]:
        return [self.unarmed, *(one for ways in self.attacks_by_place.values() for one in ways)]

    def values(self) -> Iterator[Value]:
        yield from (self.defense, self.flat_footed, self.reduction, self.speed)
        for line in self.skills:
            yield from line.totals
        for attack in self.attacks:
            yield from attack.values

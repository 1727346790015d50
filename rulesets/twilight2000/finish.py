"""The last rolls, once the war term is over: Initiative and rads."""

from collections.abc import Iterator, Mapping

from rulesets.core.dice import Faces, Occasion, Throw, spelled
from rulesets.core.values import Term, Value, total
from rulesets.twilight2000 import war
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.stage import Stage

OCCASION = Occasion("finish", "After the war term", "finish")
STREETWISE_TERMS = 2


def _unknown(key: str, label: str, why: str) -> Value:
    return Value(key, label, 0, "—", (Term(why, "—"),), cite(label))


class Finish(Stage):
    initiative = _unknown("initiative", "Initiative", "Rolled after the war term")
    rads = _unknown("rads", "Rads", "Rolled after the war term")

    def __init__(self, past: Past, duty: war.Duty | None, dice: Mapping[str, Faces]) -> None:
        super().__init__(OCCASION.title, "", past, dice)
        if duty is None:
            return
        throw = self.throw(OCCASION, "initiative", "Initiative", 6)
        if rolled := _initiative_roll(throw, duty):
            terms = [rolled, *self._modifiers(duty)]
            if (short := 1 - total("", "", terms, "").amount) > 0:
                terms.append(Term("Never less than 1", short))
            self.initiative = total("initiative", "Initiative", terms, cite("Initiative"))
            throw.result = f"Initiative {self.initiative.text}"
        if duty is war.CIVILIAN:
            self._civilian_rads()
        elif rolled:
            self._military_rads(2 * int(self.initiative.amount))

    def _modifiers(self, duty: war.Duty) -> Iterator[Term]:
        past = self.past
        ever = past.rules.initiative_from == "any career"
        counted = past.careers + past.reserve_careers if ever else filter(None, [past.last])
        by_modifier = {career.initiative: career.name for career in counted if career.initiative}
        yield from (Term(name, modifier) for modifier, name in by_modifier.items())
        for career in {career.id: career for career in past.careers if career.streetwise}.values():
            if past.terms_as(career) >= STREETWISE_TERMS:
                yield Term(f"Two terms or more in {career.name}", 1)
        if duty is war.CIVILIAN:
            yield Term("Stayed a civilian", -1)

    def _military_rads(self, dice: int) -> None:
        throw = self.throw(OCCASION, "rads", "rads", 6)
        throw.odds = f"{dice}D6: two for each point of Initiative"
        if rads := throw.total(dice):
            self._set_rads(throw, Term(f"{dice}D6: {spelled(throw.faces)}", rads))

    def _civilian_rads(self) -> None:
        first = self.throw(OCCASION, "rads", "rads", 6)
        second = self.throw(OCCASION, "rads_times", "the rads multiplier", 10)
        first.odds, second.odds = "1D6", "1D10, to multiply it by"
        six, ten = first.die(), second.die()
        if six and ten:
            self._set_rads(second, Term(f"1D6 × 1D10: {six} × {ten}", six * ten))

    def _set_rads(self, throw: Throw, term: Term) -> None:
        self.rads = total("rads", "Rads", [term], cite("Rads"))
        throw.result = f"{self.rads.text} rads"


def _initiative_roll(throw: Throw, duty: war.Duty) -> Term | None:
    if duty.id == war.REGULAR.id:
        throw.odds, face = "1D6", throw.die()
        return Term(f"A regular's 1D6: {face}", face) if face else None
    if duty is war.RESERVIST:
        throw.odds, face = "Half of 1D6, rounded up", throw.die()
        return Term(f"A reservist's 1D6: {face}, halved", (face + 1) // 2) if face else None
    throw.odds = "Half of 1D6, rounded down. A 1 is rolled again"
    while (face := throw.die()) == 1:
        pass
    return Term(f"1D6: {face}, halved and rounded down", face // 2) if face else None

"""The pooled allowance, and what it can buy.

Handing over a purchase hands over the allowance that paid for it too. So a member's `pooled` is
partly money and partly goods, and the members together never hold more than they were allowed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from rulesets.core.edits import act, remove
from rulesets.core.findings import Finding, Fix, error
from rulesets.core.party import Member, shares
from rulesets.core.values import Term, Value, total
from rulesets.core.wording import clipped
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment.items import EQUIPMENT
from rulesets.twilight2000.equipment.market import Market
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.party.cargo import OTHERS
from rulesets.twilight2000.party.stock import dropping

if TYPE_CHECKING:
    from rulesets.twilight2000.party.unit import Unit


def money_from(member: Member) -> int:
    """Negative if they have since taken back the price of goods that the party still has."""
    build = member.evaluation.build
    money: int = build.pooled - sum(handover.paid for handover in build.handovers)
    return money


class Pool:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.purchases = [line for pile in unit.piles for line in pile.purchases]
        sides = {member.evaluation.outfit.market for member in unit.members}
        self.markets = sorted(sides) or [Market("west", unit.rules.ignore_rarity)]

    @cached_property
    def pooled(self) -> Value:
        terms = shares(self.unit.members, lambda one: Term(one.name, money_from(one)), OTHERS)
        note = "Money from the members' allowances. Goods that they handed over are apart."
        return total("pooled", "Pooled", terms, EQUIPMENT, dollars, note)

    @cached_property
    def spent(self) -> Value:
        paid = (line for line in self.purchases if line.price.amount)
        terms = [Term(line.label, line.price.amount, line.price.unconfirmed) for line in paid]
        return total("spent", "Spent", terms, EQUIPMENT, dollars)

    @cached_property
    def left(self) -> Value:
        spent = Term("Spent", -self.spent.amount, self.spent.unconfirmed)
        terms = [Term("Pooled", self.pooled.amount), spent]
        return total("left", "Left in the pool", terms, EQUIPMENT, dollars)

    def why_not(self, entry: Stock) -> str:
        """Words that follow "It is". The party can buy what any one of its members could."""
        reasons = [market.why_not(entry) for market in self.markets]
        return " and ".join(dict.fromkeys(reasons)) if all(reasons) else ""

    def check(self) -> Iterator[Finding]:
        yield from self._check_money()
        for pile in self.unit.piles:
            paid = any(line.price.amount for line in pile.purchases)
            paid = paid or any(handover.paid for _, handover in pile.handovers)
            if pile.entry and (paid or pile.entry.barred) and (why := self.why_not(pile.entry)):
                fixes = [self.unit.fix("Put it back", *dropping(pile))] if pile.purchases else []
                yield error("stock.barred", pile.place, f"{pile.kind.name} is {why}.", *fixes)
        for member in self.unit.members:
            yield from self._check_member(member)

    def _check_money(self) -> Iterator[Finding]:
        if (over := -self.left.amount) <= 0 or not self.spent.amount:
            return
        able = (m for m in self.unit.members if m.in_hand and m.evaluation.outfit.left >= over)
        fixes = [_topping_up(member, int(over)) for member in able][:2]
        for line in sorted(self.purchases, key=lambda line: line.price.amount):
            if line.price.amount >= over:
                fixes.append(self.unit.fix(f"Put back {clipped(line.label)}", remove(line.place)))
        message = f"The party has spent {dollars(over)} more than its members have pooled."
        yield error("pool.over", "pool", message, *fixes, size=over)

    def _check_member(self, member: Member) -> Iterator[Finding]:
        """What a member can do in their own editor that would have a thing in two places."""
        build, place = member.evaluation.build, f"members.{member.id}"
        if (owed := -money_from(member)) > 0:
            message = (
                f"{member.name} has taken back {dollars(owed)} of the allowance that paid for "
                "goods which they handed over."
            )
            fixes = [_topping_up(member, owed)] * member.in_hand
            yield error("pool.withdrawn", place, message, *fixes, size=owed)
        for handover in build.handovers:
            if handover.slot and build.issue.get(handover.slot) != "gone":
                message = (
                    f"{member.name} handed over their issued {handover.name}, and still has it."
                )
                fix = Fix("Strike it from their sheet", (act("strike", member=member.id),))
                yield error(f"issue.twice.{handover.slot}", place, message, *[fix] * member.in_hand)


def _topping_up(member: Member, amount: int) -> Fix:
    pooling = act("pool", member=member.id, amount=amount)
    return Fix(f"Pool {dollars(amount)} from {clipped(member.name)}", (pooling,))

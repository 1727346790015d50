"""An agent on a mission: the budgets, what was drawn, and the sheet with all of it on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Self

from rulesets.core import pools
from rulesets.core.changes import Change
from rulesets.core.dice import Throw
from rulesets.core.edits import Edit, EditRefused, Op, arguments_of, put
from rulesets.core.evaluation import Budget
from rulesets.core.findings import Finding
from rulesets.core.lines import Block
from rulesets.core.numbers import counted
from rulesets.core.offers import Offer
from rulesets.core.play import FIELDED, Play, PlayState
from rulesets.core.values import Value
from rulesets.core.wording import listed
from rulesets.spycraft import lines, offers
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.gear import GearLine, Shelf
from rulesets.spycraft.knock_on import one_suit
from rulesets.spycraft.loadout import Loadout
from rulesets.spycraft.mission import history
from rulesets.spycraft.mission.allowance import Allowance
from rulesets.spycraft.mission.carrying import Drawn, asked_again, found, less_the_lost
from rulesets.spycraft.mission.checks import check_mission
from rulesets.spycraft.mission.ending import handing_back
from rulesets.spycraft.mission.state import State
from rulesets.spycraft.play.sheet import Sheet
from rulesets.spycraft.tables import ThreatCode


class Mission(Play[State, Agent]):
    state_type = State
    catalogues = ("mission_gear", "gadgets")

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self)

    @cached_property
    def shelves(self) -> dict[str, Shelf]:
        book = self.character.book
        return {
            "mission_gear": Shelf("mission_gear", book.gear, "BP", "item"),
            "gadgets": Shelf("gadgets", book.gadgets, "GP", "gadget"),
        }

    def _drawn(self, field: str) -> list[Drawn]:
        shelf, procures = self.shelves[field], self.character.procures
        return [Drawn(shelf, row, procures) for row in getattr(self.build, field)]

    @cached_property
    def gear(self) -> list[Drawn]:
        return self._drawn("mission_gear")

    @cached_property
    def gadgets(self) -> list[Drawn]:
        return self._drawn("gadgets")

    @property
    def waiting(self) -> list[Drawn]:
        """What has been drawn, and has not been issued."""
        return [line for line in (*self.gear, *self.gadgets) if line.status != "issued"]

    @cached_property
    def brought(self) -> list[GearLine]:
        """The personal gear that comes along."""
        left = set(map(self.character.book.gear.printed_name, self.build.left_behind))
        return [line for line in self.character.gear if line.name not in left]

    @cached_property
    def threat_code(self) -> ThreatCode | None:
        return self.character.book.threat_codes.find(self.build.threat_code)

    @cached_property
    def is_under_way(self) -> bool:
        drawn = any(row.got != "kept" for row in (*self.build.mission_gear, *self.build.gadgets))
        return bool(self.build.threat_code or self.build.mission_dice or drawn)

    @cached_property
    def allowance(self) -> Allowance:
        return Allowance(self)

    @cached_property
    def loadout(self) -> Loadout:
        """With all that is drawn, even before it is issued, so that a player can plan."""
        state, gear = self.build, [*self.brought, *self.gear, *self.gadgets]
        if state.gear_lost:
            held = [line for line in gear if line not in self.waiting]
            left = {line.place: line for line in less_the_lost(held, state)}
            gear = [left.get(line.place, line) for line in gear]
        gear += found(self.character.book, state)
        if gear == self.character.gear:
            return self.character.loadout
        return Loadout(self.character, gear, FIELDED)

    # Edits

    def over(self, character: Agent) -> Self:
        """No finding of a mission reads an agent's skills, which are what is edited most."""
        mission, old, new = super().over(character), vars(self.character.build), character.build
        changed = {name for name, value in vars(new).items() if value is not old[name]}
        if changed == {"skills"} and not character.career and mission.log is self.log:
            mission.borrow(self, {"findings": ()})
        return mission

    def expand(self, action: Op) -> Edit:
        given = arguments_of(action)
        match action.path:
            case "mission.hand_back":
                # It names its mission, so that a page that is behind cannot end the next one.
                if given.get("mission") != self.build.mission:
                    raise EditRefused("That mission has already been handed back.")
                return handing_back(self)
            case "left_behind.bring":
                name = given.get("name")
                others = [other for other in self.build.left_behind if other != name]
                return (put("left_behind", others if given.get("value") else [*others, name]),)
        return super().expand(action)

    def number_at(self, path: str) -> int:
        quantities = {f"{ln.place}.quantity": ln.quantity for ln in (*self.gear, *self.gadgets)}
        return quantities.get(path, super().number_at(path))

    def rebuilt(self, edited: State) -> Self:
        after = super().rebuilt(edited)
        if edited.mission_gear is self.build.mission_gear and edited.gadgets is self.build.gadgets:
            return after
        rows = asked_again(self.gear, after.gear), asked_again(self.gadgets, after.gadgets)
        after = super().rebuilt(
            edited.model_copy(update=dict(zip(self.shelves, rows, strict=True)))
        )
        gear = one_suit(self.gear, after.gear)
        return super().rebuilt(after.build.model_copy(update={"mission_gear": gear}))

    def reserved(self, before: Self) -> str:
        old, new = before.build, self.build
        if new.mission_gear is not old.mission_gear or new.gadgets is not old.gadgets:
            issued = {
                ln.place: ln for ln in (*before.gear, *before.gadgets) if ln.status == "issued"
            }
            for line in (*self.gear, *self.gadgets):
                was = issued.get(line.place)
                if line.status == "issued" and not (was and line.is_within(was)):
                    return "issue mission kit"
        return super().reserved(before)

    def price_words(self, after: Self) -> str:
        if after.build.mission != self.build.mission:
            return ""
        return pools.price_words(self.budgets, after.budgets)

    # As the rest of Dossier reads it

    def check(self) -> Iterator[Finding]:
        yield from check_mission(self)
        yield from super().check()

    def explain(self) -> Iterator[Value]:
        yield from self.allowance.values()
        yield from (line.cost for line in (*self.gear, *self.gadgets))
        if self.loadout is not self.character.loadout:
            yield from self.loadout.values()

    @property
    def figures(self) -> dict[str, Value]:
        return super().figures if self.is_under_way or self.build.left_behind else {}

    @property
    def budgets(self) -> tuple[Budget, ...]:
        return self.allowance.budgets

    @property
    def open_budgets(self) -> tuple[Budget, ...]:
        return self.budgets[not self.allowance.is_known :] if self.is_under_way else ()

    @property
    def finished(self) -> bool:
        return all(finding.severity == "hint" for finding in self.findings)

    @property
    def glance(self) -> tuple[Value, ...]:
        loadout = self.loadout
        return loadout.defense, loadout.reduction, loadout.speed

    @property
    def summary(self) -> str:
        code = f", {self.threat_code.name}" if self.threat_code else ""
        return f"Mission {self.build.mission}{code}"

    @property
    def pooling(self) -> str:
        return listed(lines.pooled(self).values())

    @property
    def tally(self) -> str:
        if self.build.ending or not self.is_under_way:
            return super().tally
        spending = (
            f"{one.spent.text} of {one.available.text} {one.unit}" for one in self.open_budgets
        )
        pooled = lines.pooled(self)
        said = [super().tally, f"{self.summary}: {listed(spending)}", *pooled.values()]
        return ", ".join(filter(None, said))

    @property
    def throws(self) -> list[Throw]:
        return self.allowance.throws if self.is_under_way else []

    @cached_property
    def budget_rolls(self) -> dict[int, int]:
        """What the server has rolled for the budget of each mission, by its number."""
        rolled = self.log.rolled if self.log else {}
        found = ((re.fullmatch(r"mission_(\d+)_budget/d4", key), key) for key in rolled)
        return {int(m[1]): sum(int(face) for face, _ in rolled[key]) for m, key in found if m}

    @property
    def dice_remarks(self) -> list[str]:
        """Handing back brings new dice, so a GM is shown how often it has been done."""
        rolls = sorted(self.budget_rolls.items())
        others = [str(rolled) for number, rolled in rolls if number != self.build.mission]
        missions = counted(len(others), "other mission")
        return [f"budgets of {missions} rolled {', '.join(others[-10:])}"] if others else []

    def retractions(self, before: Self) -> list[str]:
        """A player who could go back would roll for several missions, and choose among them."""
        was, now, latest = (
            before.build.mission,
            self.build.mission,
            max(self.budget_rolls, default=0),
        )
        if now < min(was, latest):
            return [f"Went back to mission {now}, with the dice of mission {latest} known"]
        if now > was + 1 and was in self.budget_rolls:
            return [f"Skipped from mission {was} to {now}, with the dice known"]
        return super().retractions(before)

    def describe(self, change: Change, before: Self) -> str:
        if self.build.mission == before.build.mission + 1 and not self.is_under_way:
            return f"Handed back the gear of mission {before.build.mission}"
        if change.path.partition(".")[0] in PlayState.model_fields:
            return super().describe(change, before)
        return history.describe(change, before, self)

    def field_at(self, path: str) -> tuple[str, str]:
        if path.partition(".")[0] in PlayState.model_fields:
            return super().field_at(path)
        return history.field_at(path, self)

    def offers(self, catalogue: str, query: str) -> list[Offer]:
        return offers.for_a_mission(self, catalogue, query)

    def blocks(self) -> list[Block]:
        return [*lines.mission_blocks(self), *super().blocks()]

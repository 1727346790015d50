"""Espionage! (Hero Games, 1983), as the rest of Dossier sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from rulesets.core.adviser.adviser import Adviser
from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.changes import Change
from rulesets.core.edits import Document, EditRefused
from rulesets.core.findings import Finding
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block
from rulesets.core.offers import Offer
from rulesets.core.ruleset import Ruleset, Section, Starter
from rulesets.core.stat_blocks import StatBlock
from rulesets.core.summary import Conversion, Summary
from rulesets.espionage import (
    conversion,
    file_form,
    history,
    house_rules,
    lines,
    offers,
    savings,
    starters,
)
from rulesets.espionage.actions import NewHunted
from rulesets.espionage.agent import Agent
from rulesets.espionage.awards import Awards
from rulesets.espionage.book import the_book
from rulesets.espionage.build import Build
from rulesets.espionage.guide import Guide
from rulesets.espionage.package_drops import Dropping
from rulesets.espionage.package_plans import Taking
from rulesets.espionage.play import InTheField
from rulesets.espionage.play.team import FieldTeam
from rulesets.espionage.rebuilds import judge, sold_back
from rulesets.espionage.stat_block import stat_block


def _ours(rules: HouseRules | None) -> house_rules.HouseRules:
    assert rules is None or isinstance(rules, house_rules.HouseRules)
    return rules or house_rules.BY_THE_BOOK


class Espionage(Ruleset[Build, Agent]):
    system = "espionage"
    title = "Espionage!"
    about = "Cold War field agents of the CIA, built with points. Hero Games, 1983."
    noun = "agent"
    sections = (
        Section("identity", "Identity", ("profile",)),
        Section("packages", "Packages", ("packages",), creation=True),
        Section("skills", "Skills", ("skills", "native_language")),
        Section("characteristics", "Characteristics", ("characteristics",)),
        Section("disadvantages", "Disadvantages", ("disadvantages",)),
        Section("balance", "Balance", ("points", "experience")),
        Section("gear", "Gear", ("gear",)),
        Section("combat", "In the field"),
        Section(
            "advancement", "Advancement", ("assigned_experience", "brownie_points", "missions")
        ),
        Section("notes", "Notes"),
    )
    review_section = "balance"
    awards = Awards
    play = InTheField
    team = FieldTeam
    open_fields = ("gear",)
    has_savings = True
    converts = True
    build_type = Build
    house_rules_type = house_rules.HouseRules

    def evaluate(self, build: Build, house_rules: HouseRules | None = None) -> Agent:
        return Agent(build, _ours(house_rules))

    def tidy(self, build: Build, house_rules: HouseRules | None = None) -> Build:
        return file_form.tidy(_ours(house_rules).book, build)

    def file_fields(self, build: Build) -> Document:
        return file_form.file_fields(build)

    def describe(self, change: Change, before: Agent, after: Agent) -> str:
        return history.describe(change, before, after)

    def rebuilds(self, settled: Agent, now: Agent) -> Iterator[Finding]:
        yield from super().rebuilds(settled, now)
        yield from sold_back(settled, now)

    def judge(self, change: Change, settled: Agent, now: Agent) -> Iterator[Finding]:
        return judge(change, settled, now)

    def field_at(self, path: str, evaluation: Agent) -> tuple[str, str]:
        return history.field_at(path, evaluation)

    def offers(self, catalogue: str, query: str, evaluation: Agent) -> list[Offer]:
        return offers.offers(evaluation, catalogue, query)

    def blocks(self, evaluation: Agent) -> list[Block]:
        return lines.blocks(evaluation)

    def stat_block(self, play: InTheField) -> StatBlock:
        return stat_block(play)

    def guide(self, evaluation: Agent) -> Guide:
        return Guide(evaluation)

    def dialog(self, name: str, answers: Mapping[str, str], evaluation: Agent) -> object:
        match name:
            case "take_package":
                return Taking(evaluation, answers)
            case "drop_package":
                return Dropping(evaluation, answers)
            case "gain_hunted":
                return NewHunted(evaluation, answers)
        raise EditRefused(f"Espionage! has no dialog “{name}”.")

    def savings(self, evaluation: Agent) -> list[Finding]:
        return savings.savings(evaluation)

    def breakpoints(self, evaluation: Agent) -> list[Breakpoint]:
        return savings.breakpoints(evaluation)

    def convert(self, summary: Summary, house_rules: HouseRules | None = None) -> Conversion:
        return conversion.convert(summary, _ours(house_rules))

    def adviser(self, evaluation: Agent) -> Adviser[Agent]:
        # Here, so that an edit never waits for its modules.
        from rulesets.espionage.adviser.adviser import AgentAdviser

        return AgentAdviser(evaluation)

    @cached_property
    def starters(self) -> tuple[Starter, ...]:
        return starters.load_starters()

    @property
    def glossary(self) -> Catalogue[Entry]:
        return the_book().glossary


RULESET = Espionage()

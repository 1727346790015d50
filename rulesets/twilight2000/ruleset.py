"""Twilight: 2000, version 2.2 (GDW, 1993), as the rest of Dossier sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from rulesets.core.adviser.adviser import Adviser
from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.changes import Change
from rulesets.core.character import Profile
from rulesets.core.edits import Document
from rulesets.core.findings import Finding
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block, Line
from rulesets.core.offers import Offer
from rulesets.core.ruleset import Ruleset, Section, Starter
from rulesets.core.stat_blocks import StatBlock
from rulesets.core.summary import Summary
from rulesets.twilight2000 import file_form, history, house_rules, lines, starters
from rulesets.twilight2000.advancement.build import Earnings
from rulesets.twilight2000.advancement.history import is_growth
from rulesets.twilight2000.awards import Awards
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.equipment.build import Belongings
from rulesets.twilight2000.guide import Guide
from rulesets.twilight2000.paper import Paper
from rulesets.twilight2000.party.unit import Unit
from rulesets.twilight2000.party.unpaid import unpaid
from rulesets.twilight2000.planning import Planning
from rulesets.twilight2000.play.play import Play
from rulesets.twilight2000.play.team import Team
from rulesets.twilight2000.prospects import Choosing
from rulesets.twilight2000.revising import Revising
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.stat_block import stat_block
from rulesets.twilight2000.summary import summary_of
from rulesets.twilight2000.tabletops import TABLETOPS


def _ours(rules: HouseRules | None) -> house_rules.HouseRules:
    assert rules is None or isinstance(rules, house_rules.HouseRules)
    return rules or house_rules.BY_THE_BOOK


class Twilight2000(Ruleset[Build, Soldier]):
    system = "twilight2000"
    title = "Twilight: 2000"
    about = "Survivors of the Third World War, built by living their lives. GDW, version 2.2."
    noun = "character"
    alias = "nickname"
    sections = (
        Section("identity", "Identity", ("profile", "nationality", "native_language", "gender")),
        Section("youth", "Youth", ("attributes", "top_up", "rolled", "background"), creation=True),
        Section("life", "Life path", ("terms", "dice", "finish"), creation=True),
        Section("sheet", "The result", ("skills", "contact_names", "contacts")),
        Section("gear", "Equipment", tuple(Belongings.model_fields)),
        Section("advancement", "Advancement", tuple(Earnings.model_fields)),
        Section("notes", "Notes"),
    )
    review_section = "sheet"
    awards = Awards
    open_fields = ("birthday",)
    approval_free = ("contact_names", *Belongings.model_fields)
    approval_free_words = "equipment and contacts' names"
    panel = "twilight2000/editor/panel.html"
    party = Unit
    play = Play
    tabletops = tuple(TABLETOPS)
    team = Team
    travels = True
    build_type = Build
    house_rules_type = house_rules.HouseRules

    def evaluate(self, build: Build, house_rules: HouseRules | None = None) -> Soldier:
        return Soldier(build, _ours(house_rules))

    def tidy(self, build: Build, house_rules: HouseRules | None = None) -> Build:
        return file_form.tidy(_ours(house_rules), build)

    def file_fields(self, build: Build) -> Document:
        return file_form.file_fields(build)

    def describe(self, change: Change, before: Soldier, after: Soldier) -> str:
        return history.describe(change, before, after)

    def field_at(self, path: str, evaluation: Soldier) -> tuple[str, str]:
        return history.field_at(path, evaluation)

    def offers(self, catalogue: str, query: str, evaluation: Soldier) -> list[Offer]:
        return evaluation.outfit.offers(catalogue, query)

    def blocks(self, evaluation: Soldier) -> list[Block]:
        return lines.blocks(evaluation)

    def stat_block(self, play: Play) -> StatBlock:
        return stat_block(play)

    def for_tabletop(self, tabletop: str, profile: Profile, play: Play) -> Document:
        return TABLETOPS[tabletop](profile, play)

    def judge(self, change: Change, settled: Soldier, now: Soldier) -> Iterator[Finding]:
        if not is_growth(change, settled, now):
            yield from super().judge(change, settled, now)

    def unpaid(self, evaluation: Soldier) -> list[Line]:
        return unpaid(evaluation.outfit)

    def guide(self, evaluation: Soldier) -> Guide:
        return Guide(evaluation)

    def paper(self, evaluation: Soldier) -> Paper:
        """What the printed sheet's templates need."""
        return Paper(evaluation)

    def dialog(self, name: str, answers: Mapping[str, str], evaluation: Soldier) -> object:
        match name:
            case "choose_career":
                return Choosing(evaluation, answers)
            case "plan_life":
                return Planning(evaluation, answers)
            case "change_term":
                return Revising(evaluation, answers)
        return evaluation.outfit.dialog(name, answers)

    def summary(self, profile: Profile, evaluation: Soldier) -> Summary:
        return summary_of(profile, evaluation)

    def adviser(self, evaluation: Soldier) -> Adviser[Soldier]:
        from rulesets.twilight2000.adviser import Recruiter

        return Recruiter(evaluation)

    @cached_property
    def starters(self) -> tuple[Starter, ...]:
        return starters.load_starters()

    @property
    def glossary(self) -> Catalogue[Entry]:
        return the_book().glossary


RULESET = Twilight2000()

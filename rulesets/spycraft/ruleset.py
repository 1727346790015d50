"""The d20 espionage game (AEG, 2001), as the rest of Dossier sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from rulesets.core.adviser.adviser import Adviser
from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.changes import Change
from rulesets.core.character import Profile
from rulesets.core.edits import Document, EditRefused
from rulesets.core.findings import Finding
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block
from rulesets.core.offers import Offer
from rulesets.core.ruleset import Ruleset, Section, Starter
from rulesets.core.stat_blocks import StatBlock
from rulesets.core.summary import Summary
from rulesets.spycraft import file_form, history, house_rules, licence, lines, offers
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.awards import Awards
from rulesets.spycraft.book import TITLE, the_book
from rulesets.spycraft.build import Build
from rulesets.spycraft.feat_dialog import OpeningFeat
from rulesets.spycraft.guide import Guide
from rulesets.spycraft.levels.rebuilds import finishes_a_level, reordered
from rulesets.spycraft.mission.mission import Mission
from rulesets.spycraft.mission.state import State
from rulesets.spycraft.paper import Paper
from rulesets.spycraft.play.team import Team
from rulesets.spycraft.starters import load_starters
from rulesets.spycraft.stat_block import stat_block
from rulesets.spycraft.summary import summary_of


def _ours(rules: HouseRules | None) -> house_rules.HouseRules:
    assert rules is None or isinstance(rules, house_rules.HouseRules)
    return rules or house_rules.BY_THE_BOOK


class Spycraft(Ruleset[Build, Agent]):
    system = "spycraft"
    title = TITLE
    about = "Superspies with gadgets, built from a department and a class. AEG, 2001."
    noun = "agent"
    sections = (
        Section("identity", "Identity", ("profile", "nationality")),
        Section("department", "Department", ("department", "raised", "lowered"), creation=True),
        Section("class", "Class", ("class",), creation=True),
        Section(
            "abilities",
            "Abilities",
            ("abilities", "set_aside", "method", "dice", "rerolls"),
            pool="Ability points",
            creation=True,
        ),
        Section(
            "skills",
            "Skills",
            ("skills", "class_skills", "favored_skill", "languages"),
            pool="Skill points",
            creation=True,
        ),
        Section("feats", "Feats", ("feats",), creation=True),
        Section("gear", "Gear", ("gear",), pool="Personal budget"),
        Section("record", "Record"),
        Section(
            "mission", "Mission", tuple(State.model_fields), in_play=True, pool="Mission budget"
        ),
        Section("advancement", "Advancement", ("experience", "advances", "vitality_dice")),
        Section("notes", "Notes"),
    )
    review_section = "record"
    awards = Awards
    open_fields = ("gear", "nationality")
    panel = "editor/pools.html"
    play = Mission
    team = Team
    notice = licence.NOTICE
    travels = True
    build_type = Build
    house_rules_type = house_rules.HouseRules

    def evaluate(self, build: Build, house_rules: HouseRules | None = None) -> Agent:
        return Agent(build, _ours(house_rules))

    def tidy(self, build: Build, house_rules: HouseRules | None = None) -> Build:
        return file_form.tidy(_ours(house_rules).book, build)

    def tidy_play(self, state: State, house_rules: HouseRules | None) -> State:
        return file_form.tidy_state(_ours(house_rules).book, state)

    def file_fields(self, build: Build) -> Document:
        return file_form.file_fields(build)

    def describe(self, change: Change, before: Agent, after: Agent) -> str:
        return history.describe(change, before, after)

    def field_at(self, path: str, evaluation: Agent) -> tuple[str, str]:
        return history.field_at(path, evaluation)

    def rebuilds(self, settled: Agent, now: Agent) -> Iterator[Finding]:
        yield from super().rebuilds(settled, now)
        yield from reordered(settled, now)

    def judge(self, change: Change, settled: Agent, now: Agent) -> Iterator[Finding]:
        """A new level brings its die, and what was left unchosen can still be chosen."""
        if not finishes_a_level(change):
            yield from super().judge(change, settled, now)

    def offers(self, catalogue: str, query: str, evaluation: Agent) -> list[Offer]:
        return offers.offers(evaluation, catalogue, query)

    def blocks(self, evaluation: Agent) -> list[Block]:
        return lines.blocks(evaluation)

    def stat_block(self, mission: Mission) -> StatBlock:
        return stat_block(mission)

    def paper(self, mission: Mission) -> Paper:
        """For the templates of the printed sheet."""
        return Paper(mission)

    def guide(self, evaluation: Agent) -> Guide:
        return Guide(evaluation)

    def dialog(self, name: str, answers: Mapping[str, str], evaluation: Agent) -> OpeningFeat:
        if name != "open_feat":
            raise EditRefused("There is no such dialog.")
        return OpeningFeat(evaluation.recruit, answers)

    def licence(self) -> str:
        return licence.full_text()

    def summary(self, profile: Profile, evaluation: Agent) -> Summary:
        return summary_of(profile, evaluation)

    def adviser(self, evaluation: Agent) -> Adviser[Agent]:
        # Here, so that no edit waits for it to load.
        from rulesets.spycraft import adviser

        return adviser.Adviser(evaluation)

    @cached_property
    def starters(self) -> tuple[Starter, ...]:
        return load_starters()

    @property
    def glossary(self) -> Catalogue[Entry]:
        return the_book().glossary


RULESET = Spycraft()

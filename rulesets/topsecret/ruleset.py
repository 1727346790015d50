"""Top Secret: New World Order (TSR, 2017), as the rest of Dossier sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from rulesets.core import files
from rulesets.core.adviser.adviser import Adviser
from rulesets.core.catalogue import Catalogue, Entry, load_yaml
from rulesets.core.changes import Change
from rulesets.core.edits import Document, EditRefused
from rulesets.core.findings import Finding
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block
from rulesets.core.offers import Offer
from rulesets.core.rebuilds import rebuild
from rulesets.core.ruleset import Ruleset, Section, Starter
from rulesets.core.stat_blocks import StatBlock
from rulesets.topsecret import file_form, history, house_rules, lines, offers, rebuilds
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.awards import Awards
from rulesets.topsecret.book import DATA, TITLE, the_book
from rulesets.topsecret.build import Build
from rulesets.topsecret.explorer import Explorer
from rulesets.topsecret.guide import Guide
from rulesets.topsecret.ideas import roles
from rulesets.topsecret.play.sheet import Play
from rulesets.topsecret.play.team import Team
from rulesets.topsecret.stat_block import stat_block


def _ours(rules: HouseRules | None) -> house_rules.HouseRules:
    assert rules is None or isinstance(rules, house_rules.HouseRules)
    return rules or house_rules.DEFAULTS


class TopSecret(Ruleset[Build, Agent]):
    system = "topsecret"
    title = TITLE
    about = "Modern spies rated in dice, who roll three to reach 13. TSR, 2017."
    noun = "agent"
    sections = (
        Section("identity", "Identity", ("profile", "nationality")),
        Section("attributes", "Attributes", ("attributes", "method", "dice"), creation=True),
        Section("tradecrafts", "Tradecrafts", ("tradecrafts", "weak_tradecraft"), creation=True),
        Section("skills", "Skills", ("skills",), pool="Skills", creation=True),
        Section(
            "background",
            "Background",
            ("background", "impairments", "languages", "clearance", "reputation", "phobia"),
            pool="Languages",
            creation=True,
        ),
        Section("assets", "Assets", ("assets", "contacts")),
        Section("odds", "Odds"),
        Section("record", "Record", ("action_points", "movement")),
        Section(
            "advancement",
            "Advancement",
            ("experience", "clearance_steps", "reputation_steps", "raises"),
            pool="Mission points",
        ),
        Section("notes", "Notes"),
    )
    review_section = "record"
    awards = Awards
    play = Play
    team = Team
    gm_only = ("clearance", "reputation")
    # The last two are copied from the rulebook, and so change as an agent's dice do.
    open_fields = ("assets", "contacts", "action_points", "movement")
    panel = "editor/pools.html"
    proviso = "under these settings"
    build_type = Build
    house_rules_type = house_rules.HouseRules

    def evaluate(self, build: Build, house_rules: HouseRules | None = None) -> Agent:
        return Agent(build, _ours(house_rules))

    def tidy(self, build: Build, house_rules: HouseRules | None = None) -> Build:
        return file_form.tidy(_ours(house_rules).book, build)

    def file_fields(self, build: Build) -> Document:
        return files.file_fields(build)

    def describe(self, change: Change, before: Agent, after: Agent) -> str:
        return history.describe(change, before, after)

    def field_at(self, path: str, evaluation: Agent) -> tuple[str, str]:
        return history.field_at(path, evaluation)

    def rebuilds(self, settled: Agent, now: Agent) -> Iterator[Finding]:
        yield from super().rebuilds(settled, now)
        yield from rebuilds.overspending(settled, now)

    def judge(self, change: Change, settled: Agent, now: Agent) -> Iterator[Finding]:
        if not rebuilds.is_advance(change):
            did = self.describe(change, settled, now)
            yield rebuild(change, did, *rebuilds.ways_to_pay(change))

    def offers(self, catalogue: str, query: str, evaluation: Agent) -> list[Offer]:
        return offers.offers(evaluation, catalogue, query)

    def blocks(self, evaluation: Agent) -> list[Block]:
        return lines.blocks(evaluation)

    def stat_block(self, play: Play) -> StatBlock:
        return stat_block(play)

    def guide(self, evaluation: Agent) -> Guide:
        return Guide(evaluation)

    def dialog(self, name: str, answers: Mapping[str, str], evaluation: Agent) -> Explorer:
        if name != "odds":
            raise EditRefused("There is no such dialog.")
        return Explorer(evaluation, answers)

    def adviser(self, evaluation: Agent) -> Adviser[Agent]:
        # Here, so that no edit waits for it to load.
        from rulesets.topsecret import adviser

        return adviser.Adviser(evaluation)

    @cached_property
    def starters(self) -> tuple[Starter, ...]:
        paths = ((role, DATA / "starters" / f"{role.id}.yaml") for role in roles())
        return tuple(
            Starter(role.id, role.name, role.about, load_yaml(path))
            for role, path in paths
            if path.exists()
        )

    @property
    def glossary(self) -> Catalogue[Entry]:
        return the_book().glossary


RULESET = TopSecret()

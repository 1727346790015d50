"""Classic Unisystem as Conspiracy X 2.0 has it, as the rest of Dossier sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NoReturn

from rulesets.core.adviser.adviser import Adviser
from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.catalogue import Catalogue, Entry, load_yaml
from rulesets.core.changes import Change
from rulesets.core.character import Profile
from rulesets.core.edits import Document, EditRefused
from rulesets.core.findings import Finding
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block
from rulesets.core.offers import Offer
from rulesets.core.ruleset import Ruleset, Section, Starter
from rulesets.core.stat_blocks import StatBlock
from rulesets.unisystem import file_form, history, house_rules, lines, offers, savings
from rulesets.unisystem.advancement import offers as later
from rulesets.unisystem.awards import Awards
from rulesets.unisystem.book import DATA, the_book
from rulesets.unisystem.build import Build
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.guide import Guide
from rulesets.unisystem.play import InPlay
from rulesets.unisystem.play.team import Cell
from rulesets.unisystem.stat_block import stat_block
from rulesets.unisystem.tabletops import TABLETOPS


def _ours(rules: HouseRules | None) -> house_rules.HouseRules:
    assert rules is None or isinstance(rules, house_rules.HouseRules)
    return rules or house_rules.BY_THE_BOOK


class Unisystem(Ruleset[Build, CastMember]):
    system = "unisystem"
    title = "Classic Unisystem"
    about = "Agents and psychics in a secret war, built from pools of points. Conspiracy X 2.0."
    noun = "Cast Member"
    sections = (
        Section("identity", "Identity", ("profile", "profession")),
        Section("type", "Type", ("type",), creation=True),
        Section(
            "attributes", "Attributes", ("attributes",), pool="Attribute points", creation=True
        ),
        Section(
            "qualities",
            "Qualities",
            ("qualities", "pulling_strings"),
            pool="Quality points",
            creation=True,
        ),
        Section("drawbacks", "Drawbacks", ("drawbacks",), pool="Drawback points", creation=True),
        Section(
            "skills", "Skills", ("skills", "native_language"), pool="Skill points", creation=True
        ),
        Section(
            "moves",
            "Martial Arts",
            ("core_moves", "moves", "combos"),
            pool="Move points",
            creation=True,
        ),
        Section("powers", "Powers", ("powers",), pool="Power points", creation=True),
        Section("gear", "Gear", ("gear", "tools")),
        Section("record", "Record"),
        Section(
            "advancement", "Advancement", ("experience", "training", "advances"), pool="Experience"
        ),
        Section("notes", "Notes"),
    )
    review_section = "record"
    awards = Awards
    play = InPlay
    tabletops = tuple(TABLETOPS)
    team = Cell
    open_fields = ("gear", "tools")
    proviso = "under these settings"
    panel = "editor/pools.html"
    has_savings = True
    build_type = Build
    house_rules_type = house_rules.HouseRules

    def evaluate(self, build: Build, house_rules: HouseRules | None = None) -> CastMember:
        return CastMember(build, _ours(house_rules))

    def tidy(self, build: Build, house_rules: HouseRules | None = None) -> Build:
        return file_form.tidy(_ours(house_rules).book, build)

    def file_fields(self, build: Build) -> Document:
        return file_form.file_fields(build)

    def describe(self, change: Change, before: CastMember, after: CastMember) -> str:
        return history.describe(change, before, after)

    def field_at(self, path: str, evaluation: CastMember) -> tuple[str, str]:
        return history.field_at(path, evaluation)

    def judge(self, change: Change, settled: CastMember, now: CastMember) -> Iterator[Finding]:
        """The story behind an advance can always be told better."""
        if not (change.path.startswith("advances.") and change.path.endswith(".reason")):
            yield from super().judge(change, settled, now)

    def offers(self, catalogue: str, query: str, evaluation: CastMember) -> list[Offer]:
        if catalogue.startswith(later.NEW):
            return later.offers(evaluation, catalogue, query)
        return offers.offers(evaluation, catalogue, query)

    def blocks(self, evaluation: CastMember) -> list[Block]:
        return lines.blocks(evaluation)

    def stat_block(self, play: InPlay) -> StatBlock:
        return stat_block(play)

    def for_tabletop(self, tabletop: str, profile: Profile, play: InPlay) -> Document:
        return TABLETOPS[tabletop](profile, play)

    def guide(self, evaluation: CastMember) -> Guide:
        return Guide(evaluation)

    def dialog(self, name: str, answers: Mapping[str, str], evaluation: CastMember) -> NoReturn:
        raise EditRefused("There is no such dialog.")

    def savings(self, evaluation: CastMember) -> list[Finding]:
        return savings.savings(evaluation)

    def breakpoints(self, evaluation: CastMember) -> list[Breakpoint]:
        return savings.breakpoints(evaluation)

    def adviser(self, evaluation: CastMember) -> Adviser[CastMember]:
        from rulesets.unisystem.adviser.adviser import CastAdviser

        return CastAdviser(evaluation)

    @cached_property
    def starters(self) -> tuple[Starter, ...]:
        folder = DATA / "starters"
        return tuple(
            Starter(name, row["role"], row["about"], load_yaml(folder / f"{name}.yaml"))
            for name, row in load_yaml(folder / "index.yaml").items()
        )

    @property
    def glossary(self) -> Catalogue[Entry]:
        return the_book().glossary


RULESET = Unisystem()

"""What a game gives to the rest of Dossier."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rulesets.core.adviser.adviser import Adviser
from rulesets.core.adviser.generating import any_brief, generated
from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.awards import AnyAwards
from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.changes import Change
from rulesets.core.character import B, Character, Profile
from rulesets.core.dice_log import DiceLog
from rulesets.core.edits import Document
from rulesets.core.evaluation import Evaluation, validated
from rulesets.core.findings import Finding
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block, Line
from rulesets.core.offers import Offer
from rulesets.core.party import AnyParty
from rulesets.core.play import AnyPlay, Play
from rulesets.core.play.team import AnyTeam, Team
from rulesets.core.problems import model_within
from rulesets.core.rebuilds import changes_since, rebuild
from rulesets.core.stat_blocks import StatBlock
from rulesets.core.summary import Conversion, Summary

E = TypeVar("E", bound=Evaluation[Any])


class Section(NamedTuple):
    """One step of the editor. `places` are the top-level paths whose findings belong to it."""

    id: str
    title: str
    places: tuple[str, ...] = ()
    # Whether it edits the play state rather than the build.
    in_play: bool = False
    # Where there are several budgets: the label of the one to keep in view on a phone.
    pool: str = ""
    # Whether it is only about creation, which an approval closes.
    creation: bool = False


class Starter(NamedTuple):
    """A legal character to begin from. `file` holds a character file's data."""

    id: str
    role: str
    about: str
    file: Document


class Ruleset(ABC, Generic[B, E]):
    system: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]
    # What the game calls a character: an agent, a soldier.
    noun: ClassVar[str]
    # And what it calls the profile's `code_name`.
    alias: ClassVar[str] = "code name"
    # In the order of the book's checklist. Each has a template, <system>/editor/<id>.html.
    sections: ClassVar[tuple[Section, ...]]
    # The id of the section that lists every finding.
    review_section: ClassVar[str]
    # The id of the section where experience is spent.
    advancement_section: ClassVar[str] = "advancement"
    awards: ClassVar[type[AnyAwards]]
    # Besides the balances of awards: the fields of the build that only a GM may change, once a
    # campaign has approved it.
    gm_only: ClassVar[tuple[str, ...]] = ()
    # The fields of the build, such as its gear, that are no creation choices: they may change in
    # any way after an approval, though the change needs another.
    open_fields: ClassVar[tuple[str, ...]] = ()
    # The fields of the build that an approved character can change without a new approval.
    # Every line and finding that depends on one has its place within one.
    approval_free: ClassVar[tuple[str, ...]] = ()
    # The same, as a player would put it.
    approval_free_words: ClassVar[str] = ""
    # The template for the editor's side panel.
    panel: ClassVar[str] = "editor/panel.html"
    # For a game whose campaigns have a party sheet.
    party: ClassVar[type[AnyParty] | None] = None
    play: ClassVar[type[AnyPlay]] = Play
    team: ClassVar[type[AnyTeam]] = Team
    # The virtual tabletops that have a sheet for it: "roll20", "foundry".
    tabletops: ClassVar[tuple[str, ...]] = ()
    # Whether the adviser looks for cheaper builds, with `savings` and `breakpoints`.
    has_savings: ClassVar[bool] = False
    # Whether its characters can be carried to another game, with `summary`.
    travels: ClassVar[bool] = False
    # Whether it has rules for taking such characters in, with `convert`.
    converts: ClassVar[bool] = False
    # For a game whose licence asks for one: a short notice, shown wherever its rules are.
    notice: ClassVar[str] = ""
    # For a game whose rules we could not all confirm: what follows "legal" wherever that is said.
    proviso: ClassVar[str] = ""
    build_type: type[B]
    house_rules_type: type[HouseRules]

    @abstractmethod
    def evaluate(self, build: B, house_rules: HouseRules | None = None) -> E:
        """Pure: no database, clock, network or random numbers."""

    @abstractmethod
    def tidy(self, build: B, house_rules: HouseRules | None = None) -> B:
        """A build read from a file, with the catalogue's own spelling of each name."""

    @abstractmethod
    def file_fields(self, build: B) -> Document:
        """The build's part of a character file."""

    @abstractmethod
    def describe(self, change: Change, before: E, after: E) -> str:
        """A change to the build in a player's words: 'Bought Stealth'."""

    @abstractmethod
    def field_at(self, path: str, evaluation: E) -> tuple[str, str]:
        """A field of the build as a player would name it, and its present value."""

    @abstractmethod
    def offers(self, catalogue: str, query: str, evaluation: E) -> list[Offer]:
        """What a search of one of the game's catalogues finds, priced for this character."""

    @abstractmethod
    def blocks(self, evaluation: E) -> list[Block]:
        """The whole character as lines to read, compare and comment on."""

    @abstractmethod
    def guide(self, evaluation: E) -> object:
        """Whatever else the game's own editor templates need, as `page.guide`."""

    @abstractmethod
    def dialog(self, name: str, answers: Mapping[str, str], evaluation: E) -> object:
        """What <system>/dialogs/<name>.html shows. Raises EditRefused if there is no such thing."""

    @abstractmethod
    def adviser(self, evaluation: E) -> Adviser[E]:
        """What finishes a character of this game."""

    @property
    @abstractmethod
    def starters(self) -> tuple[Starter, ...]: ...

    @property
    @abstractmethod
    def glossary(self) -> Catalogue[Entry]:
        """The game's terms, each explained in a line."""

    def blank_adviser(self, house_rules: HouseRules | None = None) -> Adviser[E]:
        blank = self.evaluate(self.build_type(), house_rules)
        blank.log = DiceLog({})
        return self.adviser(blank)

    def generate(self, seed: int, house_rules: HouseRules | None = None) -> Character[B]:
        """A complete character, legal if house rules allow. A seed always gives the same one."""
        return generated(self, any_brief(seed), house_rules)

    def savings(self, evaluation: E) -> list[Finding]:
        """Hints at builds that are as good and cheaper. It is a search, so no edit waits for it."""
        return []

    def breakpoints(self, evaluation: E) -> list[Breakpoint]:
        return []

    def summary(self, profile: Profile, evaluation: E) -> Summary:
        raise NotImplementedError

    def convert(self, summary: Summary, house_rules: HouseRules | None = None) -> Conversion:
        raise NotImplementedError

    def rebuilds(self, settled: E, now: E) -> Iterator[Finding]:
        """An error for each creation choice that has changed since `settled` was approved."""
        free = {*self.balances, *self.gm_only, *self.open_fields, *self.approval_free}
        for change in changes_since(settled.document, now.document):
            if change.path.partition(".")[0] not in free:
                yield from self.judge(change, settled, now)

    def judge(self, change: Change, settled: E, now: E) -> Iterator[Finding]:
        """Nothing if a change since the approval is an advance, such as a new `advances` row."""
        steps = change.path.split(".")
        if not (steps[0] == "advances" and len(steps) == 2 and change.before is None):
            yield rebuild(change, self.describe(change, settled, now))

    def unpaid(self, evaluation: E) -> list[Line]:
        """What the player has marked as costing nothing. It needs no approval, so a GM is shown."""
        return []

    def stat_block(self, play: Any) -> StatBlock:
        """`play` is the game's own Play. A game does better than this with a block of its own."""
        figures = [(value.label, value.text) for value in play.glance]
        skills = [f"{talent.label} {talent.figure}" for talent in play.sheet.skills]
        return StatBlock(figures, [("Skills", skills)])

    def for_tabletop(self, tabletop: str, profile: Profile, play: Any) -> Document:
        """What one of `tabletops` imports."""
        raise NotImplementedError

    def licence(self) -> str:
        """The licence that `notice` refers to, in full. A blank line ends a paragraph."""
        return ""

    @property
    def legal_words(self) -> str:
        return f"legal {self.proviso}".strip()

    def blank(self) -> Character[B]:
        return Character(self.system, Profile(name=""), self.build_type())

    def load(
        self, document: Document, house_rules: HouseRules | None = None, log: DiceLog | None = None
    ) -> Character[B]:
        """A character from its stored form."""
        rest = dict(document)
        profile = validated(Profile, rest.pop("profile"))
        state = {name: rest.pop(name) for name in self.play_fields if name in rest}
        play = validated(self.play.state_type, state)
        build = validated(self.build_type, rest)
        return Character(self.system, profile, build, house_rules, log, play)

    def tidy_play(self, state: Any, house_rules: HouseRules | None) -> Any:
        """As `tidy`, for a game whose play state names entries of its catalogues."""
        return state

    def tidied(self, character: Character[B]) -> Character[B]:
        """Its build and its play, with the catalogue's own spelling of each name."""
        rules, state = character.house_rules, character.play
        play = state and self.tidy_play(state, rules)
        return replace(character, build=self.tidy(character.build, rules), play=play)

    @cached_property
    def play_fields(self) -> tuple[str, ...]:
        return tuple(self.play.state_type.model_fields)

    @cached_property
    def balances(self) -> tuple[str, ...]:
        """The fields of the build that awards add to."""
        return tuple(pool.field for pool in self.awards.pools)

    def in_play(self, place: str) -> bool:
        """For a path, or the place of a line or a finding."""
        return place.partition(".")[0] in self.play_fields

    @cached_property
    def ordered_lists(self) -> frozenset[str]:
        """The build's lists whose entries are known by their places."""
        fields = self.build_type.model_fields.items()
        models = ((name, model_within(field.annotation)) for name, field in fields)
        return frozenset(name for name, model in models if getattr(model, "in_order", False))

    def section_of(self, place: str) -> Section:
        return self._sections_by_place.get(place.partition(".")[0], self.sections[0])

    @cached_property
    def _sections_by_place(self) -> dict[str, Section]:
        return {place: section for section in self.sections for place in section.places}


AnyRuleset = Ruleset[Any, Any]

"""A Twilight: 2000 character, found by living the build's life again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Self, TypeVar

from rulesets.core.dice import Throw
from rulesets.core.edits import Edit, Op
from rulesets.core.evaluation import Budget, Evaluation
from rulesets.core.findings import Finding, next_step
from rulesets.core.numbers import Number, counted
from rulesets.core.rolling import check_dice
from rulesets.core.values import Value
from rulesets.twilight2000 import actions, assets, controls, derived, locks, origin
from rulesets.twilight2000.advancement import accounts
from rulesets.twilight2000.advancement.since import Since, Step
from rulesets.twilight2000.assets import SkillLine
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.equipment.build import Belongings
from rulesets.twilight2000.equipment.outfit import Outfit
from rulesets.twilight2000.file_form import tidy
from rulesets.twilight2000.finish import Finish
from rulesets.twilight2000.house_rules import BY_THE_BOOK, HouseRules
from rulesets.twilight2000.origin import Origin
from rulesets.twilight2000.past import age_after
from rulesets.twilight2000.stage import Stage
from rulesets.twilight2000.tables import ATTRIBUTES, Attribute
from rulesets.twilight2000.term import live
from rulesets.twilight2000.term.chapter import Chapter, Contact

T = TypeVar("T")

_BELONGINGS = tuple(Belongings.model_fields)
_UNMADE = (".unchosen", ".unspent")


class Soldier(Evaluation[Build]):
    def __init__(
        self, build: Build, house_rules: HouseRules = BY_THE_BOOK, earlier: Soldier | None = None
    ) -> None:
        """`earlier` lends the years that an edit to it has left as they were."""
        super().__init__(build)
        self.house_rules, self.book = house_rules, house_rules.book
        same_youth = earlier and earlier._has_youth_of(build)
        self.origin: Origin = (
            earlier.origin if earlier and same_youth else Origin(build, house_rules)
        )

        self.chapters: list[Chapter] = []
        self.past = self.origin.past
        lived = iter(earlier.chapters if earlier else ())
        for number, row in enumerate(build.terms, 1):
            chapter = next(lived, None)
            same = chapter and chapter.before is self.past and chapter.row is row
            if not (chapter and same and chapter.met_same_dice(build.dice)):
                old, chapter = chapter, live(self.past, row, number, build.dice)
                chapter.keep_telling_of(old)
            self.chapters.append(chapter)
            self.past = chapter.past

        # The kind of war term, once it has been lived.
        self.duty = next((chapter.duty for chapter in self.chapters if chapter.duty), None)
        self.finish = Finish(self.past, self.duty, build.dice)
        self.stages: tuple[Stage, ...] = (self.origin, *self.chapters, self.finish)
        # Most edits are to a character who has not been played, and need none of this.
        self.played = bool(build.advances or build.birthdays or build.skill_points)
        if self.played:
            self.past = self.since.past

    @cached_property
    def since(self) -> Since:
        return Since(self.finish.past, int(self.finish.initiative.amount), self.build)

    @property
    def lifetime(self) -> tuple[Stage, ...]:
        """The stages of creation, and then the years of play."""
        return (*self.stages, self.since) if self.played else self.stages

    @property
    def steps(self) -> Sequence[Step]:
        return self.since.steps if self.played else ()

    def steps_in(self, name: str) -> list[Step]:
        return [step for step in self.steps if step.name == name]

    @cached_property
    def _kept(self) -> dict[str, tuple[object, Any]]:
        return {}

    def kept(self, what: str, given: object, make: Callable[[], T]) -> T:
        """For the play sheet: made again only when `given` differs from the last tap's."""
        if what not in self._kept or self._kept[what][0] != given:
            self._kept[what] = given, make()
        return self._kept[what][1]  # type: ignore[no-any-return]

    def _has_youth_of(self, build: Build) -> bool:
        same = (getattr(build, field) == getattr(self.build, field) for field in origin.FIELDS)
        return all(same) and self.origin.met_same_dice(build.dice)

    # The sheet

    def score(self, attribute: Attribute) -> int:
        return self.past.scores[attribute]

    def level(self, skill: str) -> int | None:
        """By printed name. None is no skill at all, which is worse than level 0."""
        return assets.usable_level(self.past.skills, skill)

    @cached_property
    def attributes(self) -> tuple[Value, ...]:
        return tuple(derived.attribute(self, name) for name in ATTRIBUTES)

    @cached_property
    def skills(self) -> tuple[SkillLine, ...]:
        return assets.skill_lines(self.past)

    @cached_property
    def guessed_skills(self) -> set[str]:
        """Those with a level that rests on an unconfirmed figure."""
        doubted = (a.skill for stage in self.stages for a in stage.awards if a.unconfirmed)
        return {name for skill in doubted for name in (skill.name, *skill.siblings)}

    @property
    def contacts(self) -> list[Contact]:
        return [contact for chapter in self.chapters for contact in chapter.contacts]

    @property
    def age(self) -> int:
        return age_after(self.past.terms) + self.build.birthdays

    initiative = cached_property(accounts.initiative)
    rads = cached_property(accounts.rads)
    rank = cached_property(derived.rank)
    body = cached_property(derived.body)
    weight = cached_property(derived.weight)
    load = cached_property(derived.load)
    throw_range = cached_property(derived.throw_range)
    unarmed_damage = cached_property(derived.unarmed_damage)
    allowance = cached_property(derived.allowance)

    @cached_property
    def outfit(self) -> Outfit:
        return Outfit(self)

    def chapter_at(self, row: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters if chapter.row.row == row), None)

    def until(self, chapter: Chapter) -> Self:
        """As the character was at the end of that term."""
        then = {"terms": self.build.terms[: chapter.number], "advances": (), "birthdays": 0}
        return type(self)(self.build.model_copy(update=then), self.house_rules, self)

    # What every game provides

    def check(self) -> Iterator[Finding]:
        for stage in self.lifetime:
            yield from stage.findings
        yield from check_dice(self, self.house_rules.server_dice)
        if not self.past.over and all(chapter.rolled for chapter in self.chapters):
            step = "the war term" if self.past.at_war else f"term {self.past.terms + 1}"
            message = f"The life path is unfinished: {step} is next."
            yield next_step("life.unfinished", "terms", message)
        yield from assets.check_skills(self.past)
        yield from self.outfit.check()

    def explain(self) -> Iterator[Value]:
        yield from (*self.attributes, *derived.life(self), self.rank, self.initiative, self.rads)
        yield from (part.capacity for part in self.body)
        yield from (self.weight, self.load, self.throw_range, self.unarmed_damage, self.allowance)
        yield from assets.skill_values(self)
        yield from self.outfit.explain()
        yield from accounts.values(self)

    @property
    def budgets(self) -> tuple[Budget, ...]:
        spent = self.outfit.spent
        return (Budget("Allowance", spent, self.allowance, (spent,)),)

    @property
    def glance(self) -> tuple[Value, ...]:
        return self.initiative, self.load, self.rads

    @property
    def summary(self) -> str:
        past = self.past
        career = past.last.name.partition(" (")[0] if past.last else ""
        rank = past.rank_title.partition(" (")[0] if past.on_duty else ""
        return ", ".join(filter(None, (past.nationality.name, rank, career)))

    @property
    def tally(self) -> str:
        return f"{counted(self.past.terms, 'term')}{'' if self.past.over else ' so far'}"

    @property
    def finished(self) -> bool:
        unmade = any(finding.code.endswith(_UNMADE) for finding in self.findings)
        return self.past.over and self.finish.rolled and not unmade

    @cached_property
    def throws(self) -> list[Throw]:
        return [throw for stage in self.lifetime for throw in stage.throws]

    @property
    def locks_dice(self) -> bool:
        return self.house_rules.lock_terms

    def bars_to_rolling(self, occasion: str) -> list[Finding]:
        return locks.bars_to_rolling(self, occasion)

    def reopens(self, before: Self) -> str:
        return locks.reopened(before, self)

    def is_forced(self, before: Self) -> bool:
        return locks.is_forced(before, self)

    def rebuilt(self, edited: Build) -> Self:
        after = type(self)(tidy(self.house_rules, edited, self.build), self.house_rules, self)
        if "outfit" in vars(self) and self._owns_the_same(after):
            after.outfit.keep_holdings_of(self.outfit)
        return after

    def _owns_the_same(self, other: Self) -> bool:
        old, new = vars(self.build), vars(other.build)
        return all(old[field] is new[field] for field in _BELONGINGS)

    def price_of(self, after: Self) -> Number:
        """Only shopping has a price. A term that changes the allowance has none."""
        if self._owns_the_same(after):
            return 0
        return after.outfit.spent.amount - self.outfit.spent.amount

    @staticmethod
    def price_tag(price: Number) -> str:
        if price < 0:
            return f"frees {derived.dollars(-price)}"
        return derived.dollars(price) if price else ""

    def plain(self, edit: Edit) -> Edit:
        """Several controls share one field, so each must see what those before it did."""
        done: Edit = ()
        for op in edit:
            ops = self.plain_op(op)
            if ops and ops[0].path != op.path and any(one.path == ops[0].path for one in done):
                ops = self.after(done).plain_op(op)
            done += ops
        return done

    def plain_op(self, op: Op) -> Edit:
        plain = super().plain_op(op)
        return (controls.stored(self, plain[0]),) if op.verb in ("put", "step") else plain

    def number_at(self, path: str) -> int:
        shown = controls.shown(self, path)
        return int(shown) if shown and shown.isdecimal() else super().number_at(path)

    def expand(self, action: Op) -> Edit:
        return actions.expand(self, action)

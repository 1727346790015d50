"""The life path on one page: the youth, each term, and every die."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.dice import spelled
from rulesets.core.rolling import rolls
from rulesets.core.rule_changes import RuleChange, rule_changes
from rulesets.core.wording import capitalized
from rulesets.twilight2000 import record
from rulesets.twilight2000.house_rules import BY_THE_BOOK
from rulesets.twilight2000.past import FIRST_AGE, age_after
from rulesets.twilight2000.stage import Stage
from rulesets.twilight2000.tables import ATTRIBUTES, Attribute
from rulesets.twilight2000.term import fates, training
from rulesets.twilight2000.term.chapter import Chapter

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier


class Rolled(NamedTuple):
    label: str
    faces: str
    result: str
    # Only for a promotion, where the face alone does not account for the result.
    odds: str
    # Known not to be the server's.
    typed: bool


class Years(NamedTuple):
    """A row of the record."""

    title: str
    ages: str
    career: str
    gains: tuple[tuple[str, str], ...]
    rolls: list[Rolled]
    # Some of the gains rest on a guess.
    unconfirmed: bool
    unit: str = ""
    duty: str = ""
    events: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()


class BlankTerm(NamedTuple):
    """What is known of a term before anybody lives it."""

    number: int
    ages: str
    picks: int
    aging: list[Attribute]
    # The most that 1D10 may show for war to follow. None once it is certain.
    war_on: int | None


class ServiceRecord:
    def __init__(self, soldier: Soldier) -> None:
        self.soldier = soldier

    @property
    def youth(self) -> Years:
        youth, build = self.soldier.origin, self.soldier.build
        scores = ", ".join(f"{name.upper()} {youth.past.scores[name]}" for name in ATTRIBUTES)
        gains = (("Rolled" if build.rolled else "Allocated", scores), *record.gains(youth))
        rolled = self._rolls(youth)
        return Years("Youth", f"to {FIRST_AGE}", build.nationality, gains, rolled, _guessed(youth))

    @property
    def terms(self) -> list[Years]:
        return [self._term(chapter) for chapter in self.soldier.chapters]

    def _term(self, chapter: Chapter) -> Years:
        entry = record.entry_for(chapter)
        return Years(
            str(entry.number),
            entry.ages if chapter.counts else "",
            entry.career,
            entry.gains,
            self._rolls(chapter),
            _guessed(chapter),
            entry.unit,
            entry.duty,
            entry.events if chapter.counts else ("After the war, so it does not count",),
            entry.contacts,
        )

    @property
    def last_rolls(self) -> list[Rolled]:
        return self._rolls(self.soldier.finish)

    def _rolls(self, stage: Stage) -> list[Rolled]:
        return [
            Rolled(
                capitalized(throw.label),
                spelled(throw.faces),
                throw.result,
                throw.odds if throw.purpose.endswith(("_promotion", "_reserve")) else "",
                throw.purpose in self.typed,
            )
            for throw in stage.throws
            if throw.faces
        ]

    @cached_property
    def typed(self) -> set[str]:
        """The purposes of the dice that the server did not roll. A file cannot say."""
        if self.soldier.log is None:
            return set()
        return {roll.throw.purpose for roll in rolls(self.soldier) if not roll.by_server}

    @property
    def house_rules(self) -> list[RuleChange]:
        """The settings, which decide how the dice are read."""
        if self.soldier.house_rules == BY_THE_BOOK:
            return []
        changes = rule_changes(BY_THE_BOOK, self.soldier.house_rules)
        return [change for change in changes if change.heading == "Settings"]

    @property
    def blank_terms(self) -> list[BlankTerm]:
        """As many as the longest life has."""
        return [
            BlankTerm(
                number,
                f"{age_after(number - 1)}–{age_after(number)}",
                training.PICKS.get(number, 1),
                fates.at_risk(number),
                number if number < fates.CERTAIN_WAR else None,
            )
            for number in range(1, fates.CERTAIN_WAR + 2)
        ]


def _guessed(stage: Stage) -> bool:
    return any(award.unconfirmed for award in stage.awards)

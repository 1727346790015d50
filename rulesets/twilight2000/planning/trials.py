"""Terms that are lived on trial, by the real rules, within a bound on the work."""

from rulesets.core.dice import Faces
from rulesets.core.findings import worse_than
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.term import live
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.promotion import DICE

# The terms that one search may live, or work to match, and how many once it has found a route.
MOST_TRIALS, MOST_TO_IMPROVE = 400, 60

# The rolls of a term that come up high. The rest are left unrolled, which the rules read as no
# promotion, no capture, no aging and no war.
Luck = frozenset[str]
NO_LUCK: Luck = frozenset()
PROMOTED: Luck = frozenset(("promotion", "reserve"))
CAUGHT: Luck = frozenset(("capture",))

# Terms in order, each lived from the one before.
Path = tuple[Chapter, ...]


class OutOfTrials(Exception):
    """The search has done all the work that it may."""


def highest_face(rules: HouseRules, step: str) -> int:
    return int(rules.capture_die[2:]) if step in CAUGHT else DICE[rules.promotion_dice][1]


class Trials:
    def __init__(self, soldier: Soldier) -> None:
        # Only the faces in use. The build may hold more, as after a term has been removed.
        lived = (soldier.origin, *soldier.chapters)
        self.dice = {t.purpose: t.faces for stage in lived for t in stage.throws if t.faces}
        # The last term, whose blanks a plan may still fill in.
        self.present = soldier.chapters[-1] if soldier.chapters else None
        self.past = lived[-1].past
        self.spent, self._most = 0, MOST_TRIALS
        self._lived: dict[tuple[Past, Term, Luck], Chapter] = {}

    def live(self, before: Past, row: Term, luck: Luck = NO_LUCK) -> Chapter:
        if (chapter := self._lived.get((before, row, luck))) is None:
            number = before.terms + 1
            chapter = live(before, row, number, self.dice | self.faces(number, luck))
            self._lived[before, row, luck] = chapter
        return chapter

    def spend(self) -> None:
        if self.spent >= self._most:
            raise OutOfTrials
        self.spent += 1

    def wind_down(self) -> None:
        self._most = min(self._most, self.spent + MOST_TO_IMPROVE)

    def faces(self, number: int, luck: Luck) -> dict[str, Faces]:
        """Dice that have already fallen stay as they are."""
        found = {}
        for step in luck:
            purpose, high = f"term_{number}_{step}", highest_face(self.past.rules, step)
            found[purpose] = (*self.dice.get(purpose, ()), high, high)
        return found

    def is_present(self, chapter: Chapter) -> bool:
        return self.present is not None and chapter.number == self.present.number

    def faults(self, chapter: Chapter) -> list[str]:
        """Its errors, but for those that the player has already made."""
        made = self.present.findings if self.present and self.is_present(chapter) else ()
        return [found.message for found in worse_than(chapter.findings, made)]

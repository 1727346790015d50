"""A life taken up where the player left it, and lived as they would: choose, roll, and go on."""

from itertools import filterfalse

from rulesets.core.adviser.adviser import Roller
from rulesets.core.adviser.brief import Brief
from rulesets.core.chance import stream
from rulesets.core.edits import put
from rulesets.twilight2000.adviser import terms, youth
from rulesets.twilight2000.adviser.concept import Concept, draw_concept
from rulesets.twilight2000.adviser.tastes import Tastes
from rulesets.twilight2000.adviser.trials import edited, is_harmless
from rulesets.twilight2000.build import MAX_TERMS
from rulesets.twilight2000.soldier import Soldier

LANGUAGES = "languages"


class Life:
    """Each roll is put off for as long as it can be, so that a preview has the most to show."""

    def __init__(self, soldier: Soldier, brief: Brief, roll: Roller[Soldier]) -> None:
        self.soldier, self.brief, self.roll = soldier, brief, roll

    def grow_up(self, name: str) -> None:
        seed = self.brief.seed
        self.soldier = youth.born(self.soldier, self.brief, name, stream("birth", seed))
        if not self._rolled("attributes"):
            return
        concept = self.concept(with_points=True)
        self.soldier = youth.with_attributes(self.soldier, concept, stream("attributes", seed))

        soldier, tastes = self.soldier, self.tastes(concept, "background")
        own = soldier.build.background
        for _ in range(terms.MOST_FILLINGS):
            chosen = tastes.background(soldier.origin.past.copy(), own)
            trial = edited(soldier, *[put("background", chosen)] * (len(chosen) > len(own)))
            if is_harmless(soldier, trial):
                self.soldier = trial
                return

    def live(self) -> None:
        """It stops short at a term that may not be rolled, or where no career is open."""
        if not self._rolled("attributes"):
            return
        self.soldier = terms.with_oversights_mended(self.soldier)
        concept = self.concept(with_points=False)
        for index in range(MAX_TERMS):
            tastes = self.tastes(concept, f"term {index}")
            if index < len(self.soldier.chapters):
                self.soldier = terms.filled_in(self.soldier, index, tastes)
            elif self.soldier.past.over:
                break
            elif drafted := terms.with_next_term(self.soldier, tastes):
                self.soldier = drafted
            else:
                return
            if not self._rolled(self.soldier.chapters[index].occasion.id):
                return
            self.soldier = terms.filled_in(
                self.soldier, index, self.tastes(concept, f"rewards {index}")
            )
        for occasion in dict.fromkeys(throw.occasion.id for throw in self.soldier.throws):
            self._rolled(occasion)

    def roll_languages(self) -> None:
        self._rolled(LANGUAGES)

    def concept(self, with_points: bool) -> Concept:
        soldier, chance = self.soldier, stream("concept", self.brief.seed)
        scores, spare = (
            youth.starting_points(soldier)[0] if with_points else (soldier.past.scores, 0)
        )
        return draw_concept(soldier, self.brief.role, scores, spare, chance)

    def tastes(self, concept: Concept, purpose: str) -> Tastes:
        """The same likings at every age, with fresh luck for each purpose."""
        tastes = Tastes(concept, self.soldier.book, stream("tastes", self.brief.seed))
        tastes.chance = stream(purpose, self.brief.seed)
        if any(t.lacking and t.occasion.id == LANGUAGES for t in self.soldier.origin.throws):
            nation = self.soldier.past.nationality
            tastes.undecided = (*nation.second, *["Russian"] * nation.rolls_russian)
        return tastes

    def _rolled(self, occasion: str) -> bool:
        """Whether its dice have all fallen. A face that was mistyped is the player's to mend."""
        lacking = [t for t in self.soldier.throws if t.lacking and t.occasion.id == occasion]
        if not lacking:
            return True
        bars = filterfalse(self.brief.waives, self.soldier.bars_to_rolling(occasion))
        barred = any(self.soldier.locks_dice or bar.severity == "error" for bar in bars)
        if barred or any(throw.impossible is not None for throw in lacking):
            return False
        if occasion != LANGUAGES:
            self.roll_languages()
        self.soldier = self.roll(self.soldier, occasion)
        return True

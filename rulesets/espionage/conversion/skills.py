"""Character Conversions: another game's skills, by the chart."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.summary import Became, Part, Summary, Training
from rulesets.core.wording import capitalized, clipped, listed
from rulesets.espionage.book import Book
from rulesets.espionage.build import Characteristic, Skill
from rulesets.espionage.conversion.fighting import weapon_skills, widest_art
from rulesets.espionage.conversion.tables import Chart, skill_tables
from rulesets.espionage.rolls import FAMILIARITY_ROLL, GENERAL_ROLL, characteristic_roll, or_less
from rulesets.espionage.scopes import familiarity_scope
from rulesets.espionage.skill_checks import needs_subject
from rulesets.espionage.skills import skill_label
from rulesets.espionage.tables import SkillEntry

# The chart's columns for 11- or familiar, and for 12- or +1.
COMPETENT, GOOD = 1, 2


class Counterpart(NamedTuple):
    entry: SkillEntry
    subject: str

    @property
    def key(self) -> tuple[str, str]:
        return self.entry.id, spelling(self.subject) or self.subject

    @property
    def label(self) -> str:
        return skill_label(self.entry.name, self.subject)


class Claim(NamedTuple):
    """One of the other game's skills, its column of the chart and all that it leads to."""

    training: Training
    place: int
    counterparts: list[Counterpart]
    # Why a Knowledge skill is among them, if it only fills a gap.
    gap: str


class Skills:
    def __init__(self, summary: Summary, book: Book, scores: Mapping[Characteristic, int]) -> None:
        self.summary, self.book, self.scores = summary, book, scores
        self.chart = Chart(summary.good_level)
        self.claims = [self._claim(training) for training in summary.training]
        # Where several land on one skill, the first of the highest sets it.
        self.best: dict[tuple[str, str], tuple[Counterpart, Claim]] = {}
        for claim in self.claims:
            for one in claim.counterparts:
                if one.key not in self.best or claim.place > self.best[one.key][1].place:
                    self.best[one.key] = one, claim

    def _claim(self, training: Training) -> Claim:
        place = self.chart.place(training.level or 0)
        if training.competent or training.level is None:
            place = max(place, COMPETENT)
        subject = capitalized(clipped(training.subject, MAX_LINE // 2)) or "Unnamed skill"
        found: dict[tuple[str, str], Counterpart] = {}
        for activity in training.activities:
            for label in skill_tables().counterparts[activity]:
                name, _, given = label.partition(": ")
                if (entry := self.book.skills.find(name)) and not entry.barred:
                    one = Counterpart(entry, given or subject * needs_subject(entry))
                    found[one.key] = one
        gap = ""
        if not found:
            gap = "It has no counterpart, so it is a Knowledge skill."
        elif place >= GOOD and all(one.entry.kind == "transport" for one in found.values()):
            gap = "Transport has no roll, so a Knowledge skill keeps the expertise."
        knowledge = [Counterpart(self.book.skills["knowledge"], subject)] * bool(gap)
        return Claim(training, place, [*found.values(), *knowledge], gap)

    @property
    def bought(self) -> Iterator[Skill]:
        rows, weapons = [], {}
        for one, claim in self.best.values():
            if one.entry.kind == "weapon_level":
                weapons[one.subject] = self.chart.columns[claim.place].weapon_level
            elif row := self._outcome(one, claim.place)[0]:
                rows.append(row)
        yield from rows
        yield from weapon_skills(self.book, weapons)

    def _outcome(self, one: Counterpart, place: int) -> tuple[Skill | None, str]:
        """What to buy, if anything, and the same in words."""
        entry, column = one.entry, self.chart.columns[place]
        row = Skill(name=entry.name, subject=one.subject)
        if entry.kind == "transport":
            return row, one.label
        if entry.kind == "rolled" and place < COMPETENT:
            words = f"{one.label} {or_less(FAMILIARITY_ROLL)}"
            if entry.free:
                return None, f"{words}, as everyone has"
            return row.model_copy(update={"familiarity": True}), words
        if entry.kind == "rolled":
            roll = max(column.roll, base := self._base_roll(entry))
            row = row.model_copy(update={"levels": roll - base or None})
            return row, f"{one.label} {or_less(roll)}"
        if place < COMPETENT:
            return None, f"too little for {one.label}"
        if entry.kind == "martial_arts":
            arts = (art.subject for art, _ in self.best.values() if art.entry is entry)
            if (widest := widest_art(self.book, one.subject, arts)) != one.subject:
                return None, f"{skill_label(entry.name, widest)}, which covers {one.subject}"
        if entry.kind in ("measured", "perception"):
            levels = min(max(column.weapon_level, 1), entry.most)
            return row.model_copy(update={"levels": levels}), f"{one.label} +{levels}"
        return row, one.label

    def _base_roll(self, entry: SkillEntry) -> int:
        if not entry.characteristic:
            return GENERAL_ROLL
        terms = characteristic_roll(entry.characteristic, self.scores[entry.characteristic])
        return sum(int(term.amount) for term in terms)

    @property
    def part(self) -> Part:
        about = (
            f"By the Skill Conversion chart, on its line for {self.chart.size} levels, since "
            f"{self.summary.good_level} levels make a character good at a skill in "
            f"{self.summary.game}. Which skill answers to which is our own choice. "
            "A roll of 12- succeeds on 12 or less with three dice."
        )
        return Part("Skills", about, tuple(map(self._row, self.claims)))

    def _row(self, claim: Claim) -> Became:
        weapons = [one for one in claim.counterparts if one.entry.kind == "weapon_level"]
        vehicles = [one for one in claim.counterparts if one.entry.kind == "transport"]
        others = (self.best[one.key] for one in claim.counterparts if one not in weapons + vehicles)
        words = [self._outcome(one, best.place)[1] for one, best in others]
        if vehicles:
            words.append(f"{vehicles[0].entry.name}: {listed(one.subject for one in vehicles)}")
        if weapons:
            level = self.chart.columns[claim.place].weapon_level
            grade = f"+{level}" if level > 0 else "familiar" if level == 0 else "unfamiliar"
            if level <= 0 and not familiarity_scope(self.book, weapons[0].subject).known:
                grade = "no levels"
            words.append(f"{grade} with {listed(one.subject for one in weapons)}")
        rule = " ".join(filter(None, (self._by_the_chart(claim), claim.gap, *self._remarks(claim))))
        charted = claim.training.level is not None and vehicles != claim.counterparts
        guessed = charted and self.chart.is_guessed(self.chart.place(claim.training.level or 0))
        return Became(claim.training.label, capitalized("; ".join(words)), rule, guessed)

    def _by_the_chart(self, claim: Claim) -> str:
        level, kinds = claim.training.level, {one.entry.kind for one in claim.counterparts}
        if level is None:
            return "The nearest skill to it."
        if claim.place > self.chart.place(level):
            return "Competent in that game, so at least familiar here."
        column, levels = self.chart.columns[claim.place], self.chart.levels(claim.place)
        if "rolled" in kinds:
            return f"{levels}: {or_less(column.roll)} on the chart."
        if kinds == {"transport"}:
            return "Transport has no roll, so any level gives it."
        if column.weapon_level > 0:
            return f"{levels}: +{column.weapon_level} on the chart."
        if claim.place < COMPETENT:
            return f"{levels}: unfamiliar on the chart."
        least = ", which gives the first level" * bool(kinds & {"measured", "perception"})
        return f"{levels}: familiar on the chart{least}."

    def _remarks(self, claim: Claim) -> Iterator[str]:
        for one in claim.counterparts:
            entry, best = one.entry, self.best[one.key][1]
            if best is not claim and entry.kind != "transport":
                how = "higher" if best.place > claim.place else "as high"
                yield f"{one.label} also comes from {best.training.label}, which is {how}."
            elif entry.kind == "rolled" and claim.place >= COMPETENT:
                base = self._base_roll(entry)
                if base > self.chart.columns[claim.place].roll:
                    stat = (entry.characteristic or "").upper()
                    yield f"With this {stat}, {entry.name} starts at {or_less(base)}."

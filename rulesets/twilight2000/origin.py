"""The years before 17: nationality, languages, attributes and background skills."""

from functools import lru_cache

from rulesets.core.catalogue import spelling
from rulesets.core.dice import Occasion
from rulesets.core.numbers import counted
from rulesets.core.wording import clipped, did_you_mean, listed
from rulesets.twilight2000.attributes import settle_attributes
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.picks import BACKGROUND_LEVEL
from rulesets.twilight2000.skills import NATIVE, Award
from rulesets.twilight2000.stage import Stage
from rulesets.twilight2000.tables import LANGUAGE, Nationality
from rulesets.twilight2000.term.training import suggested

FIELDS = ("nationality", "native_language", "rolled", "attributes", "top_up", "background")
BACKGROUND_SKILLS = 4
# Every European learns these twice as fast.
EUROPEAN_FAMILIES = ("Germanic", "Romance", "Balto-Slavic")
USUAL_NATIONALITY = "american"


class Origin(Stage):
    def __init__(self, build: Build, rules: HouseRules) -> None:
        known = rules.book.nationalities.find(build.nationality)
        nationality = known or rules.book.nationalities[USUAL_NATIONALITY]
        super().__init__("Youth", "", Past(rules, nationality), build.dice)
        self._check_nationality(build.nationality, known)
        self._languages(nationality, build.native_language)
        # What is left to share among the attributes.
        self.points_left = settle_attributes(self, build)
        self._background(build.background)
        self.past.at_war = rules.terms_before_war == 0

    def _check_nationality(self, name: str, known: Nationality | None) -> None:
        nationalities = self.past.book.nationalities
        if known is None:
            meant = nationalities.suggest(name)
            message = f"there is no nationality called “{clipped(name)}”.{did_you_mean(meant)}"
            instead = meant or self.past.nationality.name
            fix = self.fix(f"Make it {instead}", "nationality", instead)
            self.flag("error", "nationality.unknown", "nationality", message, fix)
        elif known.barred:
            left = [one for one in nationalities if not one.barred]
            ally = next((one for one in left if one.army == known.army), left[0]).name
            fix = self.fix(f"Make it {ally}", "nationality", ally)
            message = f"{known.name}: {known.barred}."
            self.flag("error", "nationality.barred", "nationality", message, fix)

    def _languages(self, nationality: Nationality, chosen: str) -> None:
        past, book = self.past, self.past.book
        typed = spelling(book.languages.printed_name(chosen))
        first = next((name for name in nationality.native if spelling(name) == typed), None)
        if chosen and first is None:
            spoken = listed(nationality.native, "or")
            message = f"your native language must be {spoken}, not “{clipped(chosen)}”."
            fix = self.fix(f"Make it {nationality.native[0]}", "native_language", "")
            self.flag("error", "language.not_native", "nationality.language", message, fix)
        self._born_to(first or nationality.native[0], "Native language", "native")

        occasion = Occasion("languages", "Languages", "nationality", nationality.name)
        second = nationality.second.items()
        if chances := {one: n for one, n in second if book.language(one).name not in past.native}:
            self._second_language(occasion, chances)
        if nationality.rolls_russian:
            self._russian(occasion)
        past.doubled = _doubled(book, past.native, past.army.european)

    def _born_to(self, language: str, source: str, field: str) -> None:
        skill = self.past.book.language(language)
        self.past.native += (skill.name,)
        self.give(Award(skill, NATIVE, source, False, field in self.past.nationality.unconfirmed))

    def _second_language(self, occasion: Occasion, chances: dict[str, int]) -> None:
        throw = self.throw(occasion, "languages", "a second language", 10)
        each = (f"{name} on {'1' if most == 1 else f'1–{most}'}" for name, most in chances.items())
        throw.odds = f"1D10 for each in turn, until one comes up: {listed(each, 'then')}"
        for language, most in chances.items():
            if (face := throw.die()) is None:
                return
            if face <= most:
                throw.result = language
                self._born_to(language, "Second native language", "second")
                return
        throw.result = "no second language"

    def _russian(self, occasion: Occasion) -> None:
        throw = self.throw(occasion, "russian", "Russian", 10)
        throw.odds = "1D10 levels for an officer, and half that for anyone else"
        if face := throw.die():
            self.past.officers_russian = face // 2
            self.give(Award(self.past.book.language("Russian"), face - face // 2, "Half the roll"))
            throw.result = f"Russian {face - face // 2}, or {face} as an officer"

    def _background(self, chosen: tuple[str, ...]) -> None:
        options = self.past.book.background
        self.check_choices("background", chosen, options)
        # What was chosen for each entry of the list.
        entries: dict[str, str] = {}
        native: dict[str, str] = {}
        for name in chosen:
            entry = name
            if skill := self.skill_meant(name, options):
                self.award(skill, BACKGROUND_LEVEL, "Background")
                entry = LANGUAGE if skill.family == LANGUAGE else skill.name
                if skill.name in self.past.native:
                    native[name] = skill.subject
            entries.setdefault(entry, name)

        if native:
            fix = self.fix("Take it out", "background", [n for n in chosen if n not in native])
            message = f"you speak {listed(native.values())} from birth. Choose a foreign language."
            self.flag("error", "background.native", "background", message, fix)
        if len(entries) < len(chosen):
            fix = self.fix("Keep one of each", "background", list(entries.values()))
            message = "background skills must all differ, and only one may be a language."
            self.flag("error", "background.repeated", "background", message, fix)
        if (over := len(chosen) - BACKGROUND_SKILLS) > 0:
            fix = self.fix("Keep the first four", "background", chosen[:BACKGROUND_SKILLS])
            message = f"you have {len(chosen)} background skills, and the limit is four."
            self.flag("error", "background.too_many", "background", message, fix, size=over)
        elif over:
            others = tuple(name for name in options if name not in entries)
            more = suggested(self.past, others, -over, most_in_one=1)
            fix = self.fix("Choose for me", "background", [*chosen, *more])
            message = f"choose {counted(-over, 'more ' * bool(chosen) + 'background skill')}."
            self.flag("warning", "background.unchosen", "background", message, fix, size=-over)


@lru_cache(maxsize=256)
def _doubled(book: Book, native: tuple[str, ...], european: bool) -> frozenset[str]:
    """The languages in which each level counts as two."""
    languages = {book.language(language.name).name: language for language in book.languages}
    groups = {languages[name].group for name in native}
    return frozenset(
        name
        for name, language in languages.items()
        if groups.intersection((language.group, *language.also_in))
        or (european and language.family in EUROPEAN_FAMILIES)
    )

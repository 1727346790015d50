"""Which skills a character reaches for, whenever there is a list to choose from."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from rulesets.core.chance import Chance
from rulesets.twilight2000.adviser.concept import Concept
from rulesets.twilight2000.adviser.tables import the_tables
from rulesets.twilight2000.attributes import MOST
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.origin import BACKGROUND_SKILLS
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.picks import BACKGROUND_LEVEL
from rulesets.twilight2000.skills import SCUBA, USUAL_MOST
from rulesets.twilight2000.tables import LANGUAGE, Career, Skill
from rulesets.twilight2000.term.chapter import Pool
from rulesets.twilight2000.term.training import MOST_RAISED

# What anyone is glad of in the year 2000.
STAPLES = ("Small Arms (Rifle)", "Observation", "Stealth", "Scrounging")
HOBBIES = 2
# From here on a level is better spent on something else.
EXPERT, FLUENT = 7, 6
# Until this level, the skill that the role lives by comes well before the rest.
COMPETENT = 5
# Levels that a civilian leaves for the package that the war may bring.
ROOM_FOR_THE_DRAFT = 3
# How much a skill appeals. An entry test on the road ahead comes before all else.
NEEDED, TRADE, FAVORITE, HOBBY, STAPLE, INDIFFERENT = 100_000, 1200, 240, 50, 25, 4


class Tastes:
    def __init__(self, concept: Concept, book: Book, chance: Chance) -> None:
        self.concept, self.chance, self.book = concept, chance, book
        studied = the_tables().nations.studied
        self.languages = [
            book.language(name) for name in chance.in_turn(studied, studied.__getitem__)
        ]
        hobbies = chance.sample(book.secondary, min(HOBBIES, len(book.secondary)))
        self.liking = dict.fromkeys(STAPLES, STAPLE) | dict.fromkeys(hobbies, HOBBY)
        for place, name in enumerate(concept.skills):
            self.liking[name] = 2 * FAVORITE // (place + 2)
        # The languages that a roll yet to be made may give from birth.
        self.undecided: Collection[str] = ()

    def choose(self, past: Past, options: Iterable[str], levels: int = 1) -> str:
        """Adds the levels to `past`, a copy to think with. Empty if there is nothing to choose."""
        # Where nothing appeals, the level goes to the weakest.
        lines = sorted(self._lines(past, options), key=lambda line: _level(past, line.name))
        if not lines:
            return ""
        planned = (step.post.career for step in self.concept.ahead(past))
        ahead = [career for career in planned if not past.had_package(career)]
        skill = self.chance.draw(lines, lambda line: self.appeal(past, line, levels, ahead))
        past.skills.gain(skill, levels * (1 + (skill.name in past.doubled)))
        return skill.name

    def picks(self, past: Past, pool: Pool, made: Sequence[str]) -> list[str]:
        """The rest of them, like with like, in the order in which they were first thought of."""
        picks: Counter[str] = Counter()
        families = Counter(skill.family for skill in map(self.book.skills.find, made) if skill)
        for _ in range(pool.levels - len(made)):
            most = pool.most_in_one or pool.levels
            options = [o for o in pool.options if families[self.book.by_name[o].family] < most]
            if not any(families[name] for name in pool.nco_skills):
                options += pool.nco_skills
            if not (name := self.choose(past, options)):
                break
            picks[name] += 1
            families[self.book.by_name[name].family] += 1
        return list(picks.elements())

    def activity(self, past: Past) -> str:
        """A secondary one: now and then the gym or night school, if the role would gain by it."""
        for attribute in self.concept.attributes:
            room = past.raised.count(attribute) < MOST_RAISED and past.scores[attribute] < MOST
            if attribute in self.book.pastimes and room and self.chance.one_in(4):
                past.raised += (attribute,)
                past.scores[attribute] += 1
                return attribute.upper()
        return self.choose(past, self.book.secondary)

    def background(self, past: Past, made: Sequence[str]) -> list[str]:
        chosen = list(made)
        while len(chosen) < BACKGROUND_SKILLS:
            taken = [skill for skill in map(self.book.skills.find, chosen) if skill]
            closed = {name for skill in taken for name in (skill.name, skill.family)}
            options = (name for name in self.book.background if name not in closed)
            if not (name := self.choose(past, options, BACKGROUND_LEVEL)):
                break
            chosen.append(name)
        return chosen

    def _language(self, past: Past) -> Skill:
        """One that has been begun, until it is fluent."""
        begun = (self.book.by_name[name] for name in past.skills.halves)
        return min(
            (
                skill
                for skill in (*begun, *self.languages)
                if skill.family == LANGUAGE and skill.name not in past.native
            ),
            key=lambda one: (one.subject in self.undecided, _level(past, one.name) >= FLUENT),
        )

    def _lines(self, past: Past, options: Iterable[str]) -> Iterator[Skill]:
        """With each cascade as its subskills, and Language as the one that is being studied."""
        by_name = self.book.by_name
        for name in options:
            if name == LANGUAGE:
                yield self._language(past)
            else:
                yield from (by_name[line] for line in by_name[name].choices or (name,))

    def is_for_the_job(self, skill: Skill) -> bool:
        return skill.name in self.concept.skills or skill.family in self.concept.skills

    def appeal(self, past: Past, skill: Skill, levels: int, ahead: Sequence[Career] = ()) -> int:
        level = _level(past, skill.name)
        promised = sum(_figure_for(skill, career.package) for career in ahead)
        then = level + (levels + promised) * (1 + (skill.name in past.doubled))
        # A specialty's levels spill over into the rest of its cascade.
        specialty = past.skills.specialties.get(skill.family, skill.name) == skill.name
        if specialty and any(level < _figure_for(skill, one.needs.skills) for one in ahead):
            return NEEDED
        most = USUAL_MOST if past.on_duty or past.at_war else USUAL_MOST - ROOM_FOR_THE_DRAFT
        # Scuba is of no use beyond Swimming.
        if then > (_level(past, "Swimming") if skill.name == SCUBA else most):
            return 0
        liking = self.liking.get(skill.name) or self.liking.get(skill.family, INDIFFERENT)
        if level < COMPETENT and self.concept.skills[0] in (skill.name, skill.family):
            liking = TRADE
        liking = liking if specialty else liking // 3 + 1
        return liking // 8 + 1 if level >= EXPERT else liking + INDIFFERENT * level


def _level(past: Past, name: str) -> int:
    return past.skills.level(name) or 0


def _figure_for(skill: Skill, by_skill: dict[str, int]) -> int:
    return by_skill.get(skill.name) or by_skill.get(skill.family, 0)

"""Which skills a character reaches for, whenever there is a list to choose from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rulesets.twilight2000.attributes import MOST
from rulesets.twilight2000.generator.chance import Chance
from rulesets.twilight2000.generator.concept import Concept
from rulesets.twilight2000.generator.tables import the_tables
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.skills import USUAL_MOST
from rulesets.twilight2000.tables import LANGUAGE, Skill
from rulesets.twilight2000.term.chapter import Pool
from rulesets.twilight2000.term.training import MOST_RAISED

# What anyone is glad of in the year 2000.
STAPLES = ("Small Arms (Rifle)", "Observation", "Stealth", "Scrounging", "Survival")
HOBBIES = 2
# From here on a level is better spent on something else.
EXPERT = 7
# How much a skill appeals: for an entry test ahead, as the role's first, as a hobby, as a staple.
NEEDED, FAVORITE, HOBBY, STAPLE = 100_000, 240, 50, 25


class Tastes:
    def __init__(self, concept: Concept, past: Past, chance: Chance) -> None:
        self.concept, self.chance, self.book = concept, chance, past.book
        studied = the_tables().nations.studied
        foreign = (name for name in studied if self.book.language(name).name not in past.native)
        self.languages = [
            self.book.language(name) for name in chance.in_turn(foreign, studied.__getitem__)
        ]

        pastimes = [skill.name for skill in self._lines(past, self.book.secondary)]
        hobbies = chance.sample(pastimes, min(HOBBIES, len(pastimes)))
        self.liking = dict.fromkeys(STAPLES, STAPLE) | dict.fromkeys(hobbies, HOBBY)
        for place, name in enumerate(concept.role.skills):
            self.liking[name] = 2 * FAVORITE // (place + 2)

    def choose(self, past: Past, options: Iterable[str], levels: int = 1) -> str:
        """Adds the levels to `past`, a copy to think with. Empty if there is nothing to choose."""
        lines = list(self._lines(past, options))
        if not lines:
            return ""
        needs = [step.post.career.needs.skills for step in self.concept.ahead(past)]
        skill = self.chance.draw(lines, lambda line: self._appeal(past, line, levels, needs))
        past.skills.gain(skill, levels * (1 + (skill.name in past.doubled)))
        return skill.name

    def picks(self, past: Past, pool: Pool) -> list[str]:
        """Like with like, in the order in which they were first thought of."""
        picks: Counter[str] = Counter()
        options, nco_skills = list(pool.options), pool.nco_skills
        families: Counter[str] = Counter()
        for _ in range(pool.levels):
            if not (name := self.choose(past, (*options, *nco_skills))):
                break
            picks[name] += 1
            families[family := self.book.by_name[name].family] += 1
            if name in nco_skills:
                nco_skills = ()
            if families[family] == pool.most_in_one:
                options = [o for o in options if self.book.by_name[o].family != family]
        return list(picks.elements())

    def activity(self, past: Past) -> str:
        """A secondary one: now and then the gym or night school, if the role would gain by it."""
        for attribute in self.concept.role.attributes:
            room = past.raised.count(attribute) < MOST_RAISED and past.scores[attribute] < MOST
            if attribute in self.book.pastimes and room and self.chance.one_in(4):
                past.raised += (attribute,)
                past.scores[attribute] += 1
                return attribute.upper()
        return self.choose(past, self.book.secondary)

    def background(self, past: Past, count: int, levels: int) -> list[str]:
        options, chosen = list(self.book.background), []
        while len(chosen) < count and (name := self.choose(past, options, levels)):
            chosen.append(name)
            options = [o for o in options if o not in (name, self.book.by_name[name].family)]
        return chosen

    def _lines(self, past: Past, options: Iterable[str]) -> Iterator[Skill]:
        """With each cascade as its subskills, and Language as the one that is being studied."""
        for name in options:
            skill = self.book.by_name[name]
            if self.book.by_name[skill.family].barred:
                continue
            if name == LANGUAGE:
                allowed = [language for language in self.languages if not language.barred]
                learning = [s for s in allowed if (past.skills.level(s.name) or 0) < EXPERT - 1]
                yield from (learning or allowed)[:1]
            else:
                lines = (self.book.by_name[line] for line in skill.choices or (name,))
                yield from (line for line in lines if not line.barred)

    def _appeal(
        self, past: Past, skill: Skill, levels: int, needs: Sequence[dict[str, int]]
    ) -> int:
        level = past.skills.level(skill.name) or 0
        then = level + levels * (1 + (skill.name in past.doubled))
        # Scuba is of no use beyond Swimming.
        if then > ((past.skills.level("Swimming") or 0) if skill.name == "Scuba" else USUAL_MOST):
            return 0
        liking = self.liking.get(skill.name) or self.liking.get(skill.family, 3)
        # A specialty's levels spill over into the rest of its cascade.
        if past.skills.specialties.get(skill.family, skill.name) != skill.name:
            liking = liking // 3 + 1
        elif any(level < need.get(skill.name, need.get(skill.family, 0)) for need in needs):
            return NEEDED
        return liking // 8 + 1 if level >= EXPERT else liking + 4 * level

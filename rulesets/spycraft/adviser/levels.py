"""The levels that an agent has earned and not taken, or taken and not finished."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rulesets.core.adviser.adviser import Roller
from rulesets.core.catalogue import spelling
from rulesets.core.character import dump
from rulesets.core.edits import Op, add, put
from rulesets.core.subjects import split_subject, with_subject
from rulesets.spycraft.adviser.concept import Concept
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.book import Book
from rulesets.spycraft.build import Advance, read_gain
from rulesets.spycraft.gear import GearLine
from rulesets.spycraft.levels import picks
from rulesets.spycraft.levels.actions import spending
from rulesets.spycraft.levels.level import Level
from rulesets.spycraft.levels.stage import Stage, Subject
from rulesets.spycraft.levels.tables import TOP_LEVEL
from rulesets.spycraft.tables import FeatEntry
from rulesets.spycraft.tastes import Taste, ranked, taste_of

# More than any level has to decide.
MAX_DECISIONS = 20


def trained_in(book: Book, rows: Sequence[Advance]) -> set[str]:
    skills = (Subject.named(book, read_gain(text)[0]) for row in rows for text in row.skills)
    return {skill.entry.id for skill in skills if skill}


def with_vitality(agent: Agent, roll: Roller[Agent]) -> Agent:
    for level in agent.career.levels if agent.career else ():
        if level.throw and level.throw.lacking and level.throw.impossible is None:
            agent = roll(agent, level.throw.occasion.id)
    return agent


def later_feats(agent: Agent) -> list[FeatEntry]:
    """Those that its levels name, whether or not it qualifies."""
    names = (name for row in agent.build.advances for name in (row.feat, row.class_feat) if name)
    return [feat for name in names if (feat := agent.book.feats.find(split_subject(name)[0]))]


def _picked(row: Advance) -> Iterator[str]:
    yield from (row.feat, row.class_feat, row.option, row.favored_skill)
    yield from (*row.class_skills, *row.languages)


class Tutor:
    """It works on one `Level` at a time, since an edit would live the whole career again."""

    def __init__(
        self,
        agent: Agent,
        concept: Concept,
        own: Taste,
        kit: Sequence[GearLine],
        languages: Sequence[str],
    ) -> None:
        """`languages` are those to learn, the best first."""
        self.book, self.taste, self.languages = agent.book, taste_of(agent, own), languages
        self.abilities, self.chance = concept.archetype.abilities, concept.chance("levels")
        weapons = [line.entry for line in kit if line.entry and line.entry.weapon]
        self.weapons = [one.name for one in sorted(weapons, key=lambda one: -one.cost)]

    def with_levels(self, agent: Agent) -> Agent:
        """New ones are in the class of the latest."""
        if agent.agent_class is None:
            return agent
        had = agent.build.advances[: TOP_LEVEL - 1]
        kind = self.book.classes.find(had[-1].name) if had else agent.agent_class
        earned = self.book.levels.level_for(agent.build.experience) - agent.level
        names = [kind.name] * earned if kind and not kind.barred else []
        # A feat that can be had twice is told from its like by its row.
        new = [Advance(row=f"new{n}", name=name) for n, name in enumerate(names)]
        stage, edit = Stage(agent.recruit), list[Op]()
        for index, row in enumerate([*had, *new]):
            level = self._finished(stage, row, had[index:])
            stage, was = level.stage, dump(row)
            chosen = {field: one for field, one in dump(level.row).items() if one != was[field]}
            if index < len(had):
                edit += (put(f"{level.place}.{field}", value) for field, value in chosen.items())
            else:
                edit.append(add("advances", name=row.name, **chosen))
        return agent.after(tuple(edit)) if edit else agent

    def _finished(self, before: Stage, row: Advance, players: Sequence[Advance]) -> Level:
        """`players` are this level and the later ones, as far as the player had taken them."""
        level = Level(before, row, {})
        for _ in range(MAX_DECISIONS if level.agent_class else 0):
            if (op := self._next(level, players)) is None:
                break
            row = Advance.model_validate(dump(level.row) | {op.path.rpartition(".")[2]: op.value})
            level = Level(before, row, {})
        return level

    def _next(self, level: Level, players: Sequence[Advance]) -> Op | None:
        """Ranks come before feats, which may need them."""
        later = {spelling(split_subject(name)[0]) for row in players[1:] for name in _picked(row)}
        for pick in (one for one in level.picks if not one.chosen):
            if isinstance(pick, picks.NewFeat | picks.Favored) and (
                op := self._ranks(level, players)
            ):
                return op
            options = {spelling(name): name for name in pick.options}
            liked = map(spelling, chain(self._liked(pick), options))
            if names := [options[key] for key in liked if key in options]:
                return pick.choosing(
                    min(names, key=lambda n: spelling(split_subject(n)[0]) in later)
                )
        return self._ranks(level, players)

    def _ranks(self, level: Level, players: Sequence[Advance]) -> Op | None:
        if level.points_left <= 0:
            return None
        op = spending(level, self.taste.vital, trained_in(self.book, players))
        return op if tuple(op.value) != level.row.skills else None

    def _liked(self, pick: picks.Pick) -> Sequence[str]:
        stage, book = pick.stage, self.book
        match pick:
            case picks.Increase():
                odd = [one for one in self.abilities[:2] if stage.scores[one] % 2]
                return [book.abilities[one].name for one in (*odd, *self.abilities)]
            case picks.NewFeat():
                feats = ranked(book.feats, self.taste.feats)
                stale = self.taste.shunned | {line.entry.id for line in stage.feats if line.entry}
                feats.sort(key=lambda one: one.id in stale)
                return [
                    with_subject(one.name, self.taste.subjects.get(one.id, "")) for one in feats
                ]
            case picks.ClassSkill():
                return [one.name for one in ranked(book.skills, self.taste.skills)]
            case picks.Favored():
                return [
                    one.label
                    for one in sorted(stage.skills.values(), key=lambda one: -stage.ranks[one.key])
                ]
            case picks.Specialty():
                return self.weapons
            case picks.Language():
                return self.languages
        return self.chance.sample(pick.options, len(pick.options))

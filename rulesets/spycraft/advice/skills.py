"""Class skills and ranks, for an agent's unspent skill points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit, Op, add, put, remove
from rulesets.core.numbers import Number
from rulesets.core.subjects import split_subject, with_subject
from rulesets.spycraft.build import MAX_CLASS_SKILLS
from rulesets.spycraft.skill_checks import picks_left
from rulesets.spycraft.skills import CLASS_CAP, CROSS_CLASS_CAP
from rulesets.spycraft.tables import SkillEntry
from rulesets.spycraft.tastes import CORE, Taste, ranked, taste_of

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent


# One skill point in this many goes on sidelines, which get only a few ranks each.
SIDELINE_SHARE = 4
SIDELINE_RANKS = 2


def suggested_skills(agent: Agent, own: Taste | None = None) -> Edit:
    if agent.agent_class is None:
        return ()
    taste, needs = taste_of(agent, own), _ranks_for_feats(agent)
    order = ranked(agent.book.skills, [*taste.skills[:CORE], *needs, *taste.skills])
    picks = _picks(agent, order, needs)
    agent = agent.after(picks) if picks else agent
    plan = _SkillPlan(agent, taste)
    plan.spend(order, needs)
    return (*picks, *plan.edit(), *plan.favoring(order))


def skills_anew(agent: Agent) -> Edit:
    """The one suggestion that starts again, as after a change of class."""
    clearing = tuple(remove(f"skills.{row.row}") for row in agent.build.skills)
    return (*clearing, *suggested_skills(agent.after(clearing)))


def _ranks_for_feats(agent: Agent) -> dict[str, int]:
    needs: dict[str, int] = {}
    for line in agent.feats.in_force:
        for skill, ranks in line.entry.needs.ranks.items() if line.entry else ():
            needs[skill] = max(ranks, needs.get(skill, 0))
    return needs


def _picks(agent: Agent, order: Sequence[SkillEntry], needs: dict[str, int]) -> Edit:
    """First what is illegal as a cross-class skill, then what is paid for at twice the price."""
    training, had = agent.training, agent.build.class_skills
    if (room := min(picks_left(agent), MAX_CLASS_SKILLS - len(had))) <= 0:
        return ()

    def urgency(entry: SkillEntry) -> tuple[bool, bool, Number]:
        ranks = max(training.best(entry.id).ranks, needs.get(entry.id, 0))
        return ranks > CROSS_CLASS_CAP, entry is training.favored[0], ranks

    others = [entry for entry in order if entry.id not in training.class_skills]
    picked = sorted(others, key=urgency, reverse=True)[:room]
    edit = [put("class_skills", sorted([*had, *(one.name for one in picked)]))] if picked else []
    # A class skill has no half ranks, and at half the price the whole one costs no more.
    for line in training.bought:
        if line.entry in picked and line.ranks % 1:
            edit += line.setting(ceil(line.ranks))
    return tuple(edit)


class _SkillPlan:
    """Ranks for one line of each skill, which only ever go up."""

    def __init__(self, agent: Agent, taste: Taste) -> None:
        self.agent, self.taste, self.left = agent, taste, agent.training.budget.left
        self.lines = {entry.id: agent.training.best(entry.id) for entry in agent.book.skills}
        self.ranks = {skill: line.ranks for skill, line in self.lines.items()}

    def spend(self, order: Sequence[SkillEntry], needs: dict[str, int]) -> None:
        for skill, line in self.lines.items():
            if line.is_class:
                self._raise(skill, ceil(line.ranks))
        for skill, ranks in needs.items():
            if ranks <= self.lines[skill].cap:
                self._raise(skill, ranks)
        spared = self.taste.spared
        for skill in self.taste.vital:
            if skill not in spared:
                self._raise(skill, self.lines[skill].cap)
        self._spread([entry for entry in order if entry.id not in spared])
        self._spread(order)

    def _spread(self, order: Sequence[SkillEntry]) -> None:
        cheap = [entry.id for entry in order if self.lines[entry.id].is_class]
        for_sidelines = self.agent.training.budget.available.amount // SIDELINE_SHARE
        for skill in cheap:
            if self.left > for_sidelines:
                self._raise(skill, CLASS_CAP)
        for ranks in (SIDELINE_RANKS, CLASS_CAP):
            for skill in cheap:
                self._raise(skill, ranks)
        for entry in order:
            self._raise(entry.id, CROSS_CLASS_CAP)

    def _raise(self, skill: str, wanted: int) -> None:
        """To as many whole ranks, up to those wanted, as the points allow."""
        had, step = self.ranks[skill], self.lines[skill].step
        if self.left > 0 and (ranks := min(wanted, int(had + self.left * step))) > had:
            self.ranks[skill] = ranks
            self.left -= (ranks - had) * int(1 // step)

    def edit(self) -> Iterator[Op]:
        for skill, best in self.lines.items():
            subjects, ranks = self._subjects(best.entry), self.ranks[skill]
            if best.row is None and ranks:
                named = {"subject": next(subjects)} if best.entry.subject else {}
                yield add("skills", name=best.entry.name, ranks=ranks, **named)
            elif ranks != best.ranks:
                yield from best.setting(ranks)
            for line in self.agent.training.by_skill.get(skill, ()):
                has_ranks = ranks if line is best else line.ranks
                unnamed = has_ranks and line.entry.subject and not line.subject
                if unnamed and (subject := next(subjects, "")):
                    yield put(f"{line.place}.subject", subject)

    def _subjects(self, entry: SkillEntry) -> Iterator[str]:
        """Those that the agent does not have yet, the best first."""
        training = self.agent.training
        favored = split_subject(self.agent.build.favored_skill)[1]
        asked_for = (
            favored if entry is training.favored[0] and self.lines[entry.id].is_class else ""
        )
        taken = {"", *(spelling(line.subject) for line in training.lines_of(entry))}
        for subject in (asked_for, self.taste.subjects.get(entry.id, ""), *entry.examples, "any"):
            if spelling(subject) not in taken:
                taken.add(spelling(subject))
                yield subject

    def favoring(self, order: Sequence[SkillEntry]) -> Iterator[Op]:
        department = self.agent.department
        if department and department.chosen_skill_bonus and not self.agent.build.favored_skill:
            cheap = [self.lines[entry.id] for entry in order if self.lines[entry.id].is_class]
            if line := max(cheap, key=lambda line: self.ranks[line.entry.id], default=None):
                yield put("favored_skill", with_subject(line.entry.name, line.subject))

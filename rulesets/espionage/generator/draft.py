"""Spending an agent's points. Every price comes from trying the edit, as in the editor."""

from collections.abc import Iterable
from random import Random

from rulesets.core.edits import Edit, add, put, remove
from rulesets.core.numbers import Number
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import CHARACTERISTICS, Build
from rulesets.espionage.generator.concept import Concept
from rulesets.espionage.generator.tables import Either, Flaw, Wish, the_tables
from rulesets.espionage.house_rules import BY_THE_BOOK, HouseRules
from rulesets.espionage.package_plans import Taking
from rulesets.espionage.package_purchases import purchase

# Two disadvantages that earn less than this get a third.
ENOUGH_FROM_TWO = 14
THIRD_FLAW_CHANCE = 0.4
# How likely an agent is to want each thing that the role, or any agent, might like.
ROLE_CHANCE = 0.7
ANYONE_CHANCE = 0.3
# Scholar would save half of all agents one point. It is kept for those who are well read.
SCHOLAR_MUST_SAVE = 2
# More than this left over, as generous house rules leave, is too much to put into STUN.
SMALL_CHANGE = 10


class Draft:
    """Starts with what the concept cannot do without. `spend` buys the rest."""

    def __init__(
        self, concept: Concept, rng: Random, rules: HouseRules = BY_THE_BOOK, lean: bool = False
    ) -> None:
        self.concept, self.rng = concept, rng
        self.agent = Agent(Build(), rules)
        self.flaws: list[Flaw] = []
        self.ruled_out = set(concept.role.rules_out)

        self.needs = self._drawn(concept.role.needs)
        basics = self._drawn(the_tables().training.needs)
        essentials = (*basics, *self.needs, concept.cover.skill, concept.pastime.skill)
        self.put_off = essentials if lean else ()
        for wish in () if lean else essentials:
            self.agent = self.agent.after(self._edit_for(wish))
        if concept.division:
            self.agent = Taking(self.agent, {"package": concept.division, **concept.blanks}).after
        # What the packages leave for a player to name is no reason to stop spending.
        self.tolerated = {"points.unspent"}
        if concept.division not in the_tables().roles:
            self.tolerated |= {f.code for f in self.agent.findings if f.severity != "error"}

        before = self.agent.points_left
        self._take_flaw(must_tell=True)
        self._take_flaw()
        if self.agent.points_left - before < ENOUGH_FROM_TWO or rng.random() < THIRD_FLAW_CHANCE:
            self._take_flaw()

    @property
    def sound(self) -> bool:
        return self._sound(self.agent)

    @property
    def shortfall(self) -> tuple[int, Number]:
        errors = sum(finding.severity == "error" for finding in self.agent.findings)
        return errors, -self.agent.points_left

    def _sound(self, agent: Agent) -> bool:
        """Nothing is wrong but points still to spend."""
        return agent.points_left >= 0 and all(f.code in self.tolerated for f in agent.findings)

    def spend(self) -> None:
        for wish in (*self.put_off, *self._wish_list()):
            self._try(wish)
        self._take_scholar_if_it_pays()

        change = self._drawn(the_tables().training.small_change)
        self.rng.shuffle(change)
        for wish in (*self._drawn(self.concept.role.likes), *change):
            self._try(wish)
        self._drop_covered_vehicles()
        self._spend_a_surplus()
        # STUN costs exactly 1 up to its maximum, so it takes up whatever is left.
        stun = self.agent.characteristics["stun"]
        if (more := min(self.agent.points_left // 1, stun.maximum - stun.score)) > 0:
            self.agent = self.agent.after((put(stun.place, stun.score + more),))

    def _spend_a_surplus(self) -> None:
        """A step at a time on every characteristic and roll, while any can be afforded."""
        before = None
        while self.agent is not before:
            before = self.agent
            lines = before.characteristics.values()
            steps = [put(c.place, c.score + 1) for c in lines if c.score < c.maximum]
            rolled = (line for line in before.skills if line.roll and not line.row.familiarity)
            steps += [put(f"{s.place}.levels", s.levels + 1) for s in rolled if s.levels < 5]
            for step in steps:
                if self.agent.points_left <= SMALL_CHANGE:
                    return
                after = self.agent.after((step,))
                if after.points_left < self.agent.points_left and self._sound(after):
                    self.agent = after

    def _wish_list(self) -> list[Wish]:
        """The role's likes in about their own order, with anyone's likes scattered among them."""
        rng = self.rng
        likes = [w for w in self._drawn(self.concept.role.likes) if rng.random() < ROLE_CHANCE]
        extras = [
            w for w in self._drawn(the_tables().training.likes) if rng.random() < ANYONE_CHANCE
        ]
        extras += self._specialty()
        ranks = [rank + rng.uniform(0, len(likes) / 2) for rank in range(len(likes))]
        ranks += [rng.uniform(0, len(likes)) for _ in extras]
        ranked = sorted(zip(ranks, likes + extras, strict=True), key=lambda pair: pair[0])
        return [wish for _, wish in ranked]

    def _specialty(self) -> list[Wish]:
        """One of the role's own skills taken further, which sets two of a kind apart."""
        rolled = {line.row.name for line in self.agent.skills if line.roll}
        full = [wish for wish in self.needs if wish.name in rolled and not wish.familiarity]
        chosen = self.rng.sample(full, min(len(full), 1))
        return [wish.model_copy(update={"levels": wish.levels + 1}) for wish in chosen]

    def _drawn(self, wishes: Iterable[Either]) -> list[Wish]:
        return [self.rng.choice(either) for either in wishes]

    def _edit_for(self, wish: Wish) -> Edit:
        agent = self.agent
        for name in CHARACTERISTICS:
            if name.upper() == wish.name:
                wanted = agent.score(name) < wish.levels
                return (put(f"characteristics.{name}", wish.levels),) if wanted else ()
        entry = agent.book.skills.find(wish.name)
        if entry is None:
            raise LookupError(f"The generator's tables name an unknown skill, “{wish.name}”.")
        if entry.barred:
            return ()
        subject = self.concept.filled(wish.subject)
        return purchase(agent, entry, subject, wish.levels, wish.familiarity).ops

    def _try(self, wish: Wish) -> None:
        if not self.agent.points_left or self.ruled_out & {wish.name, wish.subject}:
            return
        if (edit := self._edit_for(wish)) and self._sound(after := self.agent.after(edit)):
            self.agent = after

    def _take_scholar_if_it_pays(self) -> None:
        edit = self._edit_for(Wish(name="Scholar"))
        if -self.agent.quote(edit) >= SCHOLAR_MUST_SAVE:
            self.agent = self.agent.after(edit)

    def _drop_covered_vehicles(self) -> None:
        """A pilot of all aircraft need not list the Cessna. It cost nothing more."""
        find = self.agent.book.transport.find
        lines = self.agent.skills_of("transport")
        held = [(line, vehicle) for line in lines if (vehicle := find(line.row.subject))]
        groups = {group for _, vehicle in held if vehicle.whole for group in vehicle.groups}
        covered = [line for line, v in held if not v.whole and groups.issuperset(v.groups)]
        self.agent = self.agent.after(tuple(remove(line.place) for line in covered))

    def _take_flaw(self, must_tell: bool = False) -> None:
        build = self.agent.build
        held = {word for row in build.skills for word in (row.name, row.subject)}
        held |= {name.upper() for name in build.characteristics}
        held |= {flaw.theme for flaw in self.flaws}
        kinds = [flaw.name for flaw in self.flaws]
        banned = {entry.name for entry in self.agent.book.disadvantages if entry.barred}
        fitting = [
            flaw
            for flaw in the_tables().flaws
            if (flaw.tell or not must_tell)
            and flaw.name not in banned
            and flaw.theme not in self.ruled_out
            and held.isdisjoint((flaw.theme, *flaw.rules_out))
            # A third of a kind would earn only a quarter.
            and kinds.count(flaw.name) < 2
        ]
        if not fitting:
            return
        (flaw,) = self.rng.choices(fitting, [flaw.weight for flaw in fitting])
        subject = self.concept.filled(flaw.subject)
        fields = flaw.model_dump(include={"name", "options", "levels"})
        after = self.agent.after((add("disadvantages", subject=subject, **fields),))
        ceiling = after.house_rules.disadvantage_ceiling
        if ceiling is None or after.points.disadvantages.amount <= ceiling:
            self.agent = after
            self.flaws.append(flaw)
            self.ruled_out.update(flaw.rules_out)

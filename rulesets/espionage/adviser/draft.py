"""An agent on the way to being finished. Every price comes from trying the edit."""

from collections.abc import Iterable

from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, EditRefused, put
from rulesets.espionage.adviser.concept import Concept
from rulesets.espionage.adviser.tables import Either, Flaw, Wish, the_tables
from rulesets.espionage.agent import Agent
from rulesets.espionage.characteristics import check_characteristics
from rulesets.espionage.package_purchases import purchase
from rulesets.espionage.scopes import level_scope
from rulesets.espionage.skill_checks import check_skills


class Draft:
    def __init__(self, own: Agent, concept: Concept, chance: Chance, locked: frozenset[str]):
        """`own` is as the player has it, and `locked` holds fields of the build."""
        self.own = self.agent = own
        self.concept, self.chance, self.locked = concept, chance, locked
        self.settled = _settled(own)
        self.needs = self.drawn((*concept.job.needs, *concept.specialty.needs))
        self.flaws = held_flaws(own, concept)

    @property
    def ruled_out(self) -> set[str]:
        work = self.concept.job.rules_out, self.concept.specialty.rules_out
        sources = (*work, *(flaw.rules_out for flaw in self.flaws))
        return {word for words in sources for word in words}

    @property
    def can_spend(self) -> bool:
        return not self.locked >= {"skills", "characteristics"}

    def drawn(self, wishes: Iterable[Either]) -> list[Wish]:
        return [self.chance.choice(either) for either in wishes]

    def trial(self, edit: Edit) -> Agent | None:
        """None if a lock or one of the build's limits forbids the edit."""
        if not edit or any(op.path.partition(".")[0] in self.locked for op in edit):
            return None
        try:
            return self.agent.after(edit)
        except EditRefused:
            return None

    def is_no_worse(self, after: Agent) -> bool:
        """Whether nothing new is wrong with its packages, skills and characteristics."""
        pairs = zip(self.agent.packages, after.packages, strict=False)
        if any(was.complete and not now.complete for was, now in pairs):
            return False
        faults = _faults(after)
        return not faults or faults <= _faults(self.agent)

    def buy(self, edit: Edit, on_credit: bool = False) -> bool:
        after = self.trial(edit)
        if after and (on_credit or after.points_left >= 0) and self.is_no_worse(after):
            self.agent = after
            return True
        return False

    def grant(self, wishes: Iterable[Wish], on_credit: bool = False) -> None:
        """Each that suits the agent and leaves the player's own figures as they are."""
        ruled_out = self.ruled_out
        for wish in wishes:
            if not on_credit and self.agent.points_left <= 0:
                return
            if ruled_out.isdisjoint((wish.name, wish.subject)):
                edit = self.edit_for(wish)
                if not self.touches_settled(edit):
                    self.buy(edit, on_credit)

    def touches_settled(self, edit: Edit) -> bool:
        return any(".".join(op.path.split(".")[:2]) in self.settled for op in edit)

    def edit_for(self, wish: Wish) -> Edit:
        agent = self.agent
        if name := wish.characteristic:
            wanted = agent.score(name) < wish.levels
            return (put(f"characteristics.{name}", wish.levels),) if wanted else ()
        entry = agent.book.skills.find(wish.name)
        if entry is None:
            raise LookupError(f"The adviser's tables name an unknown skill, “{wish.name}”.")
        # A second martial art would mostly repeat the first.
        second_art = entry.kind == "martial_arts" and agent.skills_of(entry.id)
        if entry.barred or second_art:
            return ()
        subject = self.concept.filled(wish.subject)
        if entry.kind == "weapon_level" and _wider_levels(agent, subject) >= wish.levels:
            return ()
        return purchase(agent, entry, subject, wish.levels, wish.familiarity).ops


def held_flaws(agent: Agent, concept: Concept) -> list[Flaw]:
    """Those of the tables' that the agent has, in the build's order."""
    if not agent.build.disadvantages:
        return []
    known = {(flaw.name, concept.filled(flaw.subject)): flaw for flaw in the_tables().flaws}
    held = (known.get((row.name, row.subject)) for row in agent.build.disadvantages)
    return [flaw for flaw in held if flaw]


def _settled(agent: Agent) -> frozenset[str]:
    """The places of the figures that the player chose, rather than a package."""
    scores = {
        f"characteristics.{name}"
        for name, score in agent.build.characteristics.items()
        if name not in agent.minimums or score != agent.minimums[name][0]
    }
    demanded = {
        line.place
        for package in agent.packages
        for standing in package.requirements
        for line in standing.lines
        if line.bought_levels == standing.requirement.levels
    }
    return frozenset(scores | {line.place for line in agent.skills} - demanded)


def _wider_levels(agent: Agent, subject: str) -> int:
    """The Weapon Levels that cover all of a subject, and more."""
    members = level_scope(agent.book, subject).members
    wider = (s for s in agent.skills_of("weapon_level") if members and members < s.scope.members)
    return sum(line.levels for line in wider)


def _faults(agent: Agent) -> set[tuple[str, str]]:
    findings = (*check_skills(agent), *check_characteristics(agent))
    return {(finding.code, finding.place) for finding in findings}

"""What a player's choices so far say about who the agent is."""

from collections import Counter
from collections.abc import Iterable

from rulesets.core.adviser.brief import ROLES, Role
from rulesets.core.character import Profile
from rulesets.core.numbers import Number
from rulesets.espionage.adviser.tables import Either, Specialty, Station, Wish, the_tables
from rulesets.espionage.agent import Agent

# With fewer points than one full skill in it, nothing points to a role.
LEAST_SIGN = 3


class Clues:
    def __init__(self, agent: Agent, profile: Profile) -> None:
        self.agent = agent
        self._skills = {(row.name, row.subject) for row in agent.build.skills}
        self._gear = {row.name for row in agent.build.gear}
        troubles = (row.subject for row in agent.build.disadvantages)
        self._text = " ".join((profile.cover, profile.description, *troubles))

    def subjects(self, skill: str) -> list[str]:
        """The best known first."""
        lines = sorted(self.agent.skills_of(skill), key=lambda line: -line.levels)
        return [line.row.subject for line in lines if line.row.subject]

    def mention(self, words: str) -> bool:
        return words in self._text

    def carry(self, item: str) -> bool:
        return item in self._gear

    def hold(self, wish: Wish) -> bool:
        """At any level."""
        return (wish.name, wish.subject) in self._skills

    def for_specialty(self, specialty: Specialty) -> int:
        def held(wishes: Iterable[Either]) -> int:
            return sum(any(map(self.hold, either)) for either in wishes)

        told = any(self.mention(past.partition("{")[0][:40]) for past in specialty.pasts)
        return 20 * told + 3 * held(specialty.needs) + held(specialty.likes)

    def for_station(self, station: Station) -> int:
        languages = self.subjects("language")
        return (
            8 * self.mention(station.city)
            + 8 * (station.city in self.subjects("city_knowledge"))
            + 4 * self.mention(station.enemy)
            + 2 * (station.language in languages)
            + (station.language in languages[:1])
            + 2 * (station.culture in self.subjects("culture_knowledge"))
            + 2 * (station.area in self.subjects("area_knowledge"))
            + 2 * (station.topic in self.subjects("knowledge"))
            + sum(self.mention(rival) for rival in station.rivals[1:])
        )


def suited_role(agent: Agent) -> Role | None:
    """The one whose skills have had the most points, counting its surest signs double."""
    demanded = {
        line.place: standing.requirement.cost
        for package in agent.packages
        for standing in package.requirements
        for line in standing.lines
    }
    points: dict[Role, Number] = dict.fromkeys(ROLES, 0)
    for role, job in the_tables().roles.items():
        for line in agent.skills:
            if line.row.name in job.signs or line.row.subject in job.signs:
                chosen = max(line.cost.amount - demanded.get(line.place, 0), 0)
                points[role] += chosen * (2 if line.row.name in job.signs[:2] else 1)
    best = max(points, key=lambda role: points[role])
    if points[best] >= LEAST_SIGN:
        return best
    divisions = (the_tables().specialties.get(p.entry.id, {}) for p in agent.packages)
    usual = Counter(specialty.role for kinds in divisions for specialty in kinds.values())
    return usual.most_common(1)[0][0] if usual else None

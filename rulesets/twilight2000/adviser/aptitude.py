"""The role that a character's choices so far point to."""

from rulesets.core.adviser.brief import ROLES, Role
from rulesets.twilight2000.adviser.tables import the_tables
from rulesets.twilight2000.attributes import AVERAGE
from rulesets.twilight2000.soldier import Soldier

# A level in a role's first skill, in its best other one, and a point of its first attribute.
FIRST, OTHER, TALENT = 3, 2, 2
# The levels that basic training or growing up can give to anybody.
COMMON = {"Small Arms (Rifle)": 2, "Ground Vehicle": 1}


def suited_role(soldier: Soldier) -> Role | None:
    def level(name: str) -> int:
        best = max(
            soldier.level(line) or 0 for line in soldier.book.by_name[name].choices or [name]
        )
        return max(best - COMMON.get(name, 0), 0)

    def aptitude(role: Role) -> int:
        job = the_tables().jobs[role]
        first, *others = map(level, job.skills)
        talent = soldier.score(job.attributes[0]) - AVERAGE
        return FIRST * first + OTHER * max(others) + TALENT * max(talent, 0)

    best = max(ROLES, key=aptitude)
    return best if aptitude(best) else None

"""Plan a life: the shortest routes to a goal career, and their odds. See docs/life-plans.md."""

from collections.abc import Mapping
from fractions import Fraction

from rulesets.twilight2000 import entry
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.term_form import Groups


class Planning:
    """The dialog. With no `goal` among the answers, it only offers the menu."""

    def __init__(self, soldier: Soldier, answers: Mapping[str, str]) -> None:
        # Here, so that an edit or a check of a file never loads the search.
        from rulesets.twilight2000.planning.plan import plan_for

        self.soldier = soldier
        self.posts = list(entry.posts(soldier.past))
        self.goal = next((post for post in self.posts if post.id == answers.get("goal")), None)
        self.found = plan_for(soldier, self.goal) if self.goal else None

    @property
    def goals(self) -> Groups:
        """A career that the nation or the house rules bar is there only if it was asked for."""
        groups: dict[str, list[tuple[str, str]]] = {}
        for post in self.posts:
            if post is self.goal or not post.career.barred:
                heading = post.service.name if post.service else post.career.kind.capitalize()
                groups.setdefault(heading, []).append((post.id, post.title))
        return tuple((heading, tuple(pairs)) for heading, pairs in groups.items())

    @property
    def youth_is_open(self) -> bool:
        """Whether points or background skills are unspent, or no term yet rests on them."""
        unspent = any(found.severity == "warning" for found in self.soldier.origin.findings)
        return unspent or not self.soldier.chapters

    @property
    def unrolled_term(self) -> int | None:
        """The present term's number, if its career could still be changed at no cost."""
        last = self.soldier.chapters[-1:]
        return next((one.number for one in last if not any(t.faces for t in one.throws)), None)

    @staticmethod
    def percent(chance: Fraction) -> str:
        """To a tenth, and never rounded to impossible or to certain."""
        tenths = round(chance * 1000)
        if 0 < chance < 1 and tenths in (0, 1000):
            return "over 99.9%" if tenths else "under 0.1%"
        return f"{tenths // 10}.{tenths % 10}".removesuffix(".0") + "%"

"""Rank: a place on a ladder, which carries over from one service to another."""

from typing import NamedTuple

from rulesets.twilight2000.forces import Service
from rulesets.twilight2000.tables import Ladder

PRIVATE, SPECIALIST, SERGEANT = 0, 1, 2
TOP_ENLISTED, TOP_OFFICER = 6, 5


class Rank(NamedTuple):
    officer: bool
    grade: int

    @property
    def is_nco(self) -> bool:
        return not self.officer and self.grade >= SERGEANT

    def promoted(self) -> "Rank":
        if self.officer:
            return Rank(True, min(self.grade + 1, TOP_OFFICER))
        return Rank(False, min(max(self.grade + 1, SERGEANT), TOP_ENLISTED))

    def passed_over(self) -> "Rank":
        return self if self.officer or self.grade >= SPECIALIST else Rank(False, SPECIALIST)

    def on(self, ladder: Ladder) -> str:
        return (ladder.officer if self.officer else ladder.enlisted)[self.grade]

    def title(self, service: Service) -> str:
        """The American title, followed by the nation's own if that differs."""
        american, own = self.on(service.titles), self.on(service.ladder)
        return american if own == american else f"{american} ({own})"

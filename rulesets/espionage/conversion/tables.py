"""The skill chart, and our own lists of what corresponds to what."""

from functools import cache

from rulesets.core.catalogue import Table, load_yaml, spelling
from rulesets.core.summary import Activity
from rulesets.espionage.book import DATA

FOLDER = DATA / "conversion"
# A game in which this many levels make somebody good has large levels.
LARGE_LEVELS = 4


class Column(Table):
    roll: int
    weapon_level: int
    small: int
    large: int


class SkillTables(Table):
    chart: tuple[Column, ...]
    fluency: tuple[int, ...]
    spoken: int
    counterparts: dict[Activity, tuple[str, ...]]


@cache
def skill_tables() -> SkillTables:
    return SkillTables.model_validate(load_yaml(FOLDER / "skills.yaml"))


@cache
def stand_ins() -> dict[str, str]:
    """The catalogue's name for a thing, by the spelling of another name."""
    listed: dict[str, list[str]] = load_yaml(FOLDER / "gear.yaml")
    return {spelling(other): ours for ours, others in listed.items() for other in others}


class Chart:
    """The chart's line for one game. A column is known by its place, from 0."""

    def __init__(self, good_level: int) -> None:
        self.size = "large" if good_level >= LARGE_LEVELS else "small"
        self.columns = skill_tables().chart
        self._least: list[int] = [getattr(column, self.size) for column in self.columns]

    def place(self, level: int) -> int:
        return sum(level >= least for least in self._least[1:])

    def levels(self, place: int) -> str:
        """'Levels 4 to 5'."""
        least, *higher = self._least[place:]
        if not higher:
            return f"Levels {least} and up"
        return f"Level {least}" if higher[0] == least + 1 else f"Levels {least} to {higher[0] - 1}"

    def is_guessed(self, place: int) -> bool:
        return self.size in self.columns[place].unconfirmed

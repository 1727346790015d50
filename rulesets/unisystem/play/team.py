"""A cell of agents as its GM sees it."""

from collections.abc import Iterable, Iterator

from rulesets.core.play import Grid, Team
from rulesets.core.subjects import split_subject
from rulesets.unisystem.adviser.professions import professions
from rulesets.unisystem.play.sheet import Sheet

LEANED_ON = 5


class Cell(Team[Sheet]):
    @property
    def skill_names(self) -> Iterable[str]:
        """Those that some profession leans on."""
        labels = (label for one in professions() for label in one.skills[:LEANED_ON])
        used = {split_subject(label)[0] for label in labels}
        skills = self.seats[0].sheet.member.book.skills
        return [one.name for one in skills if one.name in used - {"Language"} and not one.barred]

    @property
    def grids(self) -> Iterator[Grid]:
        rows = []
        for name, sheet in self.seats:
            derived = sheet.member.derived
            tests = derived.danger, derived.fear, derived.survival
            is_fast = bool(sheet.member.traits.of("fast_reaction_time"))
            rows.append([name + " (acts first)" * is_fast, *(one.text for one in tests)])
        about = "Each is added to a D10, before any penalty for wounds."
        yield Grid("Tests", ["Agent", "Sense danger", "Fear", "Survival"], rows, about)
        if pooled := self._resource_points:
            about = "Agents can pool the points of one sphere."
            yield Grid("Resource Points", ["Sphere", "Held", "Each Downtime"], pooled, about)

    @property
    def _resource_points(self) -> list[list[str]]:
        spheres: dict[str, tuple[int, int]] = {}
        for _, sheet in self.seats:
            for track_id, (sphere, level) in sheet.kit.spheres.items():
                held, each = spheres.get(sphere, (0, 0))
                spheres[sphere] = held + sheet.tracks[track_id].now, each + level
        return [[sphere, *map(str, spheres[sphere])] for sphere in sorted(spheres)]

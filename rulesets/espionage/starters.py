"""A legal agent for each division, to begin from."""

from rulesets.core.catalogue import load_yaml
from rulesets.core.ruleset import Starter
from rulesets.espionage.book import DATA, the_book


def load_starters() -> tuple[Starter, ...]:
    divisions = (package for package in the_book().packages if package.needs)
    return tuple(
        Starter(
            entry.id, entry.name, entry.about, load_yaml(DATA / "starters" / f"{entry.id}.yaml")
        )
        for entry in divisions
    )

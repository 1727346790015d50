"""A legal agent for each division, to begin from."""

from rulesets.core.catalogue import load_yaml
from rulesets.core.ruleset import Starter
from rulesets.espionage.book import DATA, the_book


def load_starters() -> tuple[Starter, ...]:
    return tuple(
        Starter(package.id, package.name, package.about, load_yaml(path))
        for package in the_book().packages
        if (path := DATA / "starters" / f"{package.id}.yaml").exists()
    )

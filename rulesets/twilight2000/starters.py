"""A finished character for each place in a party, to begin from."""

from rulesets.core.catalogue import load_yaml
from rulesets.core.ruleset import Starter
from rulesets.twilight2000.book import DATA

ROLES = {
    "rifleman": ("Rifleman", "A career infantry sergeant. The simplest to play."),
    "medic": ("Medic", "A drafted paramedic, who keeps the others alive."),
    "mechanic": ("Mechanic", "Keeps the truck running, and finds the parts for it."),
    "officer": ("Officer", "An academy graduate, who leads and does the talking."),
    "local": ("Local", "A Polish thief turned militiaman, who knows the country."),
    "civilian": ("Civilian", "A stranded spy, with languages and no uniform."),
}


def load_starters() -> tuple[Starter, ...]:
    return tuple(
        Starter(id_, role, about, load_yaml(DATA / "starters" / f"{id_}.yaml"))
        for id_, (role, about) in ROLES.items()
    )

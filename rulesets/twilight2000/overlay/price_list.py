"""Changing a copy of the price list's data: new magazines, and bans with what follows from them."""

from collections.abc import Iterable
from fractions import Fraction

from rulesets.core.catalogue import spelling
from rulesets.core.guesses import Row
from rulesets.core.overlay import BANNED
from rulesets.core.wording import listed
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.equipment.weapon_tables import Ammunition

SOLD = ("tripods", "magazines", "ammunition", "gear", "vehicles", "animals", "boats")
# Price List: an empty magazine costs a dollar for this many rounds of capacity.
ROUNDS_A_DOLLAR = 3


class NameTaken(Exception):
    """A magazine that a weapon needs would be called what something else already is."""


def tables_of(data: Row) -> dict[str, Row]:
    """Everything that is sold."""
    return {**data["weapons"], **{name: data[name] for name in SOLD}}


def rows_of(data: Row) -> dict[str, Row]:
    return {id_: row for table in tables_of(data).values() for id_, row in table.items()}


def feed_for(data: Row, ammunition: str, size: int, kind: str) -> Row:
    """With the magazine that fits, which is added to the price list if there is none."""
    feed = {"size": size, "kind": kind}
    if kind in ("individual", "revolver"):
        return feed
    for id_, row in data["magazines"].items():
        if (row["size"], row["kind"], row["ammunition"][0]) == (size, kind, ammunition):
            return feed | {"magazine": id_}

    rounds = Ammunition.model_validate({"id": ammunition} | data["ammunition"][ammunition])
    noun = f"{size}-round {'magazine' if kind == 'box' else kind}"
    # Characters' magazines follow a GM's ammunition when it is renamed.
    names = [f"{name} {noun}" for name in (rounds.name, *rounds.aliases * rounds.custom)]
    taken = {spelling(n) for row in rows_of(data).values() for n in _names(row)}
    if clash := next((name for name in names if spelling(name) in taken), None):
        raise NameTaken(clash)
    id_ = f"made_{kind}_{size}_{ammunition}"
    data["magazines"][id_] = feed | {
        "name": names[0],
        "aliases": names[1:],
        "custom": True,
        "ammunition": [ammunition],
        "price": Fraction(size, ROUNDS_A_DOLLAR) if kind in ("box", "drum") else 0,
        "loaded_weight": round(rounds.weight_of(size), 2),
        "west": rounds.west,
        "east": rounds.east,
    }
    return feed | {"magazine": id_}


def _names(row: Row) -> list[str]:
    return [row["name"], *row.get("aliases", ())]


def ban(data: Row, names: Iterable[str]) -> None:
    """What is of no use without a banned item goes with it, and none of it is issued or rolled."""
    rows = rows_of(data)
    for entry in filter(None, map(the_stores().stock.find, names)):
        rows[entry.id]["barred"] = BANNED

    def is_barred(id_: str) -> bool:
        return bool(id_ and rows[id_].get("barred"))

    def bar_without(row: Row, any_of: list[str]) -> None:
        if any_of and all(map(is_barred, any_of)) and not row.get("barred"):
            needed = listed((rows[id_]["name"] for id_ in any_of), "or")
            row["barred"] = f"It needs {needed}, which the house rules bar"

    for row in data["gear"].values():
        bar_without(row, row.get("case_of", [])[:1])
    for row in (*data["magazines"].values(), *data["weapons"]["ranged"].values()):
        feeds = row.get("feeds", [])
        bar_without(row, row.get("ammunition", []))
        bar_without(row, [feed.get("magazine", "") for feed in feeds])
        # The first of each is the one that is issued, or bought along with the weapon.
        row["ammunition"] = sorted(row.get("ammunition", []), key=is_barred)
        if feeds:
            row["feeds"] = sorted(feeds, key=lambda feed: is_barred(feed.get("magazine", "")))
    for bundle in data["issue"].values():
        bundle["contents"] = {id_: n for id_, n in bundle["contents"].items() if not is_barred(id_)}
    table = data["vehicle_dice"]
    if left := [total for total, id_ in table.items() if not is_barred(id_)]:
        data["vehicle_dice"] = {n: table[min(left, key=lambda row: abs(row - n))] for n in table}

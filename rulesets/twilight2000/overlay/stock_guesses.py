"""The unconfirmed figures in the price list and on the cards, and how a GM writes each."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.guesses import MAX_FIGURE, Found, Guess, Row, doubts, figure, setter, settle
from rulesets.core.problems import quoted
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.overlay import typed
from rulesets.twilight2000.overlay.items import STRENGTH_SHARES
from rulesets.twilight2000.overlay.price_list import feed_for, tables_of
from rulesets.twilight2000.overlay.vocabulary import vocabulary

GROUPS = {
    **dict.fromkeys(("melee", "ranged", "tripods"), "Weapons"),
    **dict.fromkeys(("gear", "issue"), "Gear and fuel"),
    **dict.fromkeys(("vehicles", "animals", "boats"), "Vehicles, animals and boats"),
    "magazines": "Magazines",
    "ammunition": "Ammunition",
}
AMOUNTS = {
    "price": "price in dollars",
    "weight": "weight in kg",
    "loaded_weight": "loaded weight in kg",
    "power_consumption": "kilowatts used",
}
COUNTS = {
    "rounds": "rounds in a case",
    "rounds_per_kg": "rounds to a kg",
    "feed": "kg of grain a day",
    "maintenance": "maintenance number",
    "fuel_consumption": "fuel used in a period",
}
COUNT_LIMITS = (1, 10_000)
MOST_FEEDS = 4
SWITCHES = {"disposable": "fires only once", "armored": "is armored"}

Make = Callable[..., Guess]


def found(data: Row) -> Iterator[Found]:
    for table, rows in (tables_of(data) | {"issue": data["issue"]}).items():
        for key, row in list(rows.items()):
            parts = {key: (row["name"], row)}
            for number, line in enumerate(row.get("rows", ()), 1):
                title = ", ".join(filter(None, (row["name"], line.get("label"))))
                parts[f"{key}.row_{number}"] = title, line
            for place, (title, part) in parts.items():
                for doubt in doubts(part):
                    make = partial(_guess, f"{place}.{doubt}", GROUPS[table], title)
                    yield _doubted(make, data, part, doubt)


def _guess(key: str, group: str, title: str, column: str, ours: object, **how: Any) -> Guess:
    return Guess(key, group, f"{title}: {column}", figure(str(ours)), **how)


def _doubted(make: Make, data: Row, row: Row, doubt: str) -> Found:
    if doubt == "feeds":
        return _feeds(make, data, row)
    correct = partial(_rechamber, data, row) if doubt == "ammunition" else setter(row, doubt)
    return _column(make, doubt, row.get(doubt)), correct


def _column(make: Make, doubt: str, ours: Any) -> Guess:
    if doubt in AMOUNTS:
        return make(AMOUNTS[doubt], ours, read=typed.amount)
    if doubt in COUNTS:
        return make(COUNTS[doubt], ours, limits=COUNT_LIMITS)
    if doubt in SWITCHES:
        return _one_of(make, SWITCHES[doubt], {"yes": True, "no": False}, bool(ours))
    match doubt:
        case "str_share":
            return _one_of(make, "STR added to its damage", STRENGTH_SHARES, str(ours))
        case "skill":
            return _one_of(make, "skill", {n: n for n in vocabulary().weapon_skills}, ours)
        case "tripod":
            return _one_of(make, "tripod", _by_name(the_stores().tripods), ours)
        case "ammunition":
            category = the_stores().ammunition[ours[0]].category
            alike = Catalogue(one for one in the_stores().ammunition if one.category == category)
            return _one_of(make, "ammunition", {n: [i] for n, i in _by_name(alike).items()}, ours)
        case "travel_move":
            return make("travel move, road/off road", "{}/{}".format(*ours), read=typed.speeds)
        case "ammo":
            return make("ammunition carried", ours, longest=MAX_FIGURE)
    return make(doubt.replace("_", " ").capitalize(), ours)


def _by_name(catalogue: Catalogue[Entry]) -> dict[str, str]:
    return {entry.name: entry.id for entry in catalogue}


def _one_of(make: Make, column: str, meanings: dict[str, Any], ours: object) -> Guess:
    word = next(word for word, meaning in meanings.items() if meaning == ours)
    return make(column, word, choices=tuple(meanings), read=meanings.get)


def _sizes(text: str) -> dict[int, bool]:
    """Each with whether it is marked as a belt."""
    parts = text.upper().replace(" ", "").split("/")
    if len(parts) > MOST_FEEDS or not all(re.fullmatch(r"[1-9][0-9]{0,2}B?", p) for p in parts):
        raise ValueError(f"expected sizes such as 30, 20/40 or 100B, but found {quoted(text)}.")
    return {int(part.removesuffix("B")): part.endswith("B") for part in parts}


def _feeds(make: Make, data: Row, weapon: Row) -> Found:
    kinds = {feed["size"]: feed["kind"] for feed in weapon["feeds"]}
    usual = weapon["feeds"][0]["kind"]

    def correct(sizes: dict[int, bool]) -> None:
        feeds = {size: "belt" if belt else kinds.get(size, usual) for size, belt in sizes.items()}
        settle(weapon, "feeds", feeds=_fed(data, weapon, feeds))

    printed = weapon["rows"][0].get("mag")
    advice = f"Its row of figures says {printed}." if printed else ""
    ours = "/".join(map(str, kinds))
    return make("rounds that it holds", ours, read=_sizes, advice=advice), correct


def _rechamber(data: Row, weapon: Row, ammunition: list[str]) -> None:
    """Its magazines change with its ammunition."""
    settle(weapon, "ammunition", ammunition=ammunition)
    weapon["feeds"] = _fed(data, weapon, {feed["size"]: feed["kind"] for feed in weapon["feeds"]})


def _fed(data: Row, weapon: Row, kinds: dict[int, str]) -> list[Row]:
    return [feed_for(data, weapon["ammunition"][0], size, kind) for size, kind in kinds.items()]

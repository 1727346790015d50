"""A full set of house rules, and an agent who uses every entry in it."""

from pathlib import Path

import yaml

from sheets.character_files import from_data

CIRCUS = Path(__file__).parent / "circus.yaml"


def circus_data():
    return yaml.safe_load(CIRCUS.read_bytes())["house_rules"]


def lamplighter():
    rules = circus_data()
    custom = {kind: [entry["name"] for entry in one] for kind, one in rules["custom"].items()}
    lists = {kind: custom.pop(kind) for kind in ("packages", "skills", "disadvantages")}
    gear = [name for names in custom.values() for name in names]
    gear.append({"name": "Welrod", "options": ["armor-piercing"], "kept": "coat"})
    heading = {"format": 1, "system": "espionage", "name": "Toby"}
    return from_data({**heading, **lists, "gear": gear, "house_rules": rules})

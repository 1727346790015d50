"""Twilight: 2000 characters that put a sheet to the test."""

from dataclasses import replace
from functools import cache

from rulesets.games import ruleset_for
from rulesets.twilight2000.house_rules import HouseRules
from sheets.character_files import CharacterFile, from_data, read_path, to_data
from sheets.standing import Standing
from tests.support import EXAMPLES

APPROVED = Standing("Approved", "Approved by gm on 3 May 2026 for Kalisz, at revision 12.")


def dale(**changes) -> CharacterFile:
    return from_data(to_data(read_path(EXAMPLES / "dale-kowalski.yaml")) | changes)


@cache
def fullest_life() -> CharacterFile:
    """Of a dozen generated lives of 11 terms, the one with the most to tell."""
    game, rules = ruleset_for("twilight2000"), HouseRules(terms_before_war=10)
    files = (CharacterFile(game.generate(seed, rules)) for seed in range(12))
    fullest = max(files, key=lambda file: game.paper(file.evaluation).record.lines)
    return replace(fullest, standing=APPROVED)


def drifter() -> CharacterFile:
    """11 terms, each in a new career, with reserve duty and every die that can be rolled."""
    jobs = ["Criminal", "Farmer", "Mechanic", "Truck Driver", "Construction Worker"]
    jobs += ["Factory Worker", "Private Investigator", "Entertainer", "Journalist"]
    reserve = {
        "reserve": "active",
        "reserve_skill": "Grenade Launcher",
        "reserve_promotion": "Small Arms (Rifle)",
        "secondary": "Ground Vehicle (Motorcycle)",
        "promotion": "Unarmed Martial Arts",
    }
    soldier = {"career": "Mountain Infantry (enlisted)"}
    terms = [soldier, *({"career": job, **reserve} for job in jobs), soldier]
    steps = {"promotion": 10, "reserve": 10, "contacts": [10, 10], "capture": 1, "war": 10}
    steps |= {f"aging_{name}": 1 for name in ("agl", "str", "con")}
    dice = {f"term_{n}_{step}": faces for n in range(1, 12) for step, faces in steps.items()}
    dice |= {name: [1, 1, 6, 6] for name in ("str", "agl", "con", "int", "edu", "chr")}
    dice |= {"languages": [9, 9, 1], "initiative": 6, "rads": [6] * 12}
    return dale(nationality="Czech", rolled=True, attributes={}, terms=terms, dice=dice)


def hoarder(text: str) -> CharacterFile:
    """This text wherever a player can type, 60 numbered items, and terms after the war."""
    known = ["M60", "RPG-16", "Axe", "M203", "Tank Breaker", "60mm mortar", "Uzi", "Binoculars"]
    gear = [{"name": name, "quantity": 99_999} for name in [*known, "7.62mm N"]]
    gear += [{"name": f"Item{n:02}", "custom": True, "stowed": n > 40} for n in range(60)]
    gear += [{"name": text, "notes": text, "quantity": 99_999, "weight": 999_999}]
    terms = to_data(dale())["terms"] + [{"career": f"Job{n:02}"} for n in range(26)]
    return dale(
        **dict.fromkeys(["name", "code_name", "cover", "player", "nationality"], text),
        description=text,
        notes=" ".join(f"word{n}" for n in range(400)),
        attributes=dict.fromkeys(["STR", "CON", "CHR"], 99),
        background=[f"Language ({name})" for name in LANGUAGES],
        contact_names={"term_1_contact_1": text},
        terms=terms,
        gear=gear,
    )


LANGUAGES = ("Polish", "Czech", "German", "Dutch", "Danish", "French", "Italian", "Greek")
LANGUAGES += ("Turkish", "Finnish", "Russian", "Korean")

"""The three worked characters, with belongings as a file would give them."""

from functools import cache

from rulesets.core.editing import Version
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from sheets.character_files.reading import from_data, read_path
from sheets.character_files.writing import to_data
from tests.support import EXAMPLES

# An enlisted ranger: STR 8, CON 7, Rifle 5, load 45 kg, $20,000.
DALE = "dale-kowalski"
# A captain of artillery: STR 4, load 24 kg, $30,000.
MARISOL = "marisol-reyes"
# A Hungarian militiaman: STR 7, load 36 kg, $5,000.
GABOR = "gabor-lakatos"


@cache
def _data(who):
    return to_data(read_path(EXAMPLES / f"{who}.yaml"))


def file_of(who, **fields):
    return from_data(_data(who) | fields)


def soldier(who=DALE, rules=None, **fields):
    return RULESET.evaluate(file_of(who, **fields).character.build, rules and HouseRules(**rules))


def version(who=DALE, **fields):
    return Version.of(RULESET, file_of(who, **fields).character)


def recruit(career, nationality="American", service="Army", **fields):
    """One term into a career, with no dice rolled."""
    terms = [{"career": career, "service": service}]
    life = {"format": 1, "system": "twilight2000", "name": "Recruit", "terms": terms}
    data = life | {"nationality": nationality} | fields
    return RULESET.evaluate(from_data(data).character.build)


def found(evaluation):
    return {finding.code: finding for finding in evaluation.outfit.check()}


def labels(lines):
    return [line.label for line in lines]

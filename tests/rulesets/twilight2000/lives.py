"""The 500 seeded lives that the properties are checked over, made once."""

from functools import cache

from rulesets.twilight2000.ruleset import RULESET
from rulesets.twilight2000.soldier import Soldier


def afresh(character):
    soldier = Soldier(character.build, *filter(None, [character.house_rules]))
    soldier.log = character.log
    return soldier


@cache
def characters():
    return [RULESET.generate(seed) for seed in range(500)]


@cache
def soldiers():
    return list(map(afresh, characters()))

"""Whole characters from a seed: a blank one, finished with dice that the seed rolls."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from rulesets.core.adviser.brief import ROLES, Brief, Power
from rulesets.core.adviser.rows import numbered
from rulesets.core.chance import stream
from rulesets.core.character import Character, Profile
from rulesets.core.house_rules import HouseRules
from rulesets.core.rolling import rolled

if TYPE_CHECKING:
    from rulesets.core.ruleset import AnyRuleset


def any_brief(seed: int) -> Brief:
    chance = stream("brief", seed)
    return Brief(chance.choice([*ROLES]), seed, likes_dice=chance.randrange(2) == 0)


def generated(
    ruleset: AnyRuleset, brief: Brief, rules: HouseRules | None = None, power: Power | None = None
) -> Character[Any]:
    blank = ruleset.blank_adviser(rules)
    adviser = ruleset.adviser(blank.at_power(power)) if power else blank
    # The dice have a stream of their own, so that no choice can steer them.
    dice = Random(f"dice {brief.seed:x}")
    evaluation, profile = adviser.finish(
        brief,
        Profile(name=""),
        lambda so_far, occasion: rolled(so_far, occasion, lambda sides: dice.randint(1, sides)),
    )
    build = ruleset.build_type.model_validate(numbered(evaluation.document, 1))
    own_rules = rules if rules and rules.data else None
    log = evaluation.log if evaluation.log and evaluation.log.rolled else None
    return Character(ruleset.system, profile, build, own_rules, log)

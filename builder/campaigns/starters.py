"""A game's starters are legal by the book, but not always under a campaign's house rules."""

from builder.campaigns.models import Campaign
from builder.house_rules.versions import load_rules
from rulesets.core.dice_log import DiceLog
from sheets import character_files
from sheets.standing import unwaived

TYPED_DICE = "Its dice were not rolled by the server."


def starter_errors(campaign: Campaign) -> dict[str, list[str]]:
    """What each would have to fix, by the starter's id. All its typed dice count as one."""
    ruleset, rules = campaign.ruleset, load_rules(campaign.system, campaign.rules)
    errors = {}
    for starter in ruleset.starters if campaign.rules else ():
        build = character_files.from_data(starter.file).character.build
        evaluation = ruleset.evaluate(build, rules)
        evaluation.log = DiceLog({})
        found = unwaived(evaluation.findings, ())
        others = [finding.message for finding in found if finding.code != "dice.typed"]
        errors[starter.id] = [TYPED_DICE] * (len(others) < len(found)) + others
    return errors

"""A game's starters are legal by the book, but not always under a campaign's house rules."""

from builder.campaigns.models import Campaign
from builder.house_rules.versions import load_rules
from rulesets.core.dice_log import DiceLog
from rulesets.core.findings import Finding
from sheets import character_files
from sheets.standing import unwaived


def starter_errors(campaign: Campaign) -> dict[str, list[Finding]]:
    """What each would have to fix, by the starter's id."""
    ruleset, rules = campaign.ruleset, load_rules(campaign.system, campaign.rules)
    errors = {}
    for starter in ruleset.starters if campaign.rules else ():
        build = character_files.from_data(starter.file).character.build
        evaluation = ruleset.evaluate(build, rules)
        # Its dice come from a file, and the server has rolled none of them.
        evaluation.log = DiceLog({})
        errors[starter.id] = unwaived(evaluation.findings, ())
    return errors

"""What a campaign holds a player to: the GM's fields, and the dice that have fallen."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied

from builder.characters.access import Access
from builder.characters.models import Character, Excuse
from builder.review.approvals import waivers_of
from rulesets.core.editing import Version
from rulesets.core.rolling import only_takes_servers_dice
from rulesets.core.wording import clipped
from sheets.standing import unwaived

ASK_THE_GM = "Your GM can do it for you, with a suggestion."


class GoingBack(NamedTuple):
    """What a revision tells the GM about dice that had already fallen."""

    retractions: list[str] | None = None
    excuse: str = ""


def gms_fields(access: Access, from_gm: bool) -> tuple[str, ...]:
    """The fields of the build that this author may not change."""
    character = access.character
    if character.campaign_id is None or from_gm:
        return ()
    earlier = character.approvals.filter(campaign=character.campaign_id)
    if (character.approval_id or earlier.exists()) and not access.is_gm:
        return *character.ruleset.balances, *character.ruleset.gm_only
    return ()


def check_fields(fields: tuple[str, ...], before: Version, after: Version) -> None:
    for field in fields:
        if after.evaluation.document[field] != before.evaluation.document[field]:
            what = field.replace("_", " ")
            raise PermissionDenied(
                f"Since this character was approved, only a GM can change its {what}."
            )


def check_play(access: Access, before: Version, after: Version) -> None:
    if access.character.campaign_id is None or after.play.build is before.play.build:
        return
    if (deed := after.play.reserved(before.play)) and not access.is_gm:
        raise PermissionDenied(f"Only a GM can {deed}.")


def check_rolling(character: Character, version: Version, occasion: str) -> None:
    evaluation = version.evaluation
    if character.campaign_id is None or not evaluation.locks_dice:
        return
    if bars := unwaived(evaluation.bars_to_rolling(occasion), waivers_of(character)):
        cause = "In this campaign a roll stands, so put this right before you roll."
        raise PermissionDenied(f"{cause} {bars[0].message}")


def going_back(access: Access, from_gm: bool, before: Version, after: Version) -> GoingBack:
    """Raises PermissionDenied if the campaign's lock forbids it."""
    old, new, in_campaign = before.evaluation, after.evaluation, access.character.campaign_id
    retractions = [] if new is old else new.retractions(old)
    if retractions and only_takes_servers_dice(old, new):
        retractions = []
    if before.play.build is not after.play.build and before.play.build != after.play.build:
        retractions += after.play.retractions(before.play)
    reopened = new.reopens(old) if old.locks_dice and new is not old else ""
    if not (retractions or reopened):
        return GoingBack()

    told = retractions or [f"Changed {reopened}, which was finished"]
    if in_campaign and (from_gm or access.is_gm):
        return GoingBack(told, Excuse.GM)
    if new.is_forced(old):
        return GoingBack(told, Excuse.FORCED)
    if not (in_campaign and old.locks_dice):
        return GoingBack(told)
    if retractions:
        cause = f"a roll stands, and this would go back on one. {clipped(retractions[0], 200)}"
    else:
        cause = f"what is finished is locked, and this would change {reopened}"
    raise PermissionDenied(f"In this campaign {cause}. {ASK_THE_GM}")

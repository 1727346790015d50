"""What a GM does with a muster: print it, offer it to the players, or keep it as NPCs."""

from collections.abc import Sequence

from builder.campaigns import placing
from builder.campaigns.access import as_gm, lock_as
from builder.campaigns.models import Campaign, Membership
from builder.characters.access import Access
from builder.characters.models import Character, Kind
from builder.database import writing
from builder.printing.copies import LooseCopy, Pack
from builder.refusals import OutOfDate
from builder.review import workflow
from rulesets.core.adviser.mustering import Muster, Recruit
from rulesets.core.wording import with_article
from sheets.briefing import Briefing
from sheets.character_files import CharacterFile

RULES_CHANGED = "The house rules have just changed, and these characters with them. Look again."


def enlist(gm: Membership, rules: str, muster: Muster, recruits: Sequence[Recruit]) -> int:
    """How many were new to the campaign. `rules` are those that they were drawn under."""
    with writing():
        lock_as(gm, as_gm)
        if gm.campaign.rules != rules:
            raise OutOfDate(RULES_CHANGED)
        new = [recruit for recruit in recruits if not _is_there(gm.campaign, recruit)]
        for recruit in new:
            summary = f"Mustered from seed {muster.seed}, as {with_article(recruit.role)}"
            kind = Kind.RESERVED if muster.side == "party" else Kind.NPC
            character = placing.start(gm, CharacterFile(recruit.character), summary, kind)
            if kind == Kind.RESERVED:
                _offer(gm, character, recruit)
    return len(new)


def _is_there(campaign: Campaign, recruit: Recruit) -> bool:
    """As after a form is sent twice."""
    name, document = recruit.character.profile.name, recruit.version.document
    namesakes = campaign.characters.filter(deleted=None, search_text__startswith=name.casefold())
    return document in namesakes.values_list("document", flat=True)


def _offer(gm: Membership, character: Character, recruit: Recruit) -> None:
    """Approved already, so that whoever claims it can play at once."""
    if recruit.version.legal:
        workflow.submit(Access(gm.user, character), gm)
        character.refresh_from_db()
        workflow.approve(Access(gm.user, character), character.revision)
    placing.offer(gm, character, offered=True)


def pack(campaign: Campaign, muster: Muster, recruits: Sequence[Recruit], paper: str) -> Pack:
    """An opposition's briefing is for the GM alone, so it goes without the players' brief."""
    brief = campaign.brief if muster.side == "party" else ""
    copies = [LooseCopy(CharacterFile(recruit.character)) for recruit in recruits]
    name = f"{campaign.name}: {muster.side} {muster.seed}"
    return Pack(name, copies, Briefing(campaign.name, "", brief, ()), paper)

"""Reading an upload, and keeping what it holds until that is confirmed."""

from collections.abc import Iterable
from datetime import timedelta
from pathlib import PurePosixPath

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from builder.campaigns.models import Campaign
from builder.database import writing
from builder.house_rules.versions import load_rules
from builder.transfer import cards
from builder.transfer.archives import NPC_FOLDER
from builder.transfer.models import Arrival, Upload
from sheets.bundles import MAX_BUNDLE, Allowance, Found, unpack
from sheets.character_files import CampaignFile, CharacterFile, RulesFile, campaign_to_yaml, to_json

KEPT_FOR = timedelta(days=1)
MOST_WAITING = 5
# Each has a checkbox, and a form may have 1,000 fields.
MOST_FILES = 900
MEGABYTES = 200
SECONDS = 60

What = Arrival.What

_RULES_ALONE = "These are house rules, not a character. Import them on a House rules page."
_SETTINGS_ALONE = "These are a campaign's settings, which are not NPCs."


def read(files: Iterable["UploadedFile[bytes]"], into: Campaign | None) -> list[Arrival]:
    """Unsaved, and in order."""
    allowance = Allowance(MOST_FILES, MEGABYTES, SECONDS)
    arrivals: list[Arrival] = []
    for file in files:
        parts = unpack(file.name or "The file", file.read(MAX_BUNDLE + 1), allowance)
        for arrival in _of_one_file(parts, into, len(arrivals)):
            arrival.number = len(arrivals)
            arrivals.append(arrival)
    return arrivals


def keep(upload: Upload, arrivals: list[Arrival]) -> None:
    with writing():
        Upload.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
        waiting = Upload.objects.filter(browser=upload.browser, destination="").order_by("-created")
        for stale in waiting[MOST_WAITING - 1 :]:
            stale.delete()
        upload.save(force_insert=True)
        for arrival in arrivals:
            arrival.upload = upload
        Arrival.objects.bulk_create(arrivals, batch_size=20)


def _of_one_file(parts: Iterable[Found], into: Campaign | None, first: int) -> list[Arrival]:
    """Each part is evaluated before the next is read, and no character stays in memory."""
    arrivals: list[Arrival] = []
    campaigns: list[tuple[Arrival, CampaignFile]] = []
    rules: list[tuple[Arrival, RulesFile]] = []
    for found in parts:
        arrivals.append(arrival := _arrival(found, into))
        if isinstance(found.content, CampaignFile):
            campaigns.append((arrival, found.content))
        elif isinstance(found.content, RulesFile):
            rules.append((arrival, found.content))
        elif found.path[1:]:
            arrival.is_npc = PurePosixPath(found.path[1]).parent.name.lower() == NPC_FOLDER
    if into or len(campaigns) != 1:
        return arrivals

    # A campaign comes first, numbered `first`, and takes its archive's rules and characters.
    ((head, campaign),) = campaigns
    arrivals.remove(head)
    for arrival, file in rules:
        if file.system == campaign.system and not campaign.house_rules:
            campaign = campaign._replace(house_rules=file.house_rules)
            arrivals.remove(arrival)
    for arrival in arrivals:
        if arrival.what == What.CHARACTER and arrival.card["system"] == campaign.system:
            arrival.campaign_number = first
    return [_campaign(head.source, campaign), *arrivals]


def _arrival(found: Found, into: Campaign | None) -> Arrival:
    part, source = found.content, found.source
    match part:
        case CharacterFile() if into and into.system != part.character.system:
            cause = (
                f"{part.character.profile.title} is for {part.ruleset.title}, "
                f"and {into.name} plays {into.ruleset.title}."
            )
            return _left_out(What.REFUSED, source, cause)
        case CharacterFile():
            rules = load_rules(into.system, into.rules) if into else None
            card = cards.of_npc(part, rules) if into else cards.of_character(part)
            held = {"card": card, "portrait": part.portrait, "text": to_json(part)}
            return Arrival(what=What.CHARACTER, source=source, **held)
        case CampaignFile() if into:
            return _left_out(What.ASIDE, source, _SETTINGS_ALONE)
        case CampaignFile():
            return _campaign(source, part)
        case RulesFile():
            return _left_out(What.ASIDE, source, _RULES_ALONE)
    return _left_out(What.REFUSED, source, str(part))


def _campaign(source: str, file: CampaignFile) -> Arrival:
    card, text = cards.of_campaign(file), campaign_to_yaml(file)
    return Arrival(what=What.CAMPAIGN, source=source, card=card, text=text)


def _left_out(what: What, source: str, causes: str) -> Arrival:
    return Arrival(what=what, source=source, card={"causes": causes.splitlines()})

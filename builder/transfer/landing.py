"""Making what an upload holds: all that was chosen, and only once."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from django.http import Http404
from django.urls import reverse

from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.access import as_gm
from builder.campaigns.models import Membership
from builder.characters.models import Character, Kind
from builder.characters.writer import Stamp, create
from builder.database import writing
from builder.house_rules.versions import store_rules
from builder.party import writer as party
from builder.refusals import Refused
from builder.transfer.models import Arrival, Upload
from rulesets.core.character import dump
from sheets.character_files import CampaignFile, CharacterFile, read_any


class Landed(NamedTuple):
    characters: list[Character]
    campaigns: list[Membership]


def confirm(
    upload: Upload, chosen: Collection[int], has_account: bool, player: Callable[[int, int], User]
) -> Landed | None:
    """None if that was done before. Either way, `upload` then has its owner and destination.

    `player` may make a guest, so it is called only once nothing else can be refused. It is told
    how many characters and portraits are coming.
    """
    arrivals = upload.arrivals.filter(number__in=chosen).exclude(text="").defer("portrait")
    files = [(arrival, read_any(arrival.text.encode())) for arrival in arrivals]
    campaigns = [(one, file) for one, file in files if isinstance(file, CampaignFile)]
    with writing():
        try:
            upload.refresh_from_db(from_queryset=Upload.objects.select_for_update())
        except Upload.DoesNotExist:
            raise Http404 from None
        if upload.destination:
            return None
        if not files:
            raise Refused("Nothing was imported. Tick at least one first.")
        if campaigns and not has_account:
            raise Refused("Nothing was imported. Only somebody with an account can run a campaign.")
        coming = [file for _, file in files if isinstance(file, CharacterFile)]
        portraits = {file.portrait for file in coming if file.portrait}
        upload.owner = owner = player(len(coming), len(portraits))
        founded = {arrival.number: _found(owner, file) for arrival, file in campaigns}
        gm = as_gm(owner, upload.campaign_id) if upload.campaign_id else None
        characters = [
            _make(owner, arrival, file, gm, founded)
            for arrival, file in files
            if isinstance(file, CharacterFile)
        ]
        landed = Landed(characters, list(founded.values()))
        upload.destination = gm.campaign.get_absolute_url() if gm else _destination(landed)
        upload.save()
        upload.arrivals.all().delete()
    return landed


def _make(
    owner: User,
    arrival: Arrival,
    file: CharacterFile,
    gm: Membership | None,
    founded: dict[int, Membership],
) -> Character:
    summary = f"Imported from {arrival.source}"
    if gm:
        return placing.start(gm, file, summary, Kind.NPC)
    if arrival.campaign_number is not None and arrival.campaign_number in founded:
        # Its player has no account here yet, so it waits to be offered and claimed.
        kind = Kind.NPC if arrival.is_npc else Kind.RESERVED
        return placing.start(founded[arrival.campaign_number], file, summary, kind)
    return create(owner, file, summary)


def _found(gm: User, file: CampaignFile) -> Membership:
    settings = file.settings
    campaign = members.found(gm, settings.campaign, file.system).campaign
    campaign.brief, campaign.date = settings.brief, settings.date
    campaign.teammates_see, campaign.rules = settings.teammates_see, store_rules(file.house_rules)
    campaign.save()
    member = as_gm(gm, campaign.pk)
    if file.party:
        document = dump(file.party)

        def restore(moment: party.Moment) -> party.Outcome:
            return party.Outcome(moment.reading.party_of(document), "Imported", moment.stacks)

        party.write(member, Stamp(0), restore)
    return member


def _destination(landed: Landed) -> str:
    if len(landed.campaigns) == 1:
        return landed.campaigns[0].campaign.get_absolute_url()
    if landed.campaigns:
        return reverse("campaigns")
    first, *others = landed.characters
    return reverse("home") if others else reverse("character", args=[first.pk])

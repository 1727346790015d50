"""Packs, blank sheets, and the page that a printout's QR code opens."""

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from builder.accounts.guests import player_of
from builder.addresses import origin
from builder.campaigns.access import as_gm
from builder.campaigns.models import Campaign
from builder.characters.access import reach
from builder.characters.readings import reading_for, sight
from builder.characters.views.reading import sheet_page
from builder.feedback import reporting
from builder.limits.rates import charger
from builder.printing import long_jobs, packs
from builder.printing.downloads import attachment, downloaded, extras_asked, paper_asked
from builder.printing.editions import verdict
from rulesets.games import SYSTEMS
from sheets.printouts import Printout
from sheets.record_sheet import blank_html


@require_safe
def blank(request: HttpRequest, system: str) -> HttpResponse:
    if system not in SYSTEMS:
        raise Http404
    html = blank_html(system, paper_asked(request), extras_asked(request).fillable)
    return downloaded(request, Printout(system, html), f"{system} blank sheet")


@require_safe
def check(request: HttpRequest, character_id: str, edition: str) -> HttpResponse:
    """A phone that is not logged in is sent to do so, whether or not the character exists."""
    player = player_of(request)
    if player is None or player.is_guest:
        return redirect_to_login(request.path)
    access = reach(player, character_id)
    if sight(access) != Campaign.TeammatesSee.SHEET:
        raise Http404
    approved = bool(access.character.approval_id)
    base = f"/characters/{character_id}/{'approved/' * approved}"
    found = verdict(access.character, edition)
    return sheet_page(request, reading_for(access, approved), base, verdict=found)


@require_POST
def order(request: HttpRequest, campaign_id: str) -> HttpResponse:
    gm, paper = as_gm(player_of(request), campaign_id), paper_asked(request)
    with reporting(request):
        if "cards" in request.POST:
            pack = packs.npc_cards(gm, paper)
        else:
            pack = packs.party_pack(gm, paper, extras_asked(request), origin(request))
        return redirect("pack", *long_jobs.begin(campaign_id, pack, charger(request, "packs")))
    return redirect(gm.campaign)


@require_safe
def pack(request: HttpRequest, campaign_id: str, ticket_id: str) -> HttpResponse:
    gm, ticket = (
        as_gm(player_of(request), campaign_id),
        long_jobs.Ticket(campaign_id, ticket_id[:64]),
    )
    context = {"campaign": gm.campaign, "progress": ticket.progress}
    polling = getattr(request, "htmx", False)
    return render(request, "printing/progress.html" if polling else "printing/pack.html", context)


@require_safe
def pack_pdf(request: HttpRequest, campaign_id: str, ticket_id: str) -> HttpResponse:
    as_gm(player_of(request), campaign_id)
    ticket = long_jobs.Ticket(campaign_id, ticket_id[:64])
    progress, pdf = ticket.progress, ticket.pdf
    if not (progress and pdf):
        return redirect("pack", *ticket)
    return attachment(pdf, "application/pdf", progress.name, "pdf")

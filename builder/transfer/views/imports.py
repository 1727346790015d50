"""Importing: the files are sent, their preview is read, and then it is confirmed."""

from collections.abc import Iterable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.accounts.admission import check_guests_are_welcome
from builder.accounts.guests import player_of, player_or_new_guest, resume_guest
from builder.accounts.models import User
from builder.campaigns.access import as_gm
from builder.campaigns.models import Campaign
from builder.characters.access import characters_of
from builder.errors import error_page
from builder.feedback import reporting
from builder.limits import rates
from builder.transfer import landing, staging
from builder.transfer.access import browser_of, mark_browser, own_upload
from builder.transfer.models import Arrival, Upload
from rulesets.core.numbers import counted
from rulesets.core.wording import listed

What = Arrival.What


@require_POST
def send(request: HttpRequest, campaign_id: str = "") -> HttpResponse:
    campaign = as_gm(player_of(request), campaign_id).campaign if campaign_id else None
    if player_of(request) is None:
        check_guests_are_welcome()
    rates.charge(request, "imports")
    arrivals = staging.read(request.FILES.getlist("file"), campaign)
    if not any(arrival.text for arrival in arrivals):
        return _page(request, None, campaign, arrivals)
    owner = request.user if isinstance(request.user, User) else None
    upload = Upload(owner=owner, browser=browser_of(request), campaign=campaign)
    staging.keep(upload, arrivals)
    response = redirect(upload)
    mark_browser(response, upload.browser)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, upload_id: str) -> HttpResponse:
    try:
        upload = own_upload(request, upload_id)
    except Http404:
        advice = "A preview lasts a day, and is only for whoever sent it. Send the files again."
        return error_page(request, 404, "There is no such import", advice)
    if request.method == "POST":
        return _discard(upload) if "discard" in request.POST else _confirm(request, upload)
    if upload.destination:
        return redirect(upload.destination)
    return _page(request, upload, upload.campaign, upload.arrivals.defer("text", "portrait"))


@require_safe
def portrait(request: HttpRequest, upload_id: str, number: int) -> HttpResponse:
    arrivals = own_upload(request, upload_id).arrivals
    jpeg = arrivals.filter(number=number).values_list("portrait", flat=True).first()
    if not jpeg:
        raise Http404
    return HttpResponse(bytes(jpeg), "image/jpeg")


def _page(
    request: HttpRequest,
    upload: Upload | None,
    campaign: Campaign | None,
    arrivals: Iterable[Arrival],
) -> HttpResponse:
    held = campaign.characters.filter(deleted=None) if campaign else None
    held = characters_of(player_of(request)) if held is None else held
    arrivals = list(arrivals)
    context = {
        "upload": upload,
        "campaign": campaign,
        "parts": {what.value: [one for one in arrivals if one.what == what] for what in What},
        "namesakes": set(held.values_list("system", "document__profile__name")),
        "has_account": isinstance(request.user, User),
    }
    return render(request, "transfer/preview.html", context, status=200 if upload else 422)


def _discard(upload: Upload) -> HttpResponse:
    Upload.objects.filter(pk=upload.pk, destination="").delete()
    return redirect(upload.destination or upload.campaign or "home")


def _confirm(request: HttpRequest, upload: Upload) -> HttpResponse:
    chosen = {int(n) for n in request.POST.getlist("take") if n.isdecimal() and len(n) < 10}
    with reporting(request):
        has_account = isinstance(request.user, User)
        landed = landing.confirm(upload, chosen, has_account, partial(player_or_new_guest, request))
        if landed:
            _announce(request, landed, upload)
        elif upload.owner and upload.owner.is_guest and player_of(request) is None:
            # The first reply, which made them a guest, never reached the browser.
            resume_guest(request, upload.owner)
        return redirect(upload.destination)
    return redirect(upload)


def _announce(request: HttpRequest, landed: landing.Landed, upload: Upload) -> None:
    """One character for the library needs no message, since it opens."""
    names = [member.campaign.name for member in landed.campaigns]
    count = len(landed.characters)
    if names or count > 1 or upload.campaign_id:
        names += [counted(count, "NPC" if upload.campaign_id else "character")] * bool(count)
        messages.success(request, f"Imported {listed(names)}.")

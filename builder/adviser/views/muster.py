"""A party or an opposition for a campaign."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from builder.accounts.guests import player_of
from builder.adviser import recruiting
from builder.adviser.menus import new_seed, picked, seed_in
from builder.campaigns.access import as_gm
from builder.feedback import posted, reporting
from builder.house_rules.versions import load_rules
from builder.limits.rates import charger
from builder.printing import long_jobs
from builder.printing.downloads import paper_asked
from builder.refusals import OutOfDate
from rulesets.core.adviser.adviser import AnyAdviser
from rulesets.core.adviser.mustering import MOST_RECRUITS, SIDES, Muster, mustered
from rulesets.core.numbers import counted

COUNTS = [str(count) for count in range(1, MOST_RECRUITS + 1)]


@require_http_methods(["GET", "HEAD", "POST"])
def muster(request: HttpRequest, campaign_id: str) -> HttpResponse:
    gm = as_gm(player_of(request), campaign_id)
    campaign, ruleset = gm.campaign, gm.campaign.ruleset
    rules = load_rules(campaign.system, campaign.rules)
    adviser = ruleset.blank_adviser(rules)
    asked = _asked(request.POST or request.GET, adviser)
    recruits = mustered(ruleset, asked, rules)
    if request.method == "POST":
        with reporting(request):
            if posted(request, "rules") != campaign.rules:
                raise OutOfDate(recruiting.RULES_CHANGED)
            if "print" in request.POST:
                pack = recruiting.pack(campaign, asked, recruits, paper_asked(request))
                return redirect(
                    "pack", *long_jobs.begin(campaign_id, pack, charger(request, "packs"))
                )
            added = recruiting.enlist(gm, campaign.rules, asked, recruits)
            messages.success(request, _done(asked, added))
            return redirect(campaign)
    context = {"campaign": campaign, "adviser": adviser, "counts": COUNTS}
    return render(request, "adviser/muster.html", context | {"muster": asked, "recruits": recruits})


def _asked(answers: QueryDict, adviser: AnyAdviser) -> Muster:
    powers, usual = {power.id: power for power in adviser.powers}, Muster(0)
    return Muster(
        new_seed() if "anew" in answers else seed_in(answers),
        int(picked(answers, "count", COUNTS) or usual.count),
        picked(answers, "side", SIDES) or usual.side,
        powers.get(answers.get("power", ""), adviser.powers[0]),
        picked(answers, "nationality", adviser.nationalities) or "",
    )


def _done(asked: Muster, added: int) -> str:
    if not added:
        return "They are on the roster already."
    if asked.side == "party":
        return (
            f"Offered {counted(added, 'character')}. A player who claims one can play it at once."
        )
    return f"Added {counted(added, 'NPC')}, whom only GMs can see."

"""Same agent, fewer points, and each characteristic's next breakpoint."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from builder.accounts.guests import player_of
from builder.adviser.advice import CHANGED, CLOSED, check_open, fingerprint
from builder.characters import commands
from builder.characters.access import Access, to_edit
from builder.characters.writer import Moment, Outcome, Stamp, write
from builder.feedback import posted
from builder.refusals import OutOfDate, Refused
from rulesets.core.editing import Version, compare_versions
from rulesets.core.edits import EditRefused
from rulesets.core.findings import Fix


@require_http_methods(["GET", "HEAD", "POST"])
def savings(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_edit(player_of(request), character_id)
    character, ruleset = access.character, access.character.ruleset
    if not ruleset.has_savings:
        raise Http404
    if request.method == "POST":
        return _take(request, access)
    if character.is_settled:
        return render(request, "adviser/closed.html", {"character": character, "why": CLOSED})
    version = character.version()
    hints = [
        (hint, compare_versions(version, version.after(hint.fixes[0].edit, 0)))
        for hint in ruleset.savings(version.evaluation)
    ]
    context = {
        "character": character,
        "evaluation": version.evaluation,
        "seen": fingerprint(character),
        "hints": hints,
        "breakpoints": ruleset.breakpoints(version.evaluation),
    }
    return render(request, "adviser/savings.html", context)


def _take(request: HttpRequest, access: Access) -> HttpResponse:
    def command(moment: Moment) -> Outcome:
        check_open(moment.character, posted(request, "seen"))
        fix = _fixes(moment.version).get(posted(request, "fix"))
        if fix is None:
            raise OutOfDate(CHANGED)
        return commands.edit(fix.edit)(moment)

    character = access.character
    try:
        outcome = write(character, access.user, Stamp(character.revision), command)
    except (Refused, EditRefused, PermissionDenied) as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"{outcome.summary}. Undo, in the editor, takes this back.")
    return redirect("savings", character.pk)


def _fixes(version: Version) -> dict[str, Fix | None]:
    """By the names of the page's buttons."""
    ruleset, evaluation = version.ruleset, version.evaluation
    hints, steps = ruleset.savings(evaluation), ruleset.breakpoints(evaluation)
    return {
        **{f"saving-{n}": hint.fixes[0] for n, hint in enumerate(hints)},
        **{f"breakpoint-{n}": step.fix for n, step in enumerate(steps)},
    }

"""Every failure as JSON, with a `detail` that names the cause."""

import json

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from builder.characters.commands import Conflict
from builder.printing.service import PrintFailed
from builder.refusals import Refused
from builder.request_log import entry_of
from rulesets.core.edits import EditRefused
from rulesets.core.problems import printable
from sheets.plain_data import Unreadable

# The same whether or not the thing exists.
NOT_FOUND = "There is no such character, campaign or invite that this account can open."


def error(status: int, detail: str, **more: object) -> HttpResponse:
    text = json.dumps({"detail": detail, **more}, ensure_ascii=False)
    # Readable in a terminal. A lone surrogate becomes the escape that JSON has for it.
    return HttpResponse(text.encode(errors="backslashreplace"), "application/json", status)


def explain_failures(api: NinjaAPI) -> None:
    failures = (Http404, PermissionDenied, Refused, Conflict, Unreadable, EditRefused, PrintFailed)
    for failure in (*failures, HttpError, ValidationError):
        api.add_exception_handler(failure, _explained)


def _explained(request: HttpRequest, failure: Exception | type[Exception]) -> HttpResponse:
    match failure:
        case Http404():
            return error(404, NOT_FOUND)
        case PermissionDenied():
            return error(403, str(failure))
        case Refused():
            refusal = error(failure.status, str(failure))
            for name, value in failure.headers.items():
                refusal[name] = value
            return refusal
        case Conflict():
            fields = ", ".join(clash.field for clash in failure.clashes)
            detail = f"Nothing was saved, because a later revision also changed: {fields}."
            return error(409, detail, conflicts=[clash._asdict() for clash in failure.clashes])
        case PrintFailed():
            entry_of(request).remark = str(failure)
            return error(503, str(failure))
        case HttpError(__cause__=Unreadable() as cause):
            # Ninja wraps whatever the parser raises.
            return error(422, str(cause))
        case HttpError():
            return error(failure.status_code, str(failure))
        case ValidationError():
            return error(422, "\n".join(_problem(p["loc"], p["msg"]) for p in failure.errors))
    return error(422, str(failure))


def _problem(location: tuple[object, ...], cause: str) -> str:
    """A location starts with the part of the request, and for a body with the view's argument."""
    field = location[2:] if location[0] == "body" else location[1:]
    if not field:
        return "The body must be a JSON object."
    return f"{printable(str(field[0]))}: {cause.removeprefix('Value error, ')}".rstrip(".") + "."

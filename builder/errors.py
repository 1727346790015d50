"""Error pages that say what happened and what to do next."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from builder.health import note_failed_write
from builder.outages import Outage, outage_of
from builder.request_log import entry_of

API_ROOT = "/api/v1/"


def error_page(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    context = {"title": title, "advice": advice, "status": status}
    if status >= 500:
        entry = entry_of(request)
        entry.remark, context["reference"] = advice, entry.request_id
    return render(request, "pages/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if outage_of(exception):
        # Django takes a session that it could not save for one that was deleted.
        entry_of(request).failure = exception
        return server_error(request)
    if isinstance(exception, DisallowedHost):
        host = request.META.get("HTTP_HOST", "")
        entry_of(request).remark = f"The host {host!r} is not in DOSSIER_URL or DOSSIER_HOSTS."
    if isinstance(exception, RequestDataTooBig):
        return error_page(request, 413, "That is too large", "Go back, and send something smaller.")
    if isinstance(exception, TooManyFilesSent):
        advice = "Go back, and send up to 100, or one zip of them all."
        return error_page(request, 413, "That is too many files", advice)
    advice = "If you run this site, check that DOSSIER_URL is the address that you are using."
    return error_page(request, 400, "That request could not be understood", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        request, 403, "Not cleared for that", str(exception) or "Nothing was changed."
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, "No such file", "There is nothing here that you can open.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    entry_of(request).remark = f"A form was refused. {reason}"
    advice = "Nothing was changed. Go back, reload the page and try again. Dossier needs cookies."
    return error_page(request, 403, "That page had gone stale", advice)


def server_error(request: HttpRequest) -> HttpResponse:
    """In the form that the caller reads, and with no need of a session or the database."""
    entry = entry_of(request)
    status, title = 500, "Something went wrong"
    cause = "The fault is ours, and it has been logged."
    advice = "What was already saved is safe."
    if outage := outage_of(entry.failure):
        status, title, cause = 503, "That will have to wait", outage.value
        advice = f"{advice} Try again soon, and if this goes on, tell whoever runs the site."
    if outage is Outage.FULL:
        note_failed_write()
    reference = entry.request_id
    if request.path_info.startswith(API_ROOT):
        return JsonResponse({"detail": f"{cause} {advice}", "request_id": reference}, status=status)
    if "HX-Request" in request.headers:
        return HttpResponse(cause, "text/plain; charset=utf-8", status=status)
    if "X-CSRFToken" in request.headers:
        # One of our scripts, which knows best what to advise.
        return JsonResponse({"message": cause, "request_id": reference}, status=status)
    context = {"title": title, "advice": f"{cause} {advice}", "status": status, "request": None}
    context |= {"reference": reference, "was_form": request.method == "POST"}
    return HttpResponse(render_to_string("pages/error.html", context), status=status)

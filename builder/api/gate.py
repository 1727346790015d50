"""Middleware for all of /api/v1, even what no route matches: the token first, and JSON back."""

from django.http import HttpRequest, HttpResponse, UnreadablePostError

from builder.api.callers import bearer
from builder.api.errors import error
from builder.errors import API_ROOT
from builder.middleware import View
from sheets.plain_data import MAX_BYTES

DOCS = f"{API_ROOT}docs"
PUBLIC = (DOCS, f"{API_ROOT}openapi.json")

_CAUSES = {
    400: "The request could not be understood. Check its Host header and its query.",
    404: f"The API has no such route. {DOCS} lists them.",
    405: "This route does not take that method. The Allow header lists those that it takes.",
}


def api_gate(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not f"{request.path_info}/".startswith(API_ROOT):
            return get_response(request)
        if request.path_info in PUBLIC and request.method in ("GET", "HEAD"):
            return get_response(request)
        return _check_token(request) or _read_body(request) or _as_json(get_response(request))

    return middleware


def _check_token(request: HttpRequest) -> HttpResponse | None:
    if bearer(request):
        return None
    given = "Authorization" in request.headers
    cause = "That token is not valid, or has been revoked." if given else "No token was sent."
    advice = "Send “Authorization: Bearer TOKEN”, with a token from your account page."
    refusal = error(401, f"{cause} {advice}")
    refusal["WWW-Authenticate"] = "Bearer"
    return refusal


def _read_body(request: HttpRequest) -> HttpResponse | None:
    try:
        body = request.read(MAX_BYTES + 1)
    except UnreadablePostError:
        return error(400, "The body was cut short.")
    if len(body) > MAX_BYTES:
        return error(413, f"The body is too large. The limit is {MAX_BYTES // 10**6} MB.")
    if not body and "Transfer-Encoding" in request.headers:
        return error(411, "Send the body with a Content-Length, and not in chunks.")
    # Django has one limit for the whole site, and forms that anyone can post should keep theirs.
    request._body = body
    return None


def _as_json(response: HttpResponse) -> HttpResponse:
    status = response.status_code
    if status < 400 or response["Content-Type"].startswith("application/json"):
        return response
    plain = error(status, _CAUSES.get(status, "Something went wrong here, and has been logged."))
    if "Allow" in response:
        plain["Allow"] = response["Allow"]
    return plain

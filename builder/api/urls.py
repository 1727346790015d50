"""The API, put together. docs/api.md describes it."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from ninja import NinjaAPI, Swagger
from ninja.openapi.schema import OpenAPISchema
from ninja.parser import Parser

from builder.api import campaigns, characters
from builder.api.callers import bearer
from builder.api.errors import explain_failures
from builder.middleware import policy
from sheets import plain_data

ABOUT = """Build, check, print and approve characters.

Send `Authorization: Bearer TOKEN`, with a token from [your account page](/accounts/).
Every error is JSON, with a `detail` that names the cause."""


class FileParser(Parser):
    """A body is read as a character file is: within the same limits, and YAML will do."""

    def parse_body(self, request: HttpRequest) -> Any:
        return plain_data.parse(request.body).data


class Docs(Swagger):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        page = super().render_page(request, api, **kwargs)
        # Swagger's stylesheet holds its own icons.
        page["Content-Security-Policy"] = f"{policy()}; img-src 'self' data:"
        return page


class Api(NinjaAPI):
    _described: OpenAPISchema | None = None

    def get_openapi_schema(self, **paths: Any) -> OpenAPISchema:
        """Made once, since that takes a second and anybody may ask."""
        self._described = self._described or super().get_openapi_schema(**paths)
        return self._described


def _only_to_read(view: Callable[..., Any]) -> Any:
    return csrf_exempt(require_safe(view))


api = Api(
    title="Dossier API",
    version="1",
    description=ABOUT,
    urls_namespace="api",
    auth=bearer,
    parser=FileParser(),
    docs=Docs({"validatorUrl": None}),
    docs_decorator=_only_to_read,
)
api.add_router("", characters.router)
api.add_router("", campaigns.router)
explain_failures(api)

urlpatterns = [
    # Ninja's own root would answer a POST with the CSRF page.
    re_path(r"^api/v1/?$", csrf_exempt(lambda request: HttpResponseNotFound())),
    path("api/v1/", api.urls),
]

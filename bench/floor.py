"""The floor: the least that any saved edit must do. FROZEN, so that ratios to it stay comparable.

It checks the session and the CSRF token, loads a row, validates 5 KB, writes a revision, and
renders 300 elements from one loop, in the template engine that the editor uses.
"""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.template import engines
from pydantic import BaseModel

from bench.models import FloorRevision, FloorRow
from builder.database import writing

TEMPLATE = """<ul>{% for line in lines %}
<li><span>{{ line.name }}</span><b>{{ line.levels }}</b></li>{% endfor %}</ul>"""
# 100 lines: 5 KB of JSON, and 300 elements.
DOCUMENT = {"lines": [{"name": f"Skill number {n:03} of 100", "levels": n} for n in range(100)]}


class Line(BaseModel):
    name: str
    levels: int


class Document(BaseModel):
    lines: list[Line]


@cache
def _template() -> Any:
    return engines["jinja2"].from_string(TEMPLATE)


def floor(request: HttpRequest, row_id: int) -> HttpResponse:
    if request.method != "POST" or not request.user.is_authenticated:
        return HttpResponseForbidden()
    row = FloorRow._default_manager.get(pk=row_id)
    document = Document.model_validate(row.document)
    row.revision += 1
    with writing():
        row.save()
        FloorRevision(row=row, document=row.document).save()
    return HttpResponse(_template().render({"lines": document.lines}))

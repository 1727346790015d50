"""A character out of the site: its printed sheet and its files."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from builder.characters.access import own_character
from builder.characters.portraits import load_portrait
from builder.errors import error_page
from builder.printing.service import PrintFailed, sheet_pdf
from sheets.character_files import CharacterFile
from sheets.exports import EXPORTS
from sheets.pdf import PAPERS


@require_safe
def pdf(request: HttpRequest, character_id: str) -> HttpResponse:
    file, paper = _file(request, character_id), request.GET.get("paper", "a4")
    if paper not in PAPERS:
        raise Http404
    try:
        return _attachment(file, sheet_pdf(file, paper), "application/pdf", "pdf")
    except PrintFailed as failure:
        return error_page(request, 503, "The sheet could not be printed", str(failure))


@require_safe
def export(request: HttpRequest, character_id: str, form: str) -> HttpResponse:
    file = _file(request, character_id)
    if form not in EXPORTS:
        raise Http404
    media_type, write = EXPORTS[form]
    return _attachment(file, write(file).encode(), f"{media_type}; charset=utf-8", form)


def _file(request: HttpRequest, character_id: str) -> CharacterFile:
    _, stored = own_character(request, character_id)
    character = stored.version().character
    return CharacterFile(character, load_portrait(character.profile.portrait))


def _attachment(file: CharacterFile, content: bytes, media_type: str, suffix: str) -> HttpResponse:
    stem = slugify(file.character.profile.name, allow_unicode=True)[:60] or "character"
    disposition = content_disposition_header(as_attachment=True, filename=f"{stem}.{suffix}")
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})

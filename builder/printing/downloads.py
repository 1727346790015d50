"""Answering a request with a file."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from builder.errors import error_page
from builder.limits.rates import charger
from builder.printing import service
from sheets.record_sheet import PAPERS, Extras


def _asked(request: HttpRequest, name: str, default: str = "") -> str:
    return (request.POST if request.method == "POST" else request.GET).get(name, default).lower()


def paper_asked(request: HttpRequest) -> str:
    paper = _asked(request, "paper", "a4")
    if paper not in PAPERS:
        raise Http404
    return paper


def extras_asked(request: HttpRequest) -> Extras:
    return Extras(*(_asked(request, name) in ("1", "on", "true") for name in Extras._fields))


def attachment(content: bytes, media_type: str, name: str, suffix: str) -> HttpResponse:
    stem = slugify(name, allow_unicode=True)[:60] or "character"
    disposition = content_disposition_header(as_attachment=True, filename=f"{stem}.{suffix}")
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})


def downloaded(request: HttpRequest, job: service.Job, name: str) -> HttpResponse:
    try:
        pdf = service.sheet_pdf(job, paper_asked(request), charger(request, "pdfs"))
    except service.PrintFailed as failure:
        return error_page(request, 503, "The sheet could not be printed", str(failure))
    return attachment(pdf, "application/pdf", name, "pdf")

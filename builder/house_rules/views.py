"""The house rules page. Whoever mounts it has checked access, and says whose rules they are."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from builder.errors import error_page
from builder.house_rules import parts
from builder.house_rules.drafts import Draft
from builder.house_rules.form_data import Form
from builder.house_rules.page import TABS, Page
from builder.house_rules.subject import RulesChanged, Subject
from builder.house_rules.versions import store_rules
from rulesets.core.house_rules import HouseRules
from sheets.character_files import read_rules, rules_to_json, rules_to_yaml
from sheets.plain_data import MAX_BYTES, Unreadable

_WRITERS = {"yaml": rules_to_yaml, "json": rules_to_json}


def house_rules(request: HttpRequest, subject: Subject) -> HttpResponse:
    page = Page(request, subject, Draft(request, subject))
    if request.method in ("GET", "HEAD"):
        if "export" in request.GET:
            return _export(page)
        return page.editor() if subject.may_edit else page.summary()
    if request.method != "POST":
        return HttpResponseNotAllowed(["GET", "HEAD", "POST"])
    if not subject.may_edit:
        return error_page(
            request, 403, "You can't change these rules", "Ask whoever runs the game."
        )

    go = "review" if "import" in request.POST else request.POST.get("go", "")
    if go == "discard":
        page.draft.discard()
        messages.info(request, "The draft was discarded.")
        return redirect(request.path)
    if page.part == "review":
        return _save(page)
    try:
        page.draft.keep(_edited(page))
    except parts.Refused as refusal:
        return page.editor(refusal.form)
    return redirect(page.url(go if go in (*TABS, "review") else "custom"))


def _edited(page: Page) -> HouseRules:
    rules, posted = page.draft.rules, page.request.POST
    match page.part:
        case "settings":
            return parts.with_settings(rules, posted)
        case "bans":
            return parts.with_bans(rules, posted)
        case "values":
            return parts.with_corrections(rules, posted)
        case "entry" if posted.get("go") == "remove":
            return _without_entry(page)
        case "entry":
            return parts.with_entry(rules, page.kind, page.entry_id, posted)
        case "file" if "import" in posted or page.request.FILES:
            return _imported(page)
    return rules


def _without_entry(page: Page) -> HouseRules:
    rules = page.draft.rules
    try:
        return parts.without_entry(rules, page.kind, page.entry_id)
    except parts.Refused as refusal:
        form = parts.entry_form(page.kind, parts.find_entry(rules, page.kind, page.entry_id))
        form.summary = ["Another entry still needs this one. Without it:", *refusal.form.summary]
        raise parts.Refused(form) from None


def _imported(page: Page) -> HouseRules:
    upload = page.request.FILES.get("file")
    if upload is None:
        raise parts.Refused(Form({}, summary=["Choose a file of house rules first."]))
    try:
        return read_rules(upload.read(MAX_BYTES + 1), page.subject.ruleset)
    except Unreadable as failure:
        raise parts.Refused(Form({}, summary=str(failure).splitlines())) from None


def _save(page: Page) -> HttpResponse:
    request, draft = page.request, page.draft
    if request.POST.get("draft") != draft.fingerprint:
        advice = "Nothing was saved: the rules were changed in another tab. Check them again."
        messages.error(request, advice)
        return redirect(page.url("review"))
    try:
        page.subject.save(request.POST.get("base", ""), store_rules(draft.rules))
    except RulesChanged:
        advice = "Nothing was saved: somebody else saved house rules first. Your draft is kept."
        messages.error(request, advice)
        return redirect(page.url("review"))
    draft.discard()
    messages.success(request, "The house rules were saved.")
    return redirect(page.subject.back_url)


def _export(page: Page) -> HttpResponse:
    form = page.request.GET["export"] or "yaml"
    if form not in _WRITERS:
        raise Http404
    rules = page.draft.rules if "draft" in page.request.GET else page.draft.saved
    stem = slugify(page.subject.title, allow_unicode=True)[:60]
    name = f"{stem}-house-rules.{form}".lstrip("-")
    return HttpResponse(
        _WRITERS[form](page.subject.ruleset.system, rules),
        f"application/{form}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )

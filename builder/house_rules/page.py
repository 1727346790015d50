"""Drawing each part of the house rules page."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from builder.house_rules import parts
from builder.house_rules.drafts import Draft
from builder.house_rules.form_data import Form
from builder.house_rules.impact import impacts
from builder.house_rules.subject import Subject
from rulesets.core.house_rules import Kind
from rulesets.core.rule_changes import rule_changes, ruled_out_anew

TABS = {
    "settings": "Settings",
    "bans": "Bans",
    "custom": "Custom entries",
    "values": "Unconfirmed values",
    "file": "Import and export",
}


@dataclass
class Page:
    request: HttpRequest
    subject: Subject
    draft: Draft

    @property
    def part(self) -> str:
        part = self.request.GET.get("part", "settings")
        if part not in (*TABS, "entry", "review"):
            raise Http404
        return part

    @property
    def kind(self) -> Kind:
        if kind := self.draft.rules.kinds().get(self.request.GET.get("kind", "")):
            return kind
        raise Http404

    @property
    def entry_id(self) -> str:
        return self.request.GET.get("id", "")

    def url(self, part: str) -> str:
        return f"{self.request.path}?part={part}"

    def summary(self) -> HttpResponse:
        saved = self.draft.saved
        return self._render("summary", {"differences": rule_changes(type(saved)(), saved)})

    def editor(self, refused: Form | None = None) -> HttpResponse:
        draft, rules = self.draft, self.draft.rules
        context: dict[str, Any] = {"tabs": TABS, "changes": rule_changes(draft.saved, rules)}
        form = Form({})
        match self.part:
            case "settings":
                form = parts.settings_form(rules)
            case "bans":
                form = parts.bans_form(rules)
                context["ruled_out"] = list(ruled_out_anew(type(rules)(), rules))
            case "values":
                form = Form(dict(rules.corrections))
            case "entry":
                context["entry"] = parts.find_entry(rules, self.kind, self.entry_id)
                context["like"] = self.request.GET.get("like", "")
                form = parts.entry_form(self.kind, context["entry"])
                if context["like"] and not context["entry"]:
                    form = parts.copy_form(rules, self.kind, context["like"])
            case "review" if draft.changed:
                context["impacts"] = list(impacts(self.subject.characters(), rules))
        context["form"] = refused or form
        return self._render(self.part, context, 422 if refused else 200)

    def _render(self, name: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        shared = {"page": self, "subject": self.subject, "rules": self.draft.rules}
        return render(self.request, f"house_rules/{name}.html", shared | context, status=status)

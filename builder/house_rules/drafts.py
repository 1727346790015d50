"""Unsaved house rules. They wait in their author's session, and are always valid."""

import hashlib

from django.http import HttpRequest
from pydantic import ValidationError

from builder.house_rules.subject import Subject
from builder.house_rules.versions import load_rules
from rulesets.core.house_rules import HouseRules

_SESSION_KEY = "house_rule_drafts"


class Draft:
    def __init__(self, request: HttpRequest, subject: Subject) -> None:
        self._request, self._subject = request, subject
        kind = subject.ruleset.house_rules_type
        self.saved = self.rules = load_rules(subject.ruleset.system, subject.digest) or kind()
        # The digest of the rules that the draft began from.
        self.base = subject.digest
        kept = request.session.get(_SESSION_KEY, {}).get(request.path)
        if kept and subject.may_edit:
            try:
                self.rules, self.base = kind.model_validate(kept["rules"]), kept["base"]
            except ValidationError:
                # Only an upgrade of the book's tables can have spoilt it.
                self.discard()

    @property
    def changed(self) -> bool:
        return self.rules != self.saved

    @property
    def overtaken(self) -> bool:
        return self.changed and self.base != self._subject.digest

    @property
    def fingerprint(self) -> str:
        """So that a confirmation saves the draft that was shown, and not another tab's."""
        return hashlib.sha256(self.rules.key.encode()).hexdigest()

    def keep(self, rules: HouseRules) -> None:
        base = self.base if self.changed else self._subject.digest
        self.rules = rules
        self._store({"rules": rules.data, "base": base} if self.changed else None)

    def discard(self) -> None:
        self._store(None)

    def _store(self, kept: dict[str, object] | None) -> None:
        session, path = self._request.session, self._request.path
        others = {key: one for key, one in session.get(_SESSION_KEY, {}).items() if key != path}
        session[_SESSION_KEY] = others | ({path: kept} if kept else {})

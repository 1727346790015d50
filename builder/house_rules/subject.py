"""Whose house rules are being edited: a campaign's, or those of a character that has none."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rulesets.core.editing import Version
from rulesets.core.ruleset import AnyRuleset


class RulesChanged(Exception):
    """Somebody else saved other house rules first."""


class Subject(NamedTuple):
    ruleset: AnyRuleset
    title: str
    back_url: str
    digest: str
    may_edit: bool
    # Each character under these rules, as it stands, with the name of its player.
    characters: Callable[[], Iterable[tuple[str, Version]]]
    # Takes the digest that the author started from, and the new one. Raises RulesChanged.
    save: Callable[[str, str], None]

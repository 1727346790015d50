"""How one set of house rules differs from another, in a GM's words."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesets.core.custom import Custom
from rulesets.core.house_rules import HouseRules
from rulesets.core.wording import capitalized, listed


class RuleChange(NamedTuple):
    heading: str
    label: str
    text: str
    about: str = ""


def rule_changes(before: HouseRules, after: HouseRules) -> list[RuleChange]:
    parts = (_settings, _bans, _entries, _corrections)
    return [change for part in parts for change in part(before, after)]


def _settings(before: HouseRules, after: HouseRules) -> Iterator[RuleChange]:
    for setting in after.settings():
        old, new = (setting.text(getattr(rules, setting.name)) for rules in (before, after))
        if old != new:
            yield RuleChange("Settings", setting.title, f"{new}, instead of {old}", setting.about)


def _bans(before: HouseRules, after: HouseRules) -> Iterator[RuleChange]:
    for shelf in after.shelves():
        old, new = ([entry.name for entry in rules.bans(shelf)] for rules in (before, after))
        if banned := [name for name in new if name not in old]:
            yield RuleChange("Bans", f"{shelf.title} banned", listed(banned))
        if allowed := [name for name in old if name not in new]:
            yield RuleChange("Bans", f"{shelf.title} allowed again", listed(allowed))
    yield from ruled_out_anew(before, after)


def ruled_out_anew(before: HouseRules, after: HouseRules) -> Iterator[RuleChange]:
    by_reason: dict[str, list[str]] = {}
    already = before.out_of_reach
    for name, reason in after.out_of_reach.items():
        if name not in already:
            by_reason.setdefault(reason, []).append(name)
    for reason, names in by_reason.items():
        yield RuleChange("Bans", "Ruled out as a result", listed(names), f"{reason}.")


def _entries(before: HouseRules, after: HouseRules) -> Iterator[RuleChange]:
    for kind in after.kinds().values():
        old, new = ({e.id: e for e in rules.entries(kind.id)} for rules in (before, after))
        for entry_id, entry in (old | new).items():
            label = f"{capitalized(kind.noun)}: {entry.name}"
            if entry_id not in new:
                yield RuleChange("Custom entries", label, "removed")
            elif entry_id not in old:
                yield RuleChange("Custom entries", label, entry.outline, entry.about)
            elif entry != old[entry_id]:
                yield RuleChange("Custom entries", label, entry.outline, _was(old[entry_id], entry))


def _was(old: Custom, new: Custom) -> str:
    notes = [f"Was called {old.name}."] * (old.name != new.name)
    notes += [f"Was: {old.outline}."] * (old.outline != new.outline)
    return " ".join(notes) or "Its description or other names changed."


def _corrections(before: HouseRules, after: HouseRules) -> Iterator[RuleChange]:
    for key, guess in after.guesses().items():
        old, new = before.corrections.get(key), after.corrections.get(key)
        if old == new:
            continue
        was = guess.ours if old is None else old
        if new is None:
            text = f"back to our guess of {guess.text(guess.ours)}"
        elif new == was:
            text = f"confirmed as {guess.text(new)}"
        else:
            text = f"{guess.text(new)}, instead of {guess.text(was)}"
        yield RuleChange("Corrected values", guess.label, text)

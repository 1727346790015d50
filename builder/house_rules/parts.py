"""Each form of the page: what it shows of the rules, and the rules once it has been sent."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from pydantic import ValidationError

from builder.house_rules.form_data import Form, nested
from rulesets.core.catalogue import spelling
from rulesets.core.custom import MAX_ALIASES, Custom, id_for
from rulesets.core.edits import Document
from rulesets.core.house_rules import HouseRules, Kind
from rulesets.core.problems import Location, problems
from rulesets.core.wording import capitalized, clipped

Posted = Mapping[str, Any]


class Refused(Exception):
    """The form as it was typed, with its problems."""

    def __init__(self, form: Form) -> None:
        self.form = form


def settings_form(rules: HouseRules) -> Form:
    return Form({setting.name: getattr(rules, setting.name) for setting in rules.settings()})


def with_settings(rules: HouseRules, posted: Posted) -> HouseRules:
    typed, settings = nested(posted), list(rules.settings())
    # An unticked box sends nothing.
    values = {
        s.name: s.name in typed if s.is_switch else typed.get(s.name, s.default) for s in settings
    }
    return _validated(rules, values, Form(values), ())


def bans_form(rules: HouseRules) -> Form:
    return Form({s.id: [entry.name for entry in rules.bans(s)] for s in rules.shelves()})


def with_bans(rules: HouseRules, posted: Posted) -> HouseRules:
    banned = {
        shelf.id: [
            entry.name
            for group in shelf.groups.values()
            for entry in group
            if f"ban.{shelf.id}.{entry.id}" in posted
        ]
        for shelf in rules.shelves()
    }
    if banned == bans_form(rules).data:
        # An imported list may be in another order, which is no change.
        return rules
    return _validated(rules, {"banned": banned}, Form(banned), ("banned",))


def with_corrections(rules: HouseRules, posted: Posted) -> HouseRules:
    form = Form({})
    for key in rules.guesses():
        if text := posted.get(form.name(key), "").strip():
            form.data[key] = text
    return _validated(rules, {"corrections": form.data}, form, ("corrections",))


def find_entry(rules: HouseRules, kind: Kind, entry_id: str) -> Custom | None:
    return next((entry for entry in rules.entries(kind.id) if entry.id == entry_id), None)


def entry_form(kind: Kind, entry: Custom | None) -> Form:
    return Form(entry.model_dump(mode="json") if entry else _defaults(kind))


def copy_form(rules: HouseRules, kind: Kind, name: str) -> Form:
    """For a new entry, filled in from one of the book's if the name is of one."""
    return Form(_defaults(kind) | rules.patterns(kind.id).get(name, {}))


def with_entry(rules: HouseRules, kind: Kind, entry_id: str, posted: Posted) -> HouseRules:
    typed, old = nested(posted), find_entry(rules, kind, entry_id)
    form, name = Form(_defaults(kind) | typed), str(typed.get("name", ""))
    former = [*map(str, form.values("aliases")), *([old.name] if old else [])]
    aliases = {spelling(alias): alias for alias in former if spelling(alias) != spelling(name)}
    identity = {
        "id": old.id if old else _unused_id(rules, name),
        "aliases": list(aliases.values())[-MAX_ALIASES:],
    }
    entries = [_data(entry) for entry in rules.entries(kind.id)]
    index = rules.entries(kind.id).index(old) if old else len(entries)
    entries[index : index + 1] = [typed | identity]
    return _validated(rules, _custom(rules, kind, entries), form, ("custom", kind.id, index))


def without_entry(rules: HouseRules, kind: Kind, entry_id: str) -> HouseRules:
    entries = [_data(entry) for entry in rules.entries(kind.id) if entry.id != entry_id]
    return _validated(rules, _custom(rules, kind, entries), Form({}), ())


def _data(entry: Custom) -> Document:
    return entry.model_dump(mode="json")


def _defaults(kind: Kind) -> Document:
    fields = kind.model.model_fields.items()
    return {name: field.default for name, field in fields if isinstance(field.default, int | str)}


def _unused_id(rules: HouseRules, name: str) -> str:
    taken = {entry.id for kind in rules.kinds() for entry in rules.entries(kind)}
    ids = (f"{id_for(name)}_{n}" if n > 1 else id_for(name) for n in count(1))
    return next(entry_id for entry_id in ids if entry_id not in taken)


def _custom(rules: HouseRules, kind: Kind, entries: list[Document]) -> Document:
    return {"custom": rules.data.get("custom", {}) | {kind.id: entries}}


def _validated(rules: HouseRules, change: Document, form: Form, within: Location) -> HouseRules:
    """`within` is the part of the rules that the form shows."""
    data = rules.data | change
    try:
        return rules.model_validate(data)
    except ValidationError as failure:
        for location, cause in problems(failure, type(rules)):
            if location[: len(within)] == within:
                form.problems[".".join(map(str, location[len(within) :]))] = capitalized(cause)
            form.summary.append(f"{_place(rules, data, location)}: {cause}")
        raise Refused(form) from None


def _place(rules: HouseRules, data: Document, location: Location) -> str:
    match location:
        case ("custom", str(kind), int(index), *rest):
            name = clipped(str(data["custom"][kind][index].get("name", "")))
            entry = f"{rules.kinds()[kind].noun} “{name}”" if name else rules.kinds()[kind].noun
            steps = (f"row {s + 1}" if isinstance(s, int) else s.replace("_", " ") for s in rest)
            return capitalized(", ".join([entry, *map(clipped, steps)]))
        case ("banned", str(shelf), *_):
            return next(one.title for one in rules.shelves() if one.id == shelf)
        case ("corrections", str(key)):
            return rules.guesses()[key].label
    titles = {setting.name: setting.title for setting in rules.settings()}
    return titles.get(str(location[0]), capitalized(str(location[-1]).replace("_", " ")))

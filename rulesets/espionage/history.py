"""Changes to an agent, in a player's words."""

from rulesets.core.changes import Change, value_at
from rulesets.core.numbers import signed
from rulesets.core.wording import capitalized, clipped
from rulesets.espionage.agent import Agent
from rulesets.espionage.skills import SkillLine

# For each list: the words for adding an entry, and for removing one.
VERBS = {
    "packages": ("Took", "Dropped"),
    "skills": ("Bought", "Sold"),
    "disadvantages": ("Took", "Dropped"),
    "gear": ("Packed", "Put back"),
}
FIELD_NAMES = {"kept": "hiding place", "hard": "difficulty", "smaller": "Size reduction"}


def describe(change: Change, before: Agent, after: Agent) -> str:
    top, _, rest = change.path.partition(".")
    row, _, field = rest.partition(".")
    if top in VERBS and not field:
        gained, lost = VERBS[top]
        verb, agent = (gained, after) if change.after else (lost, before)
        return f"{verb} {_entry_label(agent, top, row)}"

    (name, old), (_, new) = field_at(change.path, before), field_at(change.path, after)
    if top == "characteristics":
        if old == new:
            return f"Left {name} at {new}"
        return f"{'Raised' if int(new) > int(old) else 'Lowered'} {name} from {old} to {new}"
    if top == "skills" and field in ("levels", "familiarity"):
        was, now = _skill(before, row), _skill(after, row)
        if was and now:
            lower = (not now.row.familiarity, now.levels) < (not was.row.familiarity, was.levels)
            return f"{'Lowered' if lower else 'Raised'} {now.label} to {_grade(now)}"
    if field in ("subject", "name"):
        return f"Named {_entry_label(after, top, row)}"
    name = name if top in VERBS else name.lower()
    return f"Set {name} to {clipped(new)}" if new else f"Cleared {name}"


def field_at(path: str, agent: Agent) -> tuple[str, str]:
    top, _, rest = path.partition(".")
    row, _, field = rest.partition(".")
    for line in agent.characteristics.values():
        if line.place == path:
            return line.entry.name, str(line.score)
    value = value_at(agent.document, path)
    if top not in VERBS:
        return capitalized(top.replace("_", " ")), _text(value)
    label = _entry_label(agent, top, row)
    if not field:
        return label, "kept" if value else "removed"
    if field in ("levels", "familiarity") and (skill := _skill(agent, row)):
        return label, _grade(skill)
    return f"the {FIELD_NAMES.get(field, field)} of {label}", _text(value)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)


def _skill(agent: Agent, row: str) -> SkillLine | None:
    return next((line for line in agent.skills if line.row.row == row), None)


def _grade(line: SkillLine) -> str:
    if line.row.familiarity:
        return "a familiarity"
    return line.effect or signed(line.levels)


def _entry_label(agent: Agent, top: str, row: str) -> str:
    if top == "skills" and (skill := _skill(agent, row)):
        return clipped(skill.label) + (" familiarity" if skill.row.familiarity else "")
    entry = value_at(agent.document, f"{top}.{row}")
    if entry is None:
        return "an entry"
    return clipped(": ".join(filter(None, (entry["name"], entry.get("subject"))))) or "an item"

"""Everything that follows from a build. Every page, sheet and export reads one of these."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ValidationError

from rulesets.core import numbers
from rulesets.core.changes import edit_between, value_at
from rulesets.core.character import B, dump, dump_edited
from rulesets.core.dice import Throw
from rulesets.core.dice_log import DiceLog
from rulesets.core.edits import Document, Edit, EditRefused, Op, apply_ops, is_row, put, row_ids
from rulesets.core.findings import Finding, Fix, by_severity
from rulesets.core.numbers import Number
from rulesets.core.problems import problems
from rulesets.core.retractions import retractions
from rulesets.core.values import Value
from rulesets.core.wording import capitalized

M = TypeVar("M", bound=BaseModel)


class Budget(NamedTuple):
    """A pool to spend, and the parts that it went on."""

    label: str
    spent: Value
    available: Value
    parts: tuple[Value, ...]
    unit: str = "pt"

    @property
    def left(self) -> Number:
        return self.available.amount - self.spent.amount


def validated(model: type[M], data: Any) -> M:
    """Edited data as a model, or a refusal that names the field and the cause."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        location, cause = next(problems(failure, model))
        field = next((step for step in reversed(location) if isinstance(step, str)), "")
        named = f"{field.replace('_', ' ')}: {cause}" if field else cause
        raise EditRefused(capitalized(named)) from None


class Evaluation(ABC, Generic[B]):
    """Pure, and lazy: each part is worked out when it is first read."""

    # The build that this is an edit of, and its document.
    _edit_of: tuple[B, Document] | None = None

    def __init__(self, build: B) -> None:
        self.build = build
        # Set before anything is read, by whoever knows what the server rolled.
        self.log: DiceLog | None = None

    @abstractmethod
    def check(self) -> Iterable[Finding]:
        """Every finding, in the order of the book's checklist."""

    @abstractmethod
    def explain(self) -> Iterable[Value]:
        """Every value that any page or sheet shows."""

    @property
    @abstractmethod
    def budgets(self) -> tuple[Budget, ...]:
        """The pools, with the one that prices are quoted in first."""

    @property
    @abstractmethod
    def glance(self) -> tuple[Value, ...]:
        """The few numbers to keep in view while building."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """What kind of character this is, in a few words."""

    @abstractmethod
    def rebuilt(self, edited: B) -> Self:
        """The evaluation of an edit of this build, with whatever the edit carries along."""

    @property
    def open_budgets(self) -> tuple[Budget, ...]:
        """Those whose size is known yet."""
        return self.budgets

    @property
    def tally(self) -> str:
        """How far along the character is, for a list of them."""
        main = self.budgets[0]
        return f"{main.spent.text} of {main.available.text} {main.label.lower()}"

    @property
    def throws(self) -> Sequence[Throw]:
        """Every roll that the build calls for, made or not, in order."""
        return ()

    @property
    def dice_remarks(self) -> list[str]:
        """What a GM should know of the dice, besides those in use."""
        return []

    @property
    def locks_dice(self) -> bool:
        """Whether a player in a campaign is held to what they have rolled."""
        return False

    def bars_to_rolling(self, occasion: str) -> list[Finding]:
        """Where dice are locked: errors whose mending would let a player choose again."""
        return []

    def reopens(self, before: Self) -> str:
        """Where dice are locked: the finished part of `before` that this changes, if any."""
        return ""

    def retractions(self, before: Self) -> list[str]:
        """How this goes back on the dice that the server had rolled for `before`."""
        return retractions(before.log, before.throws, self.throws) if before.log else []

    def is_forced(self, before: Self) -> bool:
        """Whether this goes back only to mend an error in `before`, which no lock forbids."""
        return False

    def expand(self, action: Op) -> Edit:
        """The plain ops that one of the game's own actions stands for."""
        raise EditRefused(f"This game has no action “{action.path}”.")

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(by_severity(self.check()))

    @cached_property
    def values(self) -> dict[str, Value]:
        return {value.key: value for value in self.explain()}

    @property
    def figures(self) -> dict[str, Value]:
        """The values whose keys mean the same for every character, so not those of list entries."""
        lists = tuple(f"{name}." for name, part in self.document.items() if isinstance(part, list))
        return {key: value for key, value in self.values.items() if not key.startswith(lists)}

    @cached_property
    def document(self) -> Document:
        return dump_edited(self.build, *self._edit_of) if self._edit_of else dump(self.build)

    @property
    def legal(self) -> bool:
        return not any(finding.severity == "error" for finding in self.findings)

    @property
    def breaks_a_rule(self) -> bool:
        """Rather than being only unfinished."""
        return any(found.severity == "error" and not found.is_next_step for found in self.findings)

    @property
    def points_left(self) -> Number:
        return self.budgets[0].left

    def price_of(self, after: Self) -> Number:
        """What it costs to become `after`. Negative if that frees points."""
        return self.points_left - after.points_left

    @staticmethod
    def price_tag(price: Number) -> str:
        return numbers.price_tag(price)

    def price_words(self, after: Self) -> str:
        """The same in words, or nothing if it is free."""
        price = self.price_of(after)
        return self.price_tag(price) if price else ""

    def plain(self, edit: Edit) -> Edit:
        """The edit with its actions and steps turned into puts, adds and removes."""
        return tuple(op for one in edit for op in self.plain_op(one))

    def plain_op(self, op: Op) -> Edit:
        if op.verb == "roll":
            return ()
        if op.verb == "step" and isinstance(op.value, int):
            return (put(op.path, self.number_at(op.path) + op.value),)
        return self.expand(op) if op.verb == "act" else (op,)

    def number_at(self, path: str) -> int:
        """What a field stands at. A game knows better where one that is left out has a base."""
        number = value_at(self.document, path)
        return number if isinstance(number, int) else 0

    @property
    def finished(self) -> bool:
        """Whether there is nothing left to spend or to choose."""
        return not any(budget.left for budget in self.budgets)

    def after(self, edit: Edit, revision: int = 0) -> Self:
        """The evaluation once the edit is made. `revision` names the entries that it adds."""
        edited = apply_ops(self.document, self.plain(edit), self._unused_rows(revision))
        after = self.rebuilt(self._build_from(edited))
        after.log, after._edit_of = self.log, (self.build, self.document)
        return after

    def borrow(self, earlier: Self, parts: Mapping[str, Iterable[str]]) -> Self:
        """Take over those of its cached `parts` whose fields of the build an edit left alone."""
        old, new, known = vars(earlier.build), vars(self.build), vars(earlier)
        changed = {name for name, value in new.items() if value is not old[name]}
        for part, fields in parts.items():
            if part in known and changed.isdisjoint(fields):
                vars(self)[part] = known[part]
        return self

    def _build_from(self, edited: Document) -> B:
        """Fields and entries that an edit left alone are kept, and not validated again."""
        old = self.document
        changed = {name: part for name, part in edited.items() if part is not old.get(name, edited)}
        for name, part in changed.items():
            if isinstance(part, list) and isinstance(old.get(name), list):
                known = dict(zip(map(id, old[name]), getattr(self.build, name), strict=True))
                changed[name] = [known.get(id(entry), entry) for entry in part]
        fresh = validated(type(self.build), changed)
        names = (*changed, *(old.keys() - edited.keys()))
        return self.build.model_copy(update={name: getattr(fresh, name) for name in names})

    def quote(self, edit: Edit) -> Number:
        return self.price_of(self.after(edit))

    def edit_to(self, other: Self) -> Edit:
        """One edit that does all that a series of trials did."""
        return edit_between(self.document, other.document)

    def fix(self, label: str, *ops: Op) -> Fix:
        return Fix(label, ops, self.quote, self.price_tag)

    def _unused_rows(self, revision: int) -> Iterator[str]:
        """Trials follow one another, and a copy starts its revisions afresh, so some are taken."""
        lists = (value for value in self.document.values() if isinstance(value, list))
        taken = {entry["row"] for entries in lists for entry in entries if is_row(entry)}
        yield from (row for row in row_ids(revision) if row not in taken)

"""Skills with their types and specialties, and the Tasks that they give."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import compress, count
from operator import is_not
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.edits import put
from rulesets.core.numbers import signed
from rulesets.core.subjects import split_subject, with_subject
from rulesets.core.values import Term, Value, total
from rulesets.unisystem.book import Book, second_hand
from rulesets.unisystem.build import Skill
from rulesets.unisystem.costs import SKILL_SCALES, Saving, dropping, lowering
from rulesets.unisystem.improvement import to_raise_skill
from rulesets.unisystem.tables import Attribute, SkillKind

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

SOURCE = second_hand("skills")
NATIVE_LEVEL = 5
SPECIALTY_BONUS = 2

Identity = tuple[str, str]


def identity_of(book: Book, name: str, subject: str = "") -> Identity:
    """What two lines share if they are the same skill."""
    if entry := book.skills.find(name):
        return entry.id, spelling(subject) if entry.types else ""
    return spelling(name), spelling(subject)


@lru_cache(maxsize=2048)
def _identity_in(book: Book, label: str) -> Identity:
    name, subject = (label, "") if book.skills.find(label) else split_subject(label)
    return identity_of(book, name, subject)


class SkillLine:
    def __init__(self, book: Book, row: Skill, native_language: str) -> None:
        self.row, self.place = row, f"skills.{row.row}"
        self.entry = entry = book.skills.find(row.name)
        self.is_own = entry is None and bool(row.kind)
        self.name = entry.name if entry else row.name or "Unnamed"
        self.label = with_subject(self.name, row.subject)
        self.identity = identity_of(book, row.name, row.subject)
        self.kind: SkillKind = entry.kind if entry else row.kind or "regular"
        self.attribute: Attribute = entry.attribute if entry else "intelligence"
        self.scale = SKILL_SCALES[self.kind]
        named = (part.strip() for part in re.split("[,;]", row.specialty))
        self.specialties = tuple({spelling(one): one for one in named if one}.values())
        self.is_native = self.identity == ("language", spelling(native_language) or None)
        self.level = max(row.level, NATIVE_LEVEL * self.is_native)
        self.points = self._levels_cost(self.level) + len(self.specialties)

    def _levels_cost(self, level: int) -> int:
        return max(self.scale.cost(level) - self.scale.cost(NATIVE_LEVEL) * self.is_native, 0)

    @cached_property
    def cost(self) -> Value:
        doubted = bool(self.entry and "kind" in self.entry.unconfirmed)
        terms = list(self.scale.terms(self.level, doubted))
        if self.is_native:
            terms.append(Term("Native language", -self.scale.cost(NATIVE_LEVEL)))
        terms += [Term(f"Specialty: {one}", 1) for one in self.specialties]
        note = (
            f"A {self.kind} skill. The next level costs {self.scale.step(self.level)} now, "
            f"or {to_raise_skill(self.level, self.kind)} experience later."
        )
        return total(f"{self.place}.points", f"{self.label} cost", terms, SOURCE, note=note)

    @cached_property
    def savings(self) -> list[Saving]:
        levels = self._levels_cost(self.level)
        ways = [
            lowering(self.place, self.label, level, levels - self._levels_cost(level))
            for level in range(self.level - 1, 0, -1)
        ]
        if self.specialties:
            edit = (put(f"{self.place}.specialty", None),)
            ways.append(Saving(len(self.specialties), f"Drop the specialty in {self.label}", edit))
        return [*ways, dropping(self.place, self.label, self.points)]


class Task:
    """A skill with its usual attribute."""

    def __init__(self, line: SkillLine, attribute: int) -> None:
        self.line = line
        self.terms = Term(line.attribute.capitalize(), attribute), Term(line.label, line.level)
        note = "Add it to a D10, and reach 9. Your GM may pair the skill with another attribute."
        key, label = f"{line.place}.task", f"{line.label} Task"
        self.value = total(key, label, self.terms, second_hand("Tasks"), signed, note)

    @property
    def outline(self) -> str:
        """Its text on the sheet, for judging the room that it takes."""
        return "\n".join(filter(None, (self.line.label, ", ".join(self.line.specialties))))

    @cached_property
    def in_specialty(self) -> Value | None:
        if not self.line.specialties:
            return None
        terms = *self.terms, Term(" or ".join(self.line.specialties), SPECIALTY_BONUS)
        label = f"{self.value.label} in its specialty"
        return total(f"{self.value.key}.specialty", label, terms, SOURCE, signed)


_line = lru_cache(maxsize=1024)(SkillLine)
_task = lru_cache(maxsize=1024)(Task)


class Skills:
    def __init__(self, member: CastMember, earlier: Skills | None = None) -> None:
        """`earlier` lends its lines, since an edit or an advance seldom changes more than one."""
        self.member, rows, native = member, member.build.skills, member.build.native_language
        self.lines: list[SkillLine] = []
        if earlier and earlier.member.build.native_language == native:
            self.lines = earlier.lines[: len(rows)]
            for at in compress(count(), map(is_not, rows, earlier.member.build.skills)):
                self.lines[at] = _line(member.book, rows[at], native)
        self.lines += [_line(member.book, row, native) for row in rows[len(self.lines) :]]

    @cached_property
    def _by_identity(self) -> dict[Identity, SkillLine]:
        return {line.identity: line for line in reversed(self.lines)}

    def find(self, label: str) -> SkillLine | None:
        """By its name as a sheet prints it: Guns (Handgun)."""
        return self._by_identity.get(_identity_in(self.member.book, label))

    def level_of(self, label: str) -> int:
        line = self.find(label)
        return line.level if line else 0

    @cached_property
    def tasks(self) -> list[Task]:
        return [_task(line, self.member.levels[line.attribute]) for line in self.lines]

    @property
    def native_language(self) -> Value:
        name = self.member.build.native_language or "Native language"
        terms = [Term(f"{name}, for free", NATIVE_LEVEL)]
        terms += [Term("Bought", ln.level - NATIVE_LEVEL) for ln in self.lines if ln.is_native][:1]
        return total("native_language", "Native language", terms, SOURCE)

    def values(self) -> Iterator[Value]:
        yield self.native_language
        for task in self.tasks:
            yield from filter(None, (task.line.cost, task.value, task.in_specialty))

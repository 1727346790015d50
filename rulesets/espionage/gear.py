"""Gear: its Size, how hard it is to be issued, and whether it shows. None of it costs points."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from rulesets.core.edits import put, remove
from rulesets.core.findings import Finding, error, warning
from rulesets.core.numbers import Number, show, signed
from rulesets.core.values import Term, Value, stated, total
from rulesets.core.wording import capitalized, did_you_mean
from rulesets.espionage.armor import armor_effect
from rulesets.espionage.attacks import Attack, Wielded
from rulesets.espionage.book import Book, cite
from rulesets.espionage.build import Item
from rulesets.espionage.gear_tables import Armor, Equipment, Gear, Weapon
from rulesets.espionage.options import Answers, answer, check_options

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

# A thing this much bigger than its hiding place is not hidden at all.
TOO_BIG = 4
HIDING_QUESTIONS = ("buttons", "tailoring")


def gear_entry(book: Book, row: Item) -> Gear | None:
    return None if row.custom else book.gear.find(row.name)


def gear_answers(book: Book, row: Item) -> Answers:
    entry = gear_entry(book, row)
    names = (*(entry.questions if entry else ()), *HIDING_QUESTIONS)
    return answer({name: book.gear_questions[name] for name in names}, row.options)


def size_text(size: Number) -> str:
    return "tiny" if size < 0 else show(size)


class ItemLine:
    def __init__(self, agent: Agent, row: Item) -> None:
        self.agent, self.row = agent, row
        self.place = f"gear.{row.row}"
        self.entry = gear_entry(agent.book, row)
        self.name = self.entry.name if self.entry else row.name
        self.hiding_place = agent.book.hiding_places.find(row.kept)

    @cached_property
    def answers(self) -> Answers:
        return gear_answers(self.agent.book, self.row)

    @property
    def label(self) -> str:
        name = self.name or "Unnamed item"
        better = f" +{self.row.levels}" if self.row.levels else ""
        return name + better + (f" ×{self.row.quantity}" if self.row.quantity > 1 else "")

    @property
    def questions(self) -> list[str]:
        """The questions that make a difference to this item, where it is kept now."""
        asked = list(self.entry.questions if self.entry else ())
        if self.hiding_place:
            asked += ["buttons"] * self.hiding_place.opens + ["tailoring"]
        return asked

    @property
    def improvable(self) -> bool:
        return isinstance(self.entry, Equipment)

    @property
    def worn_armor(self) -> Armor | None:
        worn = isinstance(self.entry, Armor) and self.answers.chosen["wear"].name == "worn"
        return self.entry if worn and isinstance(self.entry, Armor) else None

    @cached_property
    def attacks(self) -> tuple[Attack, ...]:
        if not isinstance(self.entry, Weapon):
            return ()
        return tuple(Wielded(self.agent, self.place, self.entry, self.answers.chosen).attacks())

    @property
    def effect(self) -> str:
        """What the item does, where that is not an attack."""
        if isinstance(self.entry, Armor):
            return armor_effect(self.entry) + ("" if self.worn_armor else ", packed")
        if not isinstance(self.entry, Equipment):
            return ""
        parts = [self.answers.chosen[name].title for name in self.entry.questions]
        if self.row.levels:
            parts.append(f"+{self.row.levels} to {self.entry.improves or 'its effect'}")
        return ", ".join(parts)

    @cached_property
    def size(self) -> Value | None:
        entry, row = self.entry, self.row
        if row.size is not None:
            terms = [Term("As you gave it", row.size)]
        elif entry is None or entry.size is None:
            return None
        else:
            terms = [Term(entry.name, entry.size, "size" in entry.unconfirmed)]
            terms += [
                Term(capitalized(o.title), o.size, "size" in o.unconfirmed)
                for o in self.answers.chosen.values()
                if o.size
            ]
            if self.improvable and row.levels:
                terms.append(Term(f"Better by +{row.levels}", row.levels))
            if self.improvable and row.smaller:
                terms.append(Term("Made smaller", -row.smaller))
        note = self.agent.book.glossary["size"].about
        return total(
            f"{self.place}.size",
            f"Size of {self.name}",
            terms,
            cite("Concealment"),
            size_text,
            note,
        )

    @cached_property
    def agency_roll(self) -> Value | None:
        """The modifier to the Agency Roll for being issued this."""
        entry, row = self.entry, self.row
        if not isinstance(entry, Equipment):
            return None
        key, label, source = (
            f"{self.place}.agency",
            f"Agency Roll for {self.name}",
            cite("Equipment"),
        )
        terms = [
            Term(capitalized(o.title), o.agency) for o in self.answers.chosen.values() if o.agency
        ]
        if row.levels:
            book = self.agent.book
            level = min(row.levels, len(book.better_equipment))
            guessed = level in book.better_equipment_unconfirmed
            terms.append(
                Term(f"Better by +{row.levels}", book.better_equipment[level - 1], guessed)
            )
        if row.smaller:
            terms.append(Term(f"{row.smaller} Size smaller", -row.smaller, row.smaller > 1))
        guessed = "agency" in entry.unconfirmed
        if entry.agency is None and not terms:
            terms = [Term("Issued for the asking", "no roll", guessed)]
            return stated(key, label, "ask", terms, source)
        # The book's own example starts a better medical kit from 0.
        terms.insert(0, Term(entry.name, entry.agency or 0, guessed and bool(entry.agency)))
        return total(
            key, label, terms, source, signed, self.agent.book.glossary["agency_roll"].about
        )

    @cached_property
    def shows(self) -> Value | None:
        """Whether the item can be seen where it is kept."""
        place, size = self.hiding_place, self.size
        if place is None or size is None:
            return None
        terms = [Term(f"Room in the {place.name}", place.size)]
        for name in HIDING_QUESTIONS:
            option = self.answers.chosen[name]
            if option.hides and name in self.questions:
                terms.append(Term(capitalized(option.name), option.hides))
        terms.append(Term(f"Size of {self.name}", -size.amount))
        spare = total("", "", terms, "").amount
        if size.amount < 0:
            text, note = "hidden", "So small that only a strip search can find it."
        elif spare >= 0:
            text = f"hidden, {-spare} to spot" if spare else "just hidden"
            note = "Only somebody who looks for it gets a Perception Roll, less the room to spare."
        elif spare > -TOO_BIG:
            text, note = "bulges", "Anyone may notice a bulge with a Perception Roll."
        else:
            text, note = "in plain sight", f"It is {TOO_BIG} or more Sizes too big to hide there."
        if "buttons" in self.questions and self.answers.chosen["buttons"].hides:
            note += " An open garment swings aside on a 1 on 1D6, or on 1-2 at a run."
        label = f"Hiding {self.name}"
        return Value(
            f"{self.place}.shows", label, spare, text, tuple(terms), cite("Concealment"), note
        )

    @property
    def values(self) -> Iterator[Value]:
        yield from (value for value in (self.size, self.agency_roll, self.shows) if value)
        for attack in self.attacks:
            yield from attack.values


def check_gear(agent: Agent) -> Iterator[Finding]:
    book = agent.book
    for line in agent.gear:
        row, place = line.row, line.place
        if line.entry and line.entry.barred:
            message = f"{line.name} is banned by the house rules."
            yield error("gear.banned", place, message, agent.fix("Hand it in", remove(place)))
        if line.entry is None and not row.custom and (guess := book.gear.suggest(row.name, 0.8)):
            yield warning(
                "gear.unknown",
                place,
                f"“{row.name}” is not in the catalogue, so it has no figures.{did_you_mean(guess)}",
                agent.fix(f"Make it {guess}", put(f"{place}.name", guess)),
                agent.fix("Keep it as my own item", put(f"{place}.custom", True)),
            )
        if row.kept and not line.hiding_place and (guess := book.hiding_places.suggest(row.kept)):
            fix = agent.fix(f"Make it {guess}", put(f"{place}.kept", guess))
            message = f"“{row.kept}” is not a listed hiding place.{did_you_mean(guess)}"
            yield warning("gear.unknown_place", place, message, fix)
        if row.options:
            yield from check_options(agent, "gear", place, line.name, line.answers)
        most = len(book.better_equipment)
        if line.improvable and row.levels > most:
            fix = agent.fix(f"Make it +{most}", put(f"{place}.levels", most))
            message = f"Equipment can be at most +{most} better."
            yield error("gear.levels", place, message, fix, size=row.levels - most)
        elif line.entry and not line.improvable and (row.levels or row.smaller):
            fix = agent.fix(
                "Make it standard", put(f"{place}.levels", 0), put(f"{place}.smaller", 0)
            )
            message = f"Only equipment comes better or smaller, not {line.name}."
            yield error("gear.levels", place, message, fix)

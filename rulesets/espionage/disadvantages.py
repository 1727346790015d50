"""Disadvantages, those that packages bring, and the diminishing returns on similar ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.edits import put, remove
from rulesets.core.findings import Finding, error, hint, warning
from rulesets.core.numbers import counted, round_half_up
from rulesets.core.values import Term, Value, total
from rulesets.core.wording import capitalized, did_you_mean, listed
from rulesets.espionage.book import HOUSE_RULES, Book, cite
from rulesets.espionage.build import Disadvantage
from rulesets.espionage.options import Answers, answer, check_options, stray_subject
from rulesets.espionage.tables import DisadvantageEntry, Option, Watcher

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

# The second and third of a kind: what each is divided by.
DIMINISHING = {1: ("Second of its kind: half", 2), 2: ("Third of its kind: a quarter", 4)}


@dataclass(slots=True)
class DisadvantageLine:
    # A line that only a package demands has no row of the player's.
    row: Disadvantage | None
    entry: DisadvantageEntry | None
    name: str
    subject: str
    answers: Answers
    place: str
    packages: list[str] = field(default_factory=list)
    guessed_roll: bool = False
    # Its value alone, before similar disadvantages diminish it.
    full: int = 0
    value: Value = field(init=False)

    @property
    def label(self) -> str:
        return f"{self.name}: {self.subject}" if self.subject else self.name

    @property
    def levels(self) -> int:
        return 1 if self.row is None or self.row.levels is None else self.row.levels

    @property
    def gained_in_play(self) -> bool:
        return bool(self.row and self.row.gained_in_play)

    @property
    def detail(self) -> str:
        parts = [option.name for option in self.answers.chosen.values() if option.name]
        if self.entry and self.entry.per_level:
            parts = [f"{self.levels}D6"]
        return ", ".join(parts + ["gained in play"] * self.gained_in_play)


class _Watch(NamedTuple):
    """A package's demand that somebody monitor the agent."""

    package: str
    name: str
    watcher: Watcher


def age_of(book: Book, rows: tuple[Disadvantage, ...]) -> Option | None:
    """Age moves the maxima. If it is listed twice, the younger counts."""
    age = book.disadvantages["age"]
    ages = (row.options for row in rows if book.disadvantages.find(row.name) is age)
    chosen = (answer(age.questions, options).chosen["age"] for options in ages)
    return min(chosen, key=lambda option: option.points, default=None)


def disadvantage_lines(agent: Agent) -> tuple[DisadvantageLine, ...]:
    watches = tuple(
        _Watch(package.entry.name, package.named(watcher.by), watcher)
        for package in agent.packages
        for watcher in package.entry.monitored
    )
    return _lines(agent.book, agent.build.disadvantages, watches)


# Remembered, since most edits leave the disadvantages alone.
@lru_cache(maxsize=64)
def _lines(
    book: Book, rows: tuple[Disadvantage, ...], watches: tuple[_Watch, ...]
) -> tuple[DisadvantageLine, ...]:
    own = [_own_line(book, row) for row in rows]
    lines = [*_demanded_watchers(book, watches, own), *own]
    by_kind: dict[tuple[str, bool], list[tuple[DisadvantageLine, list[Term]]]] = defaultdict(list)
    for line in lines:
        terms = _full_terms(line)
        line.full = sum(term.amount for term in terms if isinstance(term.amount, int))
        by_kind[line.name, line.gained_in_play].append((line, terms))
    for similar in by_kind.values():
        entry = similar[0][0].entry
        # Of what can be taken only once, the least counts: a repeat never earns anything.
        similar.sort(key=lambda pair: pair[0].full, reverse=not (entry and entry.once))
        for rank, (line, terms) in enumerate(similar):
            if line.gained_in_play:
                terms.append(Term("Gained in play: nothing", -line.full))
            elif rank and entry:
                terms.append(_diminished(line.full, rank, entry))
            source = cite(f"Character Disadvantages: {line.name}" if entry else "The Disadvantages")
            source = HOUSE_RULES if entry and entry.custom else source
            note = entry.about if entry else ""
            line.value = total(f"{line.place}.points", line.label, terms, source, note=note)
    return tuple(lines)


def _own_line(book: Book, row: Disadvantage) -> DisadvantageLine:
    entry = book.disadvantages.find(row.name)
    answers = answer(entry.questions if entry else {}, row.options)
    name = entry.name if entry else row.name
    return DisadvantageLine(row, entry, name, row.subject, answers, f"disadvantages.{row.row}")


def _demanded_watchers(
    book: Book, watches: tuple[_Watch, ...], own: list[DisadvantageLine]
) -> list[DisadvantageLine]:
    """One Monitored for each watcher, at the closest watch that any package or the player names."""
    entry = book.disadvantages["monitored"]
    named = [line for line in reversed(own) if line.entry is entry and not line.gained_in_play]
    # Of two entries for one watcher, the greater is the packages', wherever it is listed.
    named.sort(key=lambda line: [option.points for option in line.answers.chosen.values()])
    watchers = {spelling(line.subject): line for line in named}
    demanded: list[DisadvantageLine] = []
    for package, name, watcher in watches:
        required = answer(entry.questions, (watcher.roll,))
        line = watchers.get(spelling(name))
        if line is None:
            place = f"disadvantages.watcher{len(demanded)}"
            line = DisadvantageLine(None, entry, entry.name, name, required, place)
            line.guessed_roll = bool(watcher.unconfirmed)
            watchers[spelling(name)] = line
            demanded.append(line)
        elif required.chosen["often"].points >= line.answers.chosen["often"].points:
            line.guessed_roll &= bool(watcher.unconfirmed)
        line.packages.append(package)
        for question, option in required.chosen.items():
            if option.points > line.answers.chosen[question].points:
                line.answers.chosen[question] = option
    return demanded


def _full_terms(line: DisadvantageLine) -> list[Term]:
    entry, chosen = line.entry, line.answers.chosen
    if entry is None:
        return [Term("Not one of the book's disadvantages", 0)]
    if entry.per_level:
        dice = counted(line.levels, "die", "dice")
        return [Term(f"{dice} at {entry.per_level}", line.levels * entry.per_level)]
    terms = [Term(entry.name, entry.points)] if entry.points or not chosen else []
    so_far = entry.points
    for name, option in chosen.items():
        points = so_far if option.doubles else option.points
        if option.lowers:
            sizes = entry.questions[option.lowers].options
            size = chosen[option.lowers]
            points = sizes[max(sizes.index(size) - 1, 0)].points - size.points
        if option.name:
            guessed = bool(option.unconfirmed & {"points", "roll"}) or (
                name == "often" and line.guessed_roll
            )
            terms.append(Term(capitalized(option.title), points, guessed))
        so_far += points
    if line.packages:
        terms.append(Term(f"Comes with {listed(line.packages)}", ""))
    return terms


def _diminished(full: int, rank: int, entry: DisadvantageEntry) -> Term:
    if entry.once:
        return Term(f"Only one {entry.name} counts", -full)
    if rank not in DIMINISHING:
        return Term("Fourth or later of its kind: nothing", -full)
    label, divisor = DIMINISHING[rank]
    return Term(label, round_half_up(full, divisor) - full)


def check_disadvantages(agent: Agent) -> Iterator[Finding]:
    seen: set[tuple[str, str]] = set()
    for line in agent.disadvantages:
        if line.row is None:
            continue
        entry = line.entry
        drop = agent.fix("Drop it", remove(line.place))
        if entry is None:
            guess = agent.book.disadvantages.suggest(line.name)
            rename = (
                [agent.fix(f"Make it {guess}", put(f"{line.place}.name", guess))] if guess else []
            )
            message = f"There is no disadvantage called “{line.name}”.{did_you_mean(guess)}"
            yield error("disadvantage.unknown", line.place, message, *rename, drop)
            continue
        if entry.barred:
            message = f"{entry.name} is banned by the house rules."
            yield error("disadvantage.banned", line.place, message, drop)
        identity = entry.id, "" if entry.once else spelling(line.subject)
        if entry.subject and not line.subject:
            message = f"{entry.name}: say {entry.subject}."
            yield warning("disadvantage.no_subject", line.place, message)
        elif identity in seen:
            message = f"{entry.name if entry.once else line.label} can be taken only once."
            yield error("disadvantage.duplicate", line.place, message, drop)
        elif line.full and not line.value.amount and not (line.packages or line.gained_in_play):
            message = f"{line.label} earns nothing: only three of a kind count."
            yield hint("disadvantage.worthless", line.place, message, drop)
        seen.add(identity)
        if line.subject and not entry.subject:
            yield stray_subject(
                agent, "disadvantage.stray_subject", line.place, entry.name, line.subject
            )
        yield from check_options(agent, "disadvantage", line.place, line.label, line.answers)
        yield from _check_levels(agent, line, line.row, entry)


def _check_levels(
    agent: Agent, line: DisadvantageLine, row: Disadvantage, entry: DisadvantageEntry
) -> Iterator[Finding]:
    path = f"{line.place}.levels"
    if not entry.per_level and row.levels:
        fix = agent.fix("Drop the levels", put(path, None))
        yield error("disadvantage.levels", line.place, f"{entry.name} takes no levels.", fix)
    elif entry.per_level and not 1 <= line.levels <= entry.most:
        allowed = max(1, min(entry.most, line.levels))
        yield error(
            "disadvantage.levels",
            line.place,
            f"{entry.name} is 1 to {entry.most} dice, not {line.levels}.",
            agent.fix(f"Make it {allowed}D6", put(path, allowed)),
            size=abs(line.levels - allowed),
        )

"""Taking a package with all that it requires."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit, EditRefused, Op, add, put
from rulesets.core.numbers import Number, price_tag
from rulesets.espionage import package_purchases as purchases
from rulesets.espionage.packages import USUAL_RIVAL, PackageLine, Standing
from rulesets.espionage.scopes import level_scope, subject_catalogues
from rulesets.espionage.tables import PackageEntry

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent


class Ask(NamedTuple):
    """An open choice: one of `choices` (value, label), or else any text."""

    id: str
    label: str
    answer: str
    choices: tuple[tuple[str, str], ...] = ()
    examples: tuple[str, ...] = ()
    about: str = ""


def package_entry(agent: Agent, package_id: str) -> PackageEntry:
    try:
        return agent.book.packages[package_id]
    except KeyError:
        raise EditRefused("There is no such package.") from None


class Taking:
    """A package, and the one that it needs, bought in full on the player's answers so far."""

    def __init__(self, agent: Agent, answers: Mapping[str, str]) -> None:
        self.before = self.after = agent
        self.entry = package_entry(agent, answers.get("package", ""))
        if self.entry.barred:
            raise EditRefused(f"{self.entry.name} cannot be taken. {self.entry.barred}.")
        self.asks: dict[str, Ask] = {}
        self._answers = answers
        needed = [package_entry(agent, self.entry.needs)] if self.entry.needs else []
        self.new = [entry for entry in [*needed, self.entry] if not agent.package(entry.id)]
        self.transfer = bool(answers.get("transfer"))
        mark = {"transfer": True} if self.transfer else {}
        self.bare: Edit = tuple(add("packages", name=entry.name, **mark) for entry in self.new)
        self._do(*self.bare)
        # Even if it is already held: an unmet requirement of Basic's would swallow a pick.
        for entry in [*needed, self.entry]:
            self._complete(entry)
        self.edit = agent.edit_to(self.after)

    @property
    def price(self) -> Number:
        return self.before.points_left - self.after.points_left

    @property
    def bare_price(self) -> Number:
        return self.before.quote(self.bare)

    @property
    def credit(self) -> Number:
        return self.after.points.budget.amount - self.before.points.budget.amount

    @property
    def bill(self) -> list[tuple[str, Number]]:
        """Each thing that changes, and what it adds to the points spent."""
        was = {line.place: line for line in self.before.skills}
        bill = [
            (
                f"{line.label} ({line.effect})" if line.effect else line.label,
                line.cost.amount - (old.cost.amount if old else 0),
            )
            for line in self.after.skills
            if (old := was.get(line.place)) is None
            or (old.row, old.cost.amount) != (line.row, line.cost.amount)
        ]
        for name, line in self.after.characteristics.items():
            if extra := line.cost.amount - self.before.characteristics[name].cost.amount:
                bill.append((f"{line.entry.name} {line.score}", extra))
        return bill

    def _do(self, *ops: Op) -> None:
        if ops:
            self.after = self.after.after(ops)

    def _package(self, entry: PackageEntry) -> PackageLine:
        package = self.after.package(entry.id)
        assert package is not None
        return package

    def _ask(self, ask: Ask) -> str:
        """The player's answer, or the usual one. Two packages may share a question."""
        if ask.id not in self.asks:
            given = " ".join(self._answers.get(ask.id, ask.answer).split())
            valid = not ask.choices or given in dict(ask.choices)
            self.asks[ask.id] = ask._replace(answer=given) if valid else ask
        return self.asks[ask.id].answer

    def _complete(self, entry: PackageEntry) -> None:
        package = self._package(entry)
        if package.has_rival and entry in self.new:
            about = "The other side's service, which takes an interest in you."
            usual = next((p.row.rival for p in self.before.packages if p.row.rival), USUAL_RIVAL)
            rival = self._ask(Ask("rival", "Rival agency", usual, about=about))
            self._do(put(f"{package.place}.rival", "" if rival == USUAL_RIVAL else rival))
        self._do(
            *(
                put(f"characteristics.{name}", least)
                for name, least in entry.minimums.items()
                if self.after.score(name) < least
            )
        )
        for index in range(len(package.requirements)):
            standing = self._package(entry).requirements[index]
            if not standing.lines:
                subject = self._subject(standing)
                self._do(*purchases.for_requirement(self.after, standing, subject).ops)
        for index in range(len(entry.picks)):
            if self._package(entry).picks[index].line is None:
                self._pick(self._package(entry), index)

    def _subject(self, standing: Standing) -> str:
        requirement, book = standing.requirement, self.after.book
        usual = purchases.usual_subject(self.after, standing)
        if not requirement.ask:
            return usual
        skill = book.skills[requirement.skill]
        ask = Ask(standing.id, requirement.ask, usual, about=skill.about)
        listed = [entry for catalogue in subject_catalogues(book, skill) for entry in catalogue]
        if requirement.one_of:
            members = level_scope(book, requirement.one_of).members
            listed = [
                weapon for weapon in book.weapons if weapon.id in members and not weapon.barred
            ]
        if skill.kind in ("rolled", "language"):
            native = self.after.build.native_language
            examples = (*skill.examples, *(entry.name for entry in listed if entry.name != native))
            answer = self._ask(ask._replace(examples=examples))
            if skill.kind == "language" and spelling(answer) == spelling(native):
                about = f"{native} is your native language, so name another."
                self.asks[ask.id] = self.asks[ask.id]._replace(about=about)
                return usual
            return answer
        choices = tuple((entry.name, entry.name or f"Full {skill.name}") for entry in listed)
        return self._ask(ask._replace(choices=choices))

    def _pick(self, package: PackageLine, index: int) -> None:
        pick, name = package.picks[index], f"pick{index}"
        language = " ".join(self._answers.get(f"{name}_language", "").split())
        ways = {way.entry.id: way for way in purchases.for_pick(package, pick.points, language)}
        choices = tuple(
            (skill, f"{way.label} · {price_tag(self.after.quote(way.ops))}")
            for skill, way in ways.items()
        )
        way = ways[self._ask(Ask(name, f"Pick {pick.label}", next(iter(ways)), choices))]
        self.asks[name] = self.asks[name]._replace(about=way.entry.about)
        if way.entry.kind == "language":
            examples = tuple(entry.name for entry in self.after.book.languages)
            self._ask(Ask(f"{name}_language", "Which new language", "", examples=examples))
        self._do(*way.ops)

"""Espionage! (Hero Games, 1983), as the rest of Dossier sees it."""

from collections.abc import Mapping
from functools import cached_property

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.changes import Change
from rulesets.core.character import Character
from rulesets.core.edits import Document, EditRefused
from rulesets.core.offers import Offer
from rulesets.core.ruleset import Ruleset, Section, Starter
from rulesets.espionage import file_form, generator, history, offers, starters
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import the_book
from rulesets.espionage.build import Build
from rulesets.espionage.guide import Guide
from rulesets.espionage.package_plans import Dropping, Taking


class Espionage(Ruleset[Build, Agent]):
    system = "espionage"
    title = "Espionage!"
    about = "Cold War field agents of the CIA, built with points. Hero Games, 1983."
    noun = "agent"
    sections = (
        Section("identity", "Identity", ("profile",)),
        Section("packages", "Packages", ("packages",)),
        Section("skills", "Skills", ("skills", "native_language")),
        Section("characteristics", "Characteristics", ("characteristics",)),
        Section("disadvantages", "Disadvantages", ("disadvantages",)),
        Section("balance", "Balance", ("points", "experience")),
        Section("gear", "Gear", ("gear",)),
        Section("combat", "In the field"),
        Section("notes", "Notes"),
    )
    review_section = "balance"
    build_type = Build

    def evaluate(self, build: Build) -> Agent:
        return Agent(build)

    def tidy(self, build: Build) -> Build:
        return file_form.tidy(the_book(), build)

    def file_fields(self, build: Build) -> Document:
        return file_form.file_fields(build)

    def describe(self, change: Change, before: Agent, after: Agent) -> str:
        return history.describe(change, before, after)

    def field_at(self, path: str, evaluation: Agent) -> tuple[str, str]:
        return history.field_at(path, evaluation)

    def offers(self, catalogue: str, query: str, evaluation: Agent) -> list[Offer]:
        return offers.offers(evaluation, catalogue, query)

    def guide(self, evaluation: Agent) -> Guide:
        return Guide(evaluation)

    def dialog(self, name: str, answers: Mapping[str, str], evaluation: Agent) -> object:
        match name:
            case "take_package":
                return Taking(evaluation, answers)
            case "drop_package":
                return Dropping(evaluation, answers)
        raise EditRefused(f"Espionage! has no dialog “{name}”.")

    def generate(self, seed: int) -> Character[Build]:
        return generator.generate(seed)

    @cached_property
    def starters(self) -> tuple[Starter, ...]:
        return starters.load_starters()

    @property
    def glossary(self) -> Catalogue[Entry]:
        return the_book().glossary


RULESET = Espionage()

"""Sound files of a game, as data, for the mutations to start from."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from bench.fuzzing.reshaping import ODD_NUMBERS, ODD_TEXT, Reshaper
from rulesets.core.edits import Document
from rulesets.core.ruleset import AnyRuleset
from sheets.character_files import FORMAT, CharacterFile, Settings, to_data
from sheets.schema import file_schema
from sheets.schema.shapes import Shapes, closed
from sheets.schema.vocabulary import vocabulary

_TESTS = Path(__file__).parents[2] / "tests"
_GENERATED = 3


class Samples:
    def __init__(self, game: AnyRuleset) -> None:
        self.game = game
        self.heading = {"format": FORMAT, "system": game.system}
        self.characters = [
            *(starter.file for starter in game.starters),
            *(to_data(CharacterFile(game.generate(seed))) for seed in range(_GENERATED)),
            *self._written("examples"),
        ]
        self.written_rules = [file["house_rules"] for file in self._written("house_rules")]

        schema, shapes = file_schema(game), Shapes(vocabulary(game), {})
        campaign = shapes.fields(Settings) | {"house_rules": schema["properties"]["house_rules"]}
        if game.party:
            campaign["party"] = shapes.of(game.party.build_type, "")
        lenders = [*self.characters, *self.written_rules]
        self._characters = Reshaper(schema, lenders)
        self._campaigns = Reshaper(closed(campaign), lenders)
        self._rules = Reshaper(campaign["house_rules"], lenders)

    def _written(self, folder: str) -> list[Document]:
        return [file for file in _files_in(folder) if file["system"] == self.game.system]

    def character(self, random: Random) -> Any:
        sample = random.choice(self.characters)
        if random.random() < 0.25:
            sample = sample | {"house_rules": self._house_rules(random)}
        return self._characters.reshaped(sample, random)

    def rules(self, random: Random) -> Any:
        rules = self._rules.reshaped(self._house_rules(random), random)
        return self.heading | {"house_rules": rules}

    def campaign(self, random: Random) -> Any:
        sample: Document = self.heading | {"campaign": "Night Owls", "date": "2000-07-18"}
        if self.game.party:
            sample["party"] = self._campaigns.invented("party", random)
        return self._campaigns.reshaped(sample, random)

    def _house_rules(self, random: Random) -> Document:
        """Those that the tests use, or a copy of one of the book's entries, or a correction."""
        model, choice = self.game.house_rules_type, random.randrange(3)
        if choice == 0 and self.written_rules:
            return dict(random.choice(self.written_rules))
        if choice == 1 and (guesses := [*model.guesses().values()]):
            guess = random.choice(guesses)
            figures = guess.choices or guess.limits or (guess.ours, *ODD_TEXT, *ODD_NUMBERS)
            return {"corrections": {guess.key: random.choice(figures)}}
        kind = random.choice([*model.kinds()])
        pattern = random.choice([*model.patterns(kind).values()] or [{}])
        return {"custom": {kind: [{**pattern, "name": "Homebrew"}]}}


@cache
def _files_in(folder: str) -> list[Document]:
    return [yaml.safe_load(path.read_bytes()) for path in sorted((_TESTS / folder).glob("*.yaml"))]


@cache
def samples_of(game: AnyRuleset) -> Samples:
    return Samples(game)

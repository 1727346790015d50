"""What a character file holds."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from rulesets.core.character import Character
from rulesets.core.editing import Version
from rulesets.core.evaluation import Evaluation
from rulesets.core.ruleset import AnyRuleset
from rulesets.games import ruleset_for
from sheets.standing import Standing

FORMAT = 1
# With this key a JSON file tells a text editor where its schema is.
SCHEMA_KEY = "$schema"


@dataclass(frozen=True)
class CharacterFile:
    """All that travels with a character, and all that a printed sheet may show."""

    character: Character[Any]
    portrait: bytes | None = None
    # For the sheet alone.
    standing: Standing | None = None

    @classmethod
    def of(cls, version: Version, portrait: bytes | None, standing: Standing | None) -> Self:
        """For a character that has been evaluated already."""
        file = cls(version.character, portrait, standing)
        vars(file)["version"] = version
        return file

    @property
    def ruleset(self) -> AnyRuleset:
        return ruleset_for(self.character.system)

    @cached_property
    def version(self) -> Version:
        return Version.of(self.ruleset, self.character)

    @property
    def evaluation(self) -> Evaluation[Any]:
        return self.version.evaluation

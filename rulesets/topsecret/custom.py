"""Every kind of entry that a GM can write."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from rulesets.core.character import Choices, Line
from rulesets.core.custom import Custom, Entries
from rulesets.core.typed import meaning
from rulesets.topsecret import tables
from rulesets.topsecret.build import KIND_WORDS
from rulesets.topsecret.ladder import Die, die


class CustomSkill(Custom):
    tradecraft: Annotated[tables.TradecraftId, meaning(techint="tech")]
    usual: Annotated[tables.AttributeId, meaning()] = "intellect"

    @property
    def outline(self) -> str:
        return f"{self.tradecraft.upper()} skill, usually rolled with {self.usual.capitalize()}"

    def entry(self) -> tables.SkillEntry:
        return tables.SkillEntry(**self.entry_fields, tradecraft=self.tradecraft, usual=self.usual)


class CustomStyle(Custom):
    distance: Annotated[tables.Distance, meaning()]

    @property
    def outline(self) -> str:
        return f"for {self.distance}"

    def entry(self) -> tables.Style:
        return tables.Style(**self.entry_fields, distance=self.distance)


class CustomAsset(Custom):
    kinds: ClassVar = tables.ASSET_KINDS

    die: Die
    kind: Annotated[tables.AssetKind, KIND_WORDS] = "gear"
    skill: Line = ""

    @field_validator("die")
    @classmethod
    def _given(cls, sides: Any) -> Any:
        if not sides:
            raise ValueError("an asset needs a die, from d4 to d12.")
        return sides

    @property
    def outline(self) -> str:
        return f"{self.kind}, {die(self.die)}" + f", used with {self.skill}" * bool(self.skill)

    def entry(self) -> tables.AssetEntry:
        fields = self.entry_fields | {"die": self.die, "kind": self.kind, "skill": self.skill}
        return tables.AssetEntry(**fields)


class CustomEntries(Choices):
    skills: Entries[CustomSkill] = Field(default=(), title="specialized skill")
    styles: Entries[CustomStyle] = Field(default=(), title="fighting style")
    assets: Entries[CustomAsset] = Field(default=(), title="asset")

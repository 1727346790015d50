"""A GM's own skills."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulesets.core.character import Word
from rulesets.core.custom import Custom
from rulesets.core.numbers import points
from rulesets.espionage.build import MAX_LEVELS
from rulesets.espionage.tables import SkillEntry

Primary = Annotated[
    Literal["str", "dex", "con", "body", "int", "ego", "pre", "com"],
    BeforeValidator(lambda name: name.lower() if isinstance(name, str) else name),
]


class CustomSkill(Custom):
    """A skill with a roll, one bought in levels like Luck, or a talent that is bought once."""

    kind: Literal["roll", "levels", "talent"] = "roll"
    characteristic: Primary | None = None
    cost: int = Field(default=3, ge=1, le=50)
    per_level: int = Field(default=2, ge=1, le=50)
    most: int = Field(default=MAX_LEVELS, ge=1, le=MAX_LEVELS)
    subject: Word = ""
    free: bool = False

    @property
    def outline(self) -> str:
        most = f", up to +{self.most}" if self.most < MAX_LEVELS else ""
        if self.kind == "talent":
            return f"bought once for {points(self.cost)}"
        if self.kind == "levels":
            return f"{points(self.per_level)} a level{most}"
        roll = f"9 + {self.characteristic.upper()}/5" if self.characteristic else "11-"
        parts = [f"{roll} for {points(self.cost)}, +1 for {self.per_level}{most}"]
        parts += [f"bought for each {self.subject}"] * bool(self.subject)
        parts += ["everyone has it at 8-"] * self.free
        return "; ".join(parts)

    def entry(self) -> SkillEntry:
        fields = self.entry_fields | self.model_dump(include={"cost", "per_level", "most"})
        if self.kind == "talent":
            fields |= {"kind": "knack", "group": "Other", "most": 0}
        elif self.kind == "levels":
            fields |= {"kind": "measured", "group": "Other", "least": 1, "gives": "{:+}"}
        else:
            fields |= self.model_dump(include={"characteristic", "subject", "free"})
            fields["group"] = self._group
        return SkillEntry.model_validate(fields)

    @property
    def _group(self) -> str:
        """Which decides the Skill Levels that help it."""
        if self.characteristic in ("int", "dex", "pre"):
            return self.characteristic.upper()
        return "Other" if self.characteristic else "Knowledge" if self.subject else "General"

"""A character: the build that the rules read, and the profile that they don't."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

if TYPE_CHECKING:
    from rulesets.core.dice_log import DiceLog
    from rulesets.core.house_rules import HouseRules

MAX_WORD = 40
MAX_LINE = 200
MAX_PARAGRAPH = 5_000
MAX_NOTES = 100_000
MAX_ROWS = 1_000

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff\U0010ffff]")
# Normalizing sorts each run of accents, in a time that grows with the square of its length.
_MANY_MARKS = re.compile(r"[^\x00-\x7f\w\s]{100}")
_LINE_BREAKS = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def _text(text: str) -> str:
    """Without the invisible control characters that pasting brings along."""
    if text.isascii() and text.isprintable():
        return text
    text = _CONTROLS.sub("", _LINE_BREAKS.sub("\n", text))
    return text if _MANY_MARKS.search(text) else unicodedata.normalize("NFC", text)


# Every trial edit validates the same few dozen names again.
@lru_cache(maxsize=4096)
def one_line(text: str) -> str:
    return " ".join(_text(text).split())


def _cleaned(clean: Callable[[str], str], limit: int) -> AfterValidator:
    """The length is checked again afterwards, since normalizing can add to it."""

    def check(text: str) -> str:
        text = clean(text)
        if len(text) > limit:
            raise ValueError(f"this has {len(text):,} characters. The limit is {limit:,}.")
        return text

    return AfterValidator(check)


Word = Annotated[str, Field(max_length=MAX_WORD), _cleaned(one_line, MAX_WORD)]
Line = Annotated[str, Field(max_length=MAX_LINE), _cleaned(one_line, MAX_LINE)]
Paragraph = Annotated[str, Field(max_length=MAX_PARAGRAPH), _cleaned(_text, MAX_PARAGRAPH)]
Notes = Annotated[str, Field(max_length=MAX_NOTES), _cleaned(_text, MAX_NOTES)]


class Choices(BaseModel):
    """Something that a player chose. Unknown fields are refused, never dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Row(Choices):
    """An entry in one of a build's lists. `row` is its identity, and is never in a file."""

    # Whether an entry is known by its place in the list, rather than by its name.
    in_order: ClassVar[bool] = False
    # The field that a file may give straight after the name, as in "Bluff: 4".
    figure: ClassVar[str] = ""

    row: str = ""
    name: Line


R = TypeVar("R", bound=Row)
Rows = Annotated[tuple[R, ...], Field(max_length=MAX_ROWS)]


class Profile(Choices):
    name: Line
    code_name: Line = ""
    cover: Line = Field(default="", title="cover identity")
    player: Line = ""
    description: Paragraph = ""
    notes: Notes = ""
    # For the player and the GM alone.
    private_notes: Notes = ""
    # The SHA-256 of the picture, which is stored apart.
    portrait: Annotated[str, Field(pattern=r"^([0-9a-f]{64})?$")] = ""

    @property
    def title(self) -> str:
        return self.name or "Unnamed character"


B = TypeVar("B", bound=Choices)


@dataclass(frozen=True)
class Character(Generic[B]):
    system: str
    profile: Profile
    build: B
    # None is the book.
    house_rules: "HouseRules | None" = None
    # None away from a server.
    log: "DiceLog | None" = None
    # None where nothing has happened in play.
    play: Choices | None = None


def dump(choices: Choices) -> dict[str, Any]:
    return choices.model_dump(mode="json")


def dump_edited(choices: Choices, earlier: Choices, dumped: dict[str, Any]) -> dict[str, Any]:
    """The same, sharing with the dump of `earlier` each field and entry that is still there."""
    document, old = dict(dumped), vars(earlier)
    for name, value in vars(choices).items():
        if value is old[name]:
            continue
        if value and isinstance(value, tuple) and isinstance(value[0], Row):
            known = dict(zip(map(id, old[name]), dumped[name], strict=True))
            document[name] = [known.get(id(entry)) or dump(entry) for entry in value]
        else:
            document |= choices.model_dump(mode="json", include={name})
    return document

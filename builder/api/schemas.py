"""What the API takes and gives. A key that a body does not need is ignored."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, RootModel

from builder.api.file_schema import file_schema
from builder.campaigns.models import Role
from builder.characters.models import Status
from rulesets.core.character import Line
from rulesets.games import SYSTEMS

RevisionNumber = Annotated[int, Field(ge=0, le=2**31 - 1, examples=[1])]


class File(RootModel[dict[str, Any]]):
    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, Any]:
        return file_schema()


class Revising(BaseModel):
    base_revision: RevisionNumber = Field(description="The revision that you started from.")
    character: File


class Submitting(BaseModel):
    campaign: Line = Field(description="The id of a campaign that you are in.")


class Approving(BaseModel):
    revision: RevisionNumber = Field(description="The revision that you looked at.")


class Rolling(BaseModel):
    occasion: Line = Field(description="One from `to_roll` or `rolls`.", examples=["term_1"])
    replace_typed: bool = Field(False, description="Also roll the dice that were typed in.")


class Founding(BaseModel):
    name: Line = Field(examples=["Night Owls"])
    system: Line = Field(json_schema_extra={"enum": [*SYSTEMS]})


class Finding(BaseModel):
    code: str = Field(description="Stable, so scripts can match on it.")
    severity: Literal["error", "warning", "hint"]
    message: str


class Roll(BaseModel):
    occasion: str = Field(description="The dice of one occasion are rolled together.")
    purpose: str = Field(description="Its key in the character file's `dice`.")
    sides: int
    faces: list[int]
    result: str
    by: Literal["server", "player"] = Field(description="`player` is typed, or from a file.")
    before_joining: bool = Field(description="The server rolled it outside this campaign.")
    server_rolled: list[int] | None = Field(description="What the player's faces replaced.")


class Character(BaseModel):
    id: str
    revision: int = Field(description="Rises with each saved change.")
    status: Status
    campaign: str | None = Field(description="The id of the campaign that it is in.")
    system: str
    name: str
    legal: bool = Field(description="No finding is an error. A waiver does not change this.")
    findings: list[Finding]
    values: dict[str, int | float | str] = Field(description="The sheet's figures, by key.")
    rolls: list[Roll] | None = Field(description="Every roll in use. Null for a teammate.")
    to_roll: list[str] = Field(description="The occasions that still lack dice, in order.")
    character: File


class NewCampaign(BaseModel):
    id: str
    invite: str = Field(description="The code with which players join.")


class Joined(BaseModel):
    id: str = Field(description="The campaign's id.")
    name: str
    system: str
    role: Role


class Error(BaseModel):
    detail: str = Field(description="The cause, in words. Several causes take a line each.")


class Clash(BaseModel):
    field: str
    theirs: str = Field(description="What a later revision made it.")
    yours: str


class Conflict(Error):
    conflicts: list[Clash]


def failing(*statuses: int) -> dict[int, type[BaseModel]]:
    """The errors of a route, besides the 401 that each has."""
    return dict.fromkeys(sorted((401, *statuses)), Error)

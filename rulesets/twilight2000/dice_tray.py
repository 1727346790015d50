"""The dice of one press of Roll, as the editor lays them out."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.dice import spelled
from rulesets.twilight2000.stage import Stage

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier


class DiceLine(NamedTuple):
    path: str
    label: str
    odds: str
    faces: tuple[int, ...]
    result: str
    by_server: bool
    # As it stands in the build, for typing over.
    given: str
    dice: str


class Tray(NamedTuple):
    occasion: str
    prompt: str
    lines: tuple[DiceLine, ...]
    lacking: bool
    may_type: bool


def tray(soldier: Soldier, stage: Stage, occasion: str, prompt: str = "") -> Tray:
    log = soldier.log
    throws = [throw for throw in stage.throws if throw.occasion.id == occasion]
    lines = [
        DiceLine(
            throw.path,
            throw.label,
            throw.odds,
            throw.faces,
            throw.result,
            bool(log and throw.faces and log.vouches_for(throw)),
            spelled(throw.given),
            f"D{throw.sides}",
        )
        for throw in throws
    ]
    lacking = any(throw.lacking for throw in throws)
    return Tray(occasion, prompt, tuple(lines), lacking, not soldier.house_rules.server_dice)

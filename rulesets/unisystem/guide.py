"""What the editor's pages and the printed sheet need beyond the evaluation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.catalogue import Catalogue
from rulesets.core.numbers import signed
from rulesets.unisystem import improvement, in_play
from rulesets.unisystem.advancement.menu import Option, core_moves_to_choose, menu
from rulesets.unisystem.adviser.professions import Profession, professions
from rulesets.unisystem.gear import GearLine
from rulesets.unisystem.martial_arts import MoveLine
from rulesets.unisystem.tables import CharacterType

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

Options = list[tuple[str, str]]
_WEAPON_SKILLS = ("guns", "hand_weapon", "throwing", "brawling", "martial_arts")


class Guide:
    range_bands = in_play.RANGE_BANDS

    def __init__(self, member: CastMember) -> None:
        self.member, self.book = member, member.book

    @property
    def roles(self) -> Catalogue[Profession]:
        return professions()

    @property
    def types(self) -> dict[str, list[CharacterType]]:
        """By the game that each is from, with a GM's own first."""
        games: dict[str, list[CharacterType]] = {}
        for entry in sorted(self.book.types, key=lambda entry: not entry.custom):
            games.setdefault(entry.game, []).append(entry)
        return games

    @property
    def move_groups(self) -> dict[str, list[MoveLine]]:
        arts, groups = self.member.martial_arts, dict[str, list[MoveLine]]()
        for move in self.book.moves:
            if move.id in arts.levels or not arts.barred(move):
                groups.setdefault(move.group, []).append(arts.line(move))
        return groups

    @property
    def menu(self) -> dict[str, list[Option]]:
        return menu(self.member)

    @property
    def core_moves_to_choose(self) -> int:
        return core_moves_to_choose(self.member)

    def skills_for(self, line: GearLine) -> tuple[tuple[str, str], ...]:
        """The character's skills that a weapon might be used with."""
        if not (line.entry and line.entry.attacks):
            return ()
        lines = self.member.today.skills.lines
        labels = dict.fromkeys(
            ln.label for ln in lines if ln.identity[0] in _WEAPON_SKILLS or ln.is_own
        )
        others = ((label, label) for label in labels if label != line.entry.skill)
        return ("", line.entry.skill), *others

    @property
    def grades(self) -> Options:
        return [(one.name, f"{one.name} ({signed(one.modifier)})") for one in self.book.tool_grades]

    # For the sheet

    @property
    def outcomes(self) -> list[tuple[str, int, str]]:
        """The lowest total for each Success Level, and what it adds to a damage die."""
        return [
            (str(total), in_play.success_levels(total), signed(bonus) if bonus else "")
            for total in in_play.OUTCOMES
            for bonus in [in_play.damage_bonus(total)]
        ]

    @property
    def improvements(self) -> Options:
        skill, attribute = improvement.to_raise_skill, improvement.to_raise_attribute
        strength, art = improvement.to_raise_strength, improvement.to_raise_art
        return [
            ("Attribute", f"{attribute(5)}, or {attribute(6)} from level 6"),
            ("Skill or move", f"its new level; {skill(0)} to start"),
            ("Special skill", f"its new level + 1; {skill(0, 'special')} to start"),
            ("Specialty", str(improvement.NEW_SPECIALTY)),
            ("Quality, or to lose a Drawback", "its points"),
            ("New power", str(improvement.NEW_POWER)),
            ("Its Strength, Art", f"{strength(1)}, {art(1)}; past 5: {strength(5)}, {art(5)}"),
        ]

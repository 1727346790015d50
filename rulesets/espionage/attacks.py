"""A weapon in this agent's hands: a line for each way that it can be used."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.numbers import round_half_up
from rulesets.core.values import Term, Value, stated, total
from rulesets.core.wording import capitalized, listed
from rulesets.espionage.book import Book, cite
from rulesets.espionage.derived import grenade_throw
from rulesets.espionage.gear_tables import Grenade, Gun, MeleeWeapon, Missile, Shotgun, Weapon
from rulesets.espionage.maneuvers import defense_terms
from rulesets.espionage.scopes import is_all_combat
from rulesets.espionage.strength import killing_damage
from rulesets.espionage.tables import Option

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

UNFAMILIAR = -3
# Automatic fire: the OCV that it adds and the rounds that it uses. Both need 5 more STR.
AUTOMATIC = {"burst": (2, 5), "autofire": (4, 10)}
AUTOMATIC_STRENGTH = 5
GRENADE_RANGE = 2


class Attack(NamedTuple):
    # "", "burst" or "autofire".
    mode: str
    ocv: Value
    damage: Value
    # Weapon Levels, which are already in the OCV.
    levels: int
    dcv: Value | None = None
    range: Value | None = None
    stun: Value | None = None
    strength: int = 0
    shots: str = ""
    caliber: str = ""
    notes: tuple[str, ...] = ()

    @property
    def values(self) -> list[Value]:
        return [v for v in (self.ocv, self.dcv, self.range, self.damage, self.stun) if v]


def _guessed(**columns: bool) -> tuple[str, ...]:
    """A note for the unconfirmed columns that are plain figures, with no Value to say so."""
    names = [name for name, guessed in columns.items() if guessed]
    return (f"{listed(names)} unconfirmed",) if names else ()


def sights_of(book: Book, gun: Gun, chosen: dict[str, Option]) -> Option:
    """Those that were chosen, or else those that it comes with."""
    if chosen["sights"].name or not gun.sights:
        return chosen["sights"]
    return book.gear_questions["sights"].by_spelling[spelling(gun.sights)]


class Wielded:
    def __init__(self, agent: Agent, place: str, weapon: Weapon, chosen: dict[str, Option]) -> None:
        self.agent, self.place, self.weapon, self.chosen = agent, place, weapon, chosen
        self.familiar = weapon.id in agent.familiar_weapons
        self.levels = [
            line
            for line in agent.levels_with(weapon.id)
            if self.familiar or is_all_combat(agent.book, line.row.subject)
        ]
        self.notes = tuple(filter(None, [weapon.note]))

    def attacks(self) -> Iterator[Attack]:
        match self.weapon:
            case Gun() as gun:
                if gun.ocv is not None:
                    yield self._gun(gun, "", gun.ocv)
                if gun.auto_ocv is not None:
                    for mode in ["burst"] if gun.burst_only else AUTOMATIC:
                        yield self._gun(gun, mode, gun.auto_ocv)
            case Shotgun() as shotgun:
                yield self._shotgun(shotgun)
            case MeleeWeapon() as melee:
                yield self._melee(melee)
            case Missile() as missile:
                yield self._missile(missile)
            case Grenade() as grenade:
                yield self._grenade(grenade)

    def _gun(self, gun: Gun, mode: str, accuracy: int) -> Attack:
        source, shells = cite("Gun Combat"), self.chosen["shells"]
        sights = sights_of(self.agent.book, gun, self.chosen)
        fitted = [option for option in (sights, shells) if option.name]
        bonus, rounds = AUTOMATIC.get(mode, (0, 0))
        strength = gun.strength + AUTOMATIC_STRENGTH * bool(mode)

        terms = [Term(gun.name, accuracy, "ocv" in gun.unconfirmed)]
        terms += [Term(f"{mode.title()} at one target", bonus)] if mode else []
        terms += [Term(capitalized(o.name), o.ocv) for o in fitted if o.ocv]
        ocv = self._ocv(mode, terms + self._recoil(strength), source)

        terms = [Term(capitalized(o.name), o.range) for o in fitted if o.range]
        if mode:
            step = gun.range + sum(option.range for option in fitted)
            terms.append(Term(f"{mode.title()} halves it", round_half_up(step, 2) - step))
        reach = self._range(mode, gun.range, source, terms)

        dice, terms = (
            gun.damage,
            [Term(f"{gun.caliber or gun.name}, killing", gun.damage, "caliber" in gun.unconfirmed)],
        )
        # One round in six is a tracer, so the others set the damage.
        if shells.damage:
            dice = self.agent.book.shell_damage[gun.damage][shells.damage]
            terms.append(Term(f"With {shells.name} shells", dice))
        normal = shells.damage == "pancake"
        terms_for_stun = [Term(capitalized(shells.name), shells.stun)] if shells.stun else []
        if mode:
            notes: tuple[str, ...] = (f"{rounds} rounds; a hit for each 2 made",)
            notes += ("needs its stock",) * gun.burst_only
        else:
            notes = tuple(f"{o.name}: {o.note}" if o.note else o.name for o in fitted)
            notes += _guessed(STR="strength" in gun.unconfirmed)
        return Attack(
            mode,
            ocv,
            self._damage(mode, dice, normal, terms, source),
            self._level_count,
            range=reach,
            stun=None if normal else self._stun(mode, source, terms_for_stun),
            strength=strength,
            shots=gun.shots,
            caliber=gun.caliber,
            notes=notes,
        )

    def _shotgun(self, shotgun: Shotgun) -> Attack:
        source, action, step = cite("Shotguns"), self.chosen["action"], shotgun.damage_range
        terms = [Term(shotgun.name, shotgun.ocv, "ocv" in shotgun.unconfirmed)]
        guessed = "damage_range" in shotgun.unconfirmed
        bands = [
            Term(f'Up to {step * band}", STUN {3 - band:+}', f"{5 - band}×½D6", guessed)
            for band in range(1, 5)
        ]
        fading = f'a pellet and 1 STUN multiple fewer each {step}"'
        doubts = _guessed(
            STR="strength" in shotgun.unconfirmed,
            shots=not action.shots and "pump_shots" in shotgun.unconfirmed,
        )
        return Attack(
            "",
            self._ocv("", terms + self._recoil(shotgun.strength), source),
            self._damage("", "4×½D6", False, bands, source),
            self._level_count,
            range=self._range("", shotgun.range, source),
            stun=self._stun("", source, [Term(f'Within {step}"', 2, guessed)]),
            strength=shotgun.strength,
            shots=str(action.shots or shotgun.pump_shots),
            notes=tuple(filter(None, (action.name, fading, action.note, *doubts))),
        )

    def _melee(self, weapon: MeleeWeapon) -> Attack:
        source, spare = cite("Melee Weapons"), self.agent.score("str") - weapon.strength
        steps = min(max(spare, 0) // 5, weapon.rating)

        def dice(rating: int) -> str:
            return f"{rating}D6" if weapon.normal else killing_damage(rating)

        terms = [Term(weapon.name, dice(weapon.rating))]
        if steps:
            label = f"A step for each 5 STR over {weapon.strength}, up to double"
            terms.append(Term(label, dice(weapon.rating + steps)))
        defense = defense_terms(self.agent, Term(weapon.name, weapon.dcv))
        note = "Against hand-to-hand attacks only."
        return Attack(
            "",
            self._ocv("", [Term(weapon.name, weapon.ocv)], source),
            self._damage("", dice(weapon.rating + steps), weapon.normal, terms, source),
            self._level_count,
            dcv=total(self._key("", "dcv"), f"{weapon.name} DCV", defense, source, note=note),
            stun=None if weapon.normal else self._stun("", source),
            strength=weapon.strength,
            notes=self.notes + (f"too heavy: +{-spare} END a phase",) * (spare < 0),
        )

    def _missile(self, weapon: Missile) -> Attack:
        source = cite("Missile Weapons")
        return Attack(
            "",
            self._ocv("", [], source),
            self._damage("", weapon.damage, False, [Term(weapon.name, weapon.damage)], source),
            self._level_count,
            range=self._range("", weapon.range, source),
            stun=self._stun("", source),
            strength=weapon.strength,
            notes=(f'carries {weapon.reach}"', *self.notes),
        )

    def _grenade(self, weapon: Grenade) -> Attack:
        source, terms = cite("Grenade Combat"), [Term(weapon.name, weapon.damage)]
        return Attack(
            "",
            self._ocv("", [], source),
            self._damage("", weapon.damage, weapon.normal, terms, source),
            self._level_count,
            range=self._range("", GRENADE_RANGE, source),
            stun=None if weapon.normal else self._stun("", source),
            notes=(
                f"carries {grenade_throw(self.agent).text}",
                *self.notes,
                self.chosen["fuze"].note,
            ),
        )

    @property
    def _level_count(self) -> int:
        return sum(line.levels for line in self.levels)

    def _key(self, mode: str, name: str) -> str:
        return ".".join(filter(None, (self.place, mode, name)))

    def _label(self, mode: str, name: str) -> str:
        return " ".join(filter(None, (self.weapon.name, mode, name)))

    def _recoil(self, strength: int) -> list[Term]:
        if self.agent.house_rules.gun_strength_minimum and self.agent.score("str") < strength:
            return [Term(f"STR below {strength}", -1, "strength" in self.weapon.unconfirmed)]
        return []

    def _ocv(self, mode: str, terms: list[Term], source: str) -> Value:
        terms, note = [Term("CV", self.agent.cv.amount), *terms], ""
        if not self.familiar:
            terms.append(Term("No Weapon Familiarity", UNFAMILIAR))
        if self.levels:
            terms += [Term(line.label, line.levels) for line in self.levels]
            other = "DCV" if isinstance(self.weapon, MeleeWeapon) else "range step"
            note = f"Each phase, you may move a level from your OCV to your {other}."
        return total(self._key(mode, "ocv"), self._label(mode, "OCV"), terms, source, note=note)

    def _range(self, mode: str, step: int, source: str, terms: list[Term] | None = None) -> Value:
        return total(
            self._key(mode, "range"),
            self._label(mode, "range"),
            [Term("Inches for each -1", step, "range" in self.weapon.unconfirmed), *(terms or [])],
            source,
            lambda inches: f'-1/{inches}"',
        )

    def _damage(self, mode: str, dice: str, normal: bool, terms: list[Term], source: str) -> Value:
        text, note = f"{dice} N" if normal else dice, self.agent.book.glossary["damage"].about
        note = f"N marks normal damage. {note}" if normal else note
        return stated(
            self._key(mode, "damage"), self._label(mode, "damage"), text, terms, source, note
        )

    def _stun(self, mode: str, source: str, terms: list[Term] | None = None) -> Value:
        own = [Term(self.weapon.name, self.weapon.stun)] if self.weapon.stun else []
        return total(
            self._key(mode, "stun"),
            self._label(mode, "STUN multiple"),
            [Term("Roll", "1D6"), Term("Every killing attack", -1), *own, *(terms or [])],
            source,
            lambda modifier: f"1D6{int(modifier):+}" if modifier else "1D6",
            self.agent.book.glossary["stun_multiple"].about,
        )

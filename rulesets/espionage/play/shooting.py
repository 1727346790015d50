"""Guns, missiles and grenades, and reloading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rulesets.core.dice_log import Die
from rulesets.core.edits import Edit
from rulesets.core.numbers import counted, round_half_up
from rulesets.core.play import Answers, Forecast, Move, Question, Result, Track
from rulesets.core.play.chores import losing
from rulesets.core.values import Term
from rulesets.core.wording import capitalized
from rulesets.espionage.attacks import AUTOMATIC, Attack, sights_of
from rulesets.espionage.gear_tables import Grenade, Gun, Missile, Shotgun
from rulesets.espionage.play.attacking import Attacking, Damage
from rulesets.espionage.play.dice import Throw
from rulesets.espionage.play.hand_to_hand import ATTACKS, Stroke, damage_of
from rulesets.espionage.play.outfit import Arm
from rulesets.espionage.strength import standing_throw
from rulesets.espionage.tables import Option, Stance

if TYPE_CHECKING:
    from rulesets.espionage.play.sheet import AgentSheet

SUPPLIES = "Ammunition and money"
PELLETS = 4


class Shot(Attacking):
    group, verb = ATTACKS, "Fire"

    def __init__(self, sheet: AgentSheet, arm: Arm, attack: Attack) -> None:
        super().__init__(sheet)
        self.arm, self.attack, self.weapon = arm, attack, arm.line.entry
        self.id = "_".join(filter(None, (attack.mode or "attack", arm.id)))
        self.label = ", ".join(filter(None, (arm.line.name, attack.mode)))
        self.figure = f"OCV {attack.ocv.text}"
        fitted = (
            o.name for name, o in arm.line.answers.chosen.items() if name in ("sights", "shells")
        )
        parts = attack.damage.text, attack.range and attack.range.text, *fitted
        self.about = ", ".join(filter(None, parts))
        self.rounds = AUTOMATIC[attack.mode][1] if attack.mode else 1
        if not arm.magazines and not isinstance(self.weapon, Gun):
            self.verb = "Throw"

    def own_questions(self) -> Iterator[Question]:
        yield Question("range", "Range in inches", 1, least=0, most=9999, hint='1" is 2 metres.')
        stances = [(stance.id, stance.name) for stance in self.book.stances]
        yield Question("stance", "Stance", stances[0][0], stances)
        if self.attack.levels:
            yield Question("levels", "Levels moved to range", least=0, most=self.attack.levels)

    def _stance(self, answers: Answers) -> Stance:
        return self.book.stances[answers.text("stance")]

    def ocv(self, answers: Answers) -> list[Term]:
        stance, sights = self._stance(answers), Option(name="")
        if isinstance(self.weapon, Gun) and stance.range > 1:
            sights = sights_of(self.book, self.weapon, self.arm.line.answers.chosen)
        moved = answers.number("levels") if self.attack.levels else 0
        step = int(self.attack.range.amount) if self.attack.range else 1
        # Automatic fire has already halved the step, so it halves what is added to it too.
        extra = round_half_up(moved + sights.steady_range, 2 if self.attack.mode else 1)
        step, inches = max(step + extra, 1) * stance.range, answers.number("range")
        return [
            *self.attack.ocv.terms,
            Term("Levels moved to range", -moved),
            Term(stance.name, stance.ocv, bool(stance.unconfirmed)),
            Term(capitalized(sights.name), sights.steady_ocv),
            Term(f'Range {inches}", at -1/{step}"', -(max(inches - 1, 0) // step)),
        ]

    def hits(self, answers: Answers, margin: int) -> list[Damage]:
        return [damage_of(self.attack)] * min(1 + margin // 2, self.rounds)

    def remarks(self, answers: Answers) -> list[str]:
        stance = self._stance(answers)
        said = [stance.about] if stance.ocv else []
        if self.attack.mode:
            said.append(f"Fires {self.rounds} shots, and hits once more for each 2 to spare.")
        return said

    def obstacle(self, answers: Answers) -> str:
        if isinstance(self.weapon, Missile) and answers.number("range") > self.weapon.reach:
            return f'It carries only {self.weapon.reach}".'
        if self.arm.magazines and (left := self.sheet.tracks[self.arm.track].now) < self.rounds:
            return f"Only {counted(left, 'shot')} left. Reload." if left else "It is empty. Reload."
        return ""

    def uses_up(self) -> Edit:
        return (self.sheet.tracks[self.arm.track].by(-self.rounds),) if self.arm.magazines else ()


class Blast(Shot):
    """A shotgun loses a pellet and 1 of STUN multiple with each DMG RNG."""

    weapon: Shotgun

    def _lost(self, answers: Answers) -> int:
        return max(answers.number("range") - 1, 0) // self.weapon.damage_range

    def hits(self, answers: Answers, margin: int) -> list[Damage]:
        damage, lost = damage_of(self.attack), self._lost(answers)
        if not lost:
            return [damage._replace(pellets=PELLETS)]
        return [damage._replace(stun=damage.stun - lost)] * (PELLETS - lost)

    def obstacle(self, answers: Answers) -> str:
        if self._lost(answers) >= PELLETS:
            return f'It does no damage beyond {self.weapon.damage_range * PELLETS}".'
        return super().obstacle(answers)


class Lob(Shot):
    against, placed = "DCV (a hex is 3)", False

    def hits(self, answers: Answers, margin: int) -> list[Damage]:
        """Fragments make Attack Rolls of their own, against everybody near."""
        damage = damage_of(self.attack)
        return [damage] if damage.normal else []

    def outcome(self, throw: Throw) -> str:
        return "On target" if throw.made else f'Lands {-throw.margin}" off'

    def remarks(self, answers: Answers) -> list[str]:
        return [f"{capitalized(note)}." for note in self.attack.notes if note]

    def obstacle(self, answers: Answers) -> str:
        most = 2 * standing_throw(self.sheet.agent.score("str"))
        return f'Even at a run it carries only {most}".' if answers.number("range") > most else ""

    def uses_up(self) -> Edit:
        return losing(self.arm.held, 1)


def weapon_attacks(sheet: AgentSheet) -> Iterator[Move]:
    for arm in sheet.outfit.arms:
        weapon = arm.line.entry
        kind = (
            Blast if isinstance(weapon, Shotgun) else Lob if isinstance(weapon, Grenade) else Shot
        )
        for attack in arm.line.attacks:
            yield kind(sheet, arm, attack) if attack.range else Stroke(sheet, arm, attack)


def ammunition(sheet: AgentSheet, arm: Arm) -> Track:
    usual, most = arm.magazines[0], max(arm.magazines)
    now = usual + sheet.state.tracks.get(arm.track, 0)
    more = {"state": "Empty", "gravity": "grave"} if now <= 0 else {}
    of = most if now > usual else usual
    label = f"{arm.line.name} shots"
    return sheet.track(arm.track, label, SUPPLIES, usual, 0, most, of=of, **more)


class Reload(Move):
    group, verb = SUPPLIES, "Reload"

    def __init__(self, sheet: AgentSheet, arm: Arm) -> None:
        self.sheet, self.arm = sheet, arm
        self.id, self.label = f"reload_{arm.id}", f"Reload {arm.line.name}"

    @property
    def questions(self) -> Sequence[Question]:
        sizes = [(str(size), counted(size, "shot")) for size in self.arm.magazines]
        return (Question("magazine", "Magazine", sizes[0][0], sizes),) if sizes[1:] else ()

    def forecast(self, answers: Answers) -> Forecast:
        return Forecast(note="A fresh clip takes half a phase, and so do 2 loose rounds.")

    def make(self, answers: Answers, die: Die) -> Result:
        size = answers.number("magazine") if self.questions else self.arm.magazines[0]
        return Result("Reloaded", edit=(self.sheet.tracks[self.arm.track].to(size),))

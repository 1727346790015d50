"""Every step of advice in turn, for a character in any state."""

from collections.abc import Collection
from functools import partial

from rulesets.core.chance import Chance
from rulesets.core.edits import EditRefused
from rulesets.core.findings import Finding
from rulesets.unisystem.adviser import Step, equipping, fighting, mending, psychic, training, traits
from rulesets.unisystem.adviser.professions import Profession
from rulesets.unisystem.cast_member import CastMember

# Each with the part of the character that it writes.
Steps = tuple[tuple[str, Step], ...]

_MENDING: Steps = (
    ("attributes", mending.attributes),
    ("traits", mending.traits),
    ("traits", mending.influence),
    ("skills", mending.skills),
    ("skills", mending.combos),
    ("skills", mending.martial_arts),
)


def _faults(member: CastMember) -> list[Finding]:
    """Apart from what is only still to do."""
    return [one for one in member.findings if one.severity == "error" and not one.is_next_step]


def _is_worse(trial: CastMember, start: CastMember) -> bool:
    now, before = _faults(trial), _faults(start)
    is_larger = sum(one.size for one in now) > sum(one.size for one in before)
    return is_larger or not {one.code for one in now} <= {one.code for one in before}


def is_complete(member: CastMember) -> bool:
    """Points that the house rules turn into experience are still to spend, until some has been."""
    is_saving = member.points.kept and not member.build.advances
    return member.legal and member.finished and not is_saving


def completed(
    member: CastMember, profession: Profession, chance: Chance, locked: Collection[str] = ()
) -> CastMember:
    def tried(start: CastMember, *steps: tuple[str, Step]) -> CastMember:
        """All of the steps, or none if they would take something away or break more rules."""
        trial = start
        try:
            for part, step in steps:
                if part not in locked and (edit := step(trial, profession, chance)):
                    if any(op.verb == "remove" for op in edit):
                        return start
                    trial = trial.after(edit)
        except EditRefused:
            return start
        return start if trial is start or _is_worse(trial, start) else trial

    build, was_complete = member.build, is_complete(member)
    if not was_complete:
        for step in _MENDING:
            member = tried(member, step, ("traits", traits.needed_drawbacks))
        # Moves that a combo lacks may be legal only together with more of the skill.
        member = tried(member, *_MENDING, ("traits", traits.needed_drawbacks))
        for step in _spending(member, locked):
            member = tried(member, step)
    if not (build.gear or (build.tools and was_complete)):
        member = tried(member, ("gear", equipping.gear))
    return member


def _spending(member: CastMember, locked: Collection[str]) -> Steps:
    """In an order that lets each step use what the last one gave."""
    build = member.build
    # Somebody who has chosen both Qualities and skills has passed Drawbacks by on purpose.
    wants_drawbacks = not build.drawbacks and not (build.qualities and build.skills)
    return (
        ("attributes", training.attributes),
        ("traits", traits.drawbacks if wants_drawbacks else traits.needed_drawbacks),
        ("traits", partial(traits.qualities, with_spare="skills" in locked)),
        ("traits", psychic.powers),
        ("skills", training.skills),
        ("skills", fighting.core_moves),
        ("skills", fighting.moves),
    )

"""What the next level of each attribute gives. Nothing is rounded, so every level counts."""

from operator import attrgetter

from rulesets.core.adviser.savings import Breakpoint, gains
from rulesets.core.edits import add, put
from rulesets.core.findings import Fix
from rulesets.core.numbers import counted
from rulesets.core.pools import priced_fix
from rulesets.core.values import Value
from rulesets.unisystem.attributes import HIGHEST, AttributeLine
from rulesets.unisystem.build import Advance
from rulesets.unisystem.cast_member import CastMember


def breakpoints(member: CastMember) -> list[Breakpoint]:
    return [_next(member, line) for line in member.today.attributes]


def _next(member: CastMember, line: AttributeLine) -> Breakpoint:
    if (fix := _raising(member, line)) is None:
        return Breakpoint(line.label, line.level, None)
    today = member.today
    raised = today.varied(attributes=today.levels | {line.id: line.level + 1})
    better = gains(_following(today), _following(raised))
    if tasks := sum(skill.attribute == line.id for skill in today.skills.lines):
        better.insert(0, f"+1 to {counted(tasks, 'skill Task')}")
    return Breakpoint(line.label, line.level, line.level + 1, tuple(better), fix)


def _raising(member: CastMember, line: AttributeLine) -> Fix | None:
    """With experience once there is any, and until then with the pool."""
    label = f"Raise {line.label} to {line.level + 1}"
    if not (member.build.experience or member.build.advances):
        return member.fix(label, put(line.place, line.level + 1)) if line.level < HIGHEST else None
    if member.advancement.quote(Advance(name=line.label, kind="attribute")).closed:
        return None
    advance = add("advances", name=line.label, kind="attribute")
    return priced_fix(member, attrgetter("advancement.budget"), label, advance)


def _following(today: CastMember) -> list[Value]:
    derived = today.derived
    return [*today.glance, derived.lift, *derived.rolls, *(one.simple for one in today.attributes)]

"""The same Cast Member for less, with nothing of the player's lowered or removed."""

from collections.abc import Callable, Collection

from rulesets.core.changes import value_at
from rulesets.core.edits import Edit, Op
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.savings.search import savings

# What a saving frees is spent, which may make room for another.
MOST_ECONOMIES = 4


def economized(
    member: CastMember,
    own: CastMember,
    locked: Collection[str],
    spend: Callable[[CastMember], CastMember],
) -> CastMember:
    """`own` is as the player has it, and `locked` holds fields of the build."""

    def is_free(op: Op) -> bool:
        theirs = None if op.verb == "add" else value_at(own.document, op.path)
        # A level that the adviser bought on top of theirs may as well be had from the start.
        keeps = not theirs or (op.verb == "put" and isinstance(theirs, int) and op.value >= theirs)
        return keeps and op.path.partition(".")[0] not in locked

    def may_make(edit: Edit) -> bool:
        return all(map(is_free, edit))

    for _ in range(MOST_ECONOMIES):
        if not (hints := savings(member, may_make)):
            break
        better = spend(member.after(hints[0].fixes[0].edit))
        # Points that nothing can take are worse than a dearer way to the same levels.
        if member.finished and not better.finished:
            break
        member = better
    return member

"""Each search makes proposals, and the evaluation of the edited Cast Member decides."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

from rulesets.core import pools
from rulesets.core.adviser.savings import biggest_first, most_trials, saving
from rulesets.core.edits import Edit, EditRefused
from rulesets.core.findings import Finding, Fix
from rulesets.core.numbers import counted
from rulesets.core.wording import listed
from rulesets.unisystem.advancement import UNIT
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.savings import allowances
from rulesets.unisystem.savings.checking import Proposal, is_sound, left_over, saved
from rulesets.unisystem.savings.payers import payers
from rulesets.unisystem.savings.qualities import trades

SEARCHES = (trades, allowances.core_moves, allowances.move_points, allowances.training)
TAGS = {"point": "pt", "experience point": UNIT, "move point": "move pt"}


def savings(member: CastMember, may_make: Callable[[Edit], bool] = lambda _: True) -> list[Finding]:
    rows = sum(len(part) for part in vars(member.build).values() if isinstance(part, tuple))
    trials = most_trials(rows)
    proposals = (*(search(member) for search in SEARCHES), payers(member, may_make))
    allowed = ((one for one in some if may_make(one.edit)) for some in proposals)
    return biggest_first(_best(member, islice(some, trials)) for some in allowed)


def _best(member: CastMember, proposals: Iterable[Proposal]) -> Finding | None:
    tried = []
    for proposal in proposals:
        with suppress(EditRefused):
            tried.append((proposal, member.after(proposal.edit)))
    tried.sort(key=lambda pair: -saved(member, pair[1]))
    return next((_told(member, *pair) for pair in tried if is_sound(member, pair[1])), None)


def _told(member: CastMember, proposal: Proposal, after: CastMember) -> Finding:
    was, why = left_over(member), proposal.why
    moved = {unit: left - was[unit] for unit, left in left_over(after).items() if left != was[unit]}
    unit = "point" if len(moved) > 1 else next(iter(moved))
    if len(moved) > 1:
        effects = (
            f"{'frees' if n > 0 else 'uses'} {counted(abs(n), one)}" for one, n in moved.items()
        )
        why += f" It {listed(effects)}."
    if after.points.left("attributes") < member.points.left("attributes"):
        why += " It draws on attribute points that you have yet to spend."
    fix = Fix(
        proposal.label,
        proposal.edit,
        lambda edit: -saved(member, member.after(edit)),
        partial(pools.tag, TAGS[unit]),
    )
    return saving(proposal.kind, proposal.place, why, saved(member, after), fix, unit)

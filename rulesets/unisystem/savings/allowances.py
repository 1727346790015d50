"""What has been paid for although core moves, move points or training would have covered it."""

from collections.abc import Iterator

from rulesets.core.adviser.savings import a_few
from rulesets.core.edits import add, put, remove
from rulesets.core.wording import clipped
from rulesets.unisystem.build import MAX_STAND_IN
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.martial_arts import CORE_MOVES
from rulesets.unisystem.savings.checking import Proposal


def core_moves(member: CastMember) -> Iterator[Proposal]:
    """They cost nothing, so the highest moves should be the core."""
    arts, moves = member.martial_arts, member.book.moves
    known = [move for move, level in arts.levels.items() if level or move in arts.core]
    best = sorted(known, key=lambda move: (-arts.levels[move], move not in arts.core))[:CORE_MOVES]
    if not (joining := [move for move in best if move not in arts.core]):
        return
    core = [moves[move].name for move in (*arts.core, *joining) if move in best]
    leaving = (move for move in arts.core if move not in best and arts.levels[move])
    edit = (
        put("core_moves", core),
        *(remove(f"moves.{arts.rows[move].row}") for move in joining),
        *(add("moves", name=moves[move].name, level=arts.levels[move]) for move in leaving),
    )
    names = a_few([moves[move].name for move in joining])
    why = f"Core moves are free, at the level of your Martial Arts, and you are paying for {names}."
    yield Proposal("core_move", "core_moves", why, f"Put {names} among your core moves", edit)


def move_points(member: CastMember) -> Iterator[Proposal]:
    """One pays for a whole level of a move, so they belong on the dearest levels."""
    purchases = member.advancement.purchases
    taking = [one for one in purchases if one.step.takes]
    left, shares = sum(one.step.gives for one in purchases), {}
    for one in sorted(taking, key=lambda one: (-one.step.worth, -one.move_points)):
        shares[one.place] = min(one.step.takes, left, MAX_STAND_IN)
        left -= shares[one.place]
    if not (more := [one for one in taking if shares[one.place] > one.move_points]):
        return
    names = a_few([*dict.fromkeys(clipped(one.step.label) for one in more)])
    why = f"The move points that Martial Arts brought you would go furthest on {names}."
    label = f"Pay for {names} with move points"
    changed = (one for one in taking if shares[one.place] != one.row.move_points)
    in_place = tuple(put(f"{one.place}.move_points", shares[one.place]) for one in changed)
    yield Proposal("move_points", "advances", why, label, in_place)

    # They can go only on what is bought after the level of Martial Arts that brings them.
    rows = (one.row.model_copy(update={"move_points": shares[one.place]}) for one in taking)
    again = [add("advances", **row.model_dump(exclude={"row"})) for row in rows]
    edit = *(remove(one.place) for one in taking), *again
    why += " The moves are listed after Martial Arts, so that they can."
    yield Proposal("move_points", "advances", why, label, edit)


def training(member: CastMember) -> Iterator[Proposal]:
    left, edit, names = member.advancement.training.copy(), [], {}
    for one in member.advancement.purchases:
        paid = one.training
        for name in one.step.trained_as:
            more = min(left[name], min(one.experience, MAX_STAND_IN) - paid)
            left[name], paid = left[name] - more, paid + more
        if paid > one.training:
            edit.append(put(f"{one.place}.training", paid))
            names[clipped(one.step.label)] = True
    if edit:
        named = a_few([*names])
        why = f"You have training points that could pay for {named} in place of experience."
        yield Proposal("training", "advances", why, f"Use your training on {named}", tuple(edit))

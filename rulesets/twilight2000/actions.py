"""Edits that need the rules to work out what they change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rulesets.core.edits import Edit, EditRefused, Op, add, arguments_of
from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.revising import Revising
from rulesets.twilight2000.term import reserves

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier


def expand(soldier: Soldier, action: Op) -> Edit:
    answers = {name: str(value) for name, value in arguments_of(action).items()}
    match action.path:
        case "begin_term":
            return _begin_term(soldier, answers)
        case "expect_term":
            _check_number(soldier, answers)
            return ()
        case "change_term":
            return Revising(soldier, answers).edit
    return soldier.outfit.expand(action)


def _check_number(soldier: Soldier, answers: Mapping[str, str]) -> None:
    """A page names the next term's number, so one that is behind cannot begin a term too many."""
    if answers.get("number") != str(len(soldier.chapters) + 1):
        raise EditRefused("The life path has changed in another tab. Choose the career again.")


def _begin_term(soldier: Soldier, answers: Mapping[str, str]) -> Edit:
    _check_number(soldier, answers)
    return (next_term(soldier, entry.post_with_id(soldier.past, answers.get("post", ""))),)


def next_term(soldier: Soldier, post: Post) -> Op:
    status = soldier.chapters[-1].row.reserve if soldier.chapters else ""
    service = post.service.name if post.service else ""
    reserve = _reserve_status(soldier.past, post, status)
    return add("terms", name=post.career.name, service=service, reserve=reserve)


def _reserve_status(past: Past, post: Post, last: str) -> str:
    """A reservist stays one until they say otherwise."""
    if post.service or past.at_war:
        return ""
    if reserves.must_serve(past):
        return "active"
    if not past.reservist:
        return ""
    return last if reserves.has_time(past, post.career) else "inactive"

"""Languages for an agent who has room for more."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit, add
from rulesets.spycraft.nations import nation_of

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent

WIDELY_SPOKEN = ("English", "Russian", "French", "Spanish", "Mandarin", "Arabic", "German")


def suggested_languages(agent: Agent, liked: Sequence[str] = ()) -> Edit:
    """Those of the agent's nation, where we know it, and then the most widely useful."""
    nation = nation_of(agent.build.nationality)
    likely = [*nation.home[:1], "English", *nation.studied] if nation else []
    spoken = set(map(spelling, agent.languages)) - {""}
    names = dict.fromkeys([*liked, *likely, *WIDELY_SPOKEN, *agent.book.languages])
    new = [name for name in names if spelling(name) not in spoken]
    left = max(int(agent.derived.languages.amount) - len(spoken), 0)
    return tuple(add("languages", name=name) for name in new[:left])

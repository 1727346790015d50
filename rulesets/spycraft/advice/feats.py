"""Feats for an agent's empty slots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.edits import Edit, Op, add, put
from rulesets.spycraft.advice.gear import may_carry
from rulesets.spycraft.feat_checks import is_open, subjects_for
from rulesets.spycraft.tables import FeatEntry
from rulesets.spycraft.tastes import Taste, ranked, taste_of

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent


def suggested_feats(agent: Agent, own: Taste | None = None) -> Edit:
    taste, edit = taste_of(agent, own), list[Op]()
    for line in agent.feats.lines:
        if line.entry and not line.row.subject and (subject := _subject(agent, line.entry, taste)):
            edit.append(put(f"{line.place}.subject", subject))
            agent = agent.after((edit[-1],))
    # A feat with no slot was meant for an empty one, and is the player's to mend.
    slots = agent.feats.empty[sum(line.slot is None for line in agent.feats.lines) :]
    order = ranked(agent.book.feats, taste.feats)
    for slot in sorted(slots, key=lambda slot: len(slot.categories)):
        fitting = [one for one in order if one.category in slot.categories and is_open(agent, one)]
        if feat := min(fitting, key=lambda one: _is_wasted(agent, one, taste), default=None):
            subject = _subject(agent, feat, taste)
            edit.append(add("feats", name=feat.name, **({"subject": subject} if subject else {})))
            agent = agent.after((edit[-1],))
    return tuple(edit)


def _is_wasted(agent: Agent, feat: FeatEntry, taste: Taste) -> bool:
    modifiers = agent.abilities.modifiers
    no_gain = feat.effect == "finesse" and modifiers["dex"] <= modifiers["str"]
    return no_gain or agent.feats.has(feat) or feat.id in taste.shunned


def _subject(agent: Agent, feat: FeatEntry, taste: Taste) -> str:
    choices = subjects_for(agent, feat)
    if feat.effect == "finesse":
        had = {agent.book.gear.printed_name(line.row.subject) for line in agent.feats.lines}
        usable = {item.name for item in agent.book.gear if may_carry(agent, item)} - had
        choices = [choice for choice in choices if choice in usable]
    liked = [*(line.name for line in agent.gear), taste.subjects.get(feat.id, ""), *choices]
    return next((choice for choice in liked if choice in choices), "")

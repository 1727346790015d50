"""Suggestions: sensible choices for whatever an agent still lacks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit, Op, add, put
from rulesets.topsecret.ideas import Role, people, roles
from rulesets.topsecret.ladder import LOWEST, die, moved
from rulesets.topsecret.tables import SkillEntry, Style

if TYPE_CHECKING:
    from rulesets.topsecret.agent import Agent
    from rulesets.topsecret.tradecrafts import Tradecraft

USUAL_ASSETS = 3


def likeliest_role(agent: Agent) -> Role:
    had = {line.entry.id for line in agent.skills if line.entry}

    def fit(role: Role) -> int:
        ranked = enumerate(reversed(role.attributes))
        dice = sum(rank * agent.attributes[one].die for rank, one in ranked)
        return dice + 4 * len(had.intersection(role.skills)) + 12 * (role.skills[0] in had)

    return max(roles(), key=fit)


def _preferring(wanted: tuple[str, ...], entry_id: str) -> int:
    return wanted.index(entry_id) if entry_id in wanted else len(wanted)


def open_styles(agent: Agent) -> list[Style]:
    had = [line.style for line in agent.skills if line.style]
    return [style for style in agent.book.styles if not style.barred and style not in had]


def open_skills(agent: Agent) -> list[SkillEntry]:
    """Those that the agent lacks and may take."""
    had = {line.entry.id for line in agent.skills if line.entry}
    shut = "" if agent.house_rules.weak_skills else agent.build.weak_tradecraft
    return [
        skill
        for skill in agent.book.skills
        if not (skill.barred or skill.id in had or skill.tradecraft == shut)
        and (not skill.has_style or open_styles(agent))
    ]


def ranked_skills(agent: Agent, role: Role) -> list[SkillEntry]:
    def rank(skill: SkillEntry) -> tuple[int, int]:
        return _preferring(role.skills, skill.id), -agent.tradecrafts[skill.tradecraft].die

    return sorted(open_skills(agent), key=rank)


def style_for(agent: Agent, role: Role) -> Style | None:
    return min(open_styles(agent), key=lambda one: _preferring(role.styles, one.id), default=None)


def taking(agent: Agent, role: Role, skill: SkillEntry, **fields: object) -> Op:
    if skill.has_style and (style := style_for(agent, role)):
        fields["subject"] = style.name
    return add("skills", name=skill.name, **fields)


def skills(agent: Agent, role: Role) -> Edit:
    room = max(int(agent.skill_slots.left), 0)
    return tuple(taking(agent, role, skill) for skill in ranked_skills(agent, role)[:room])


def weak_tradecraft(agent: Agent, role: Role) -> Edit:
    used = [line.tradecraft for line in agent.skills]

    def harm(craft: Tradecraft) -> tuple[bool, bool, int]:
        """An entered die has any weakness in it already."""
        is_weakened = craft.entered == craft.weakened != craft.source.start
        return not is_weakened, bool(craft.entered), used.count(craft)

    crafts = [agent.tradecrafts[key] for key in role.weak]
    crafts = [c for c in crafts if c.start > LOWEST or (c.is_weak and c.may_be_weak)]
    return tuple(put("weak_tradecraft", c.entry.id) for c in sorted(crafts, key=harm)[:1])


def background(agent: Agent, role: Role) -> Edit:
    """Asked again, it gives the next."""
    after = _preferring(role.backgrounds, agent.build.background) + 1
    return (put("background", role.backgrounds[after if after < len(role.backgrounds) else 0]),)


def lacking(names: Iterable[str], had: Iterable[str]) -> list[str]:
    spellings = set(map(spelling, had))
    return [name for name in dict.fromkeys(names) if spelling(name) not in spellings]


def impairments(agent: Agent, role: Role) -> Edit:
    wanted = max(agent.house_rules.least_impairments - len(agent.impairments), 1)
    names = lacking(people().impairments, agent.impairments)[:wanted]
    return tuple(add("impairments", name=name) for name in names)


def languages(agent: Agent, role: Role, liked: Sequence[str] = ()) -> Edit:
    """The native one first, and then each a little less well."""
    rules, had = agent.house_rules, [line.row.name for line in agent.languages]
    likely = (*liked, *people().languages_of(agent.build.nationality), *people().languages)
    has_native = any(line.is_native and line.start >= line.allowed for line in agent.languages)
    steps = range(len(had) - has_native, rules.other_languages)
    dice = [rules.sides("native_die")] * (not has_native)
    dice += [moved(rules.sides("language_die"), -step) for step in steps]
    pairs = zip(lacking(likely, had), dice[: max(int(agent.language_slots.left), 0)], strict=False)
    return tuple(add("languages", name=name, die=die(sides)) for name, sides in pairs)


def assets(agent: Agent, role: Role) -> Edit:
    """The GM's own where they suit the agent's skills, or else the role's usual kit."""
    had, known = [line.label for line in agent.assets], [line.name for line in agent.skills]
    listed = agent.book.assets
    suited = [one.name for one in listed if agent.book.skills.printed_name(one.skill) in known]
    suited += [one.name for one in listed if not one.skill]
    if suited or not agent.house_rules.own_assets:
        return tuple(add("assets", name=name) for name in lacking(suited[:USUAL_ASSETS], had))
    usable = sorted(role.assets, key=lambda one: one.skill not in ("", *known))
    kit = {one.name: one for one in usable[:USUAL_ASSETS] if not listed.find(one.name)}
    return tuple(
        add("assets", **kit[name].model_dump(mode="json", exclude_defaults=True))
        for name in lacking(kit, had)
    )


SUGGESTIONS: dict[str, Callable[[Agent, Role], Edit]] = {
    "weak_tradecraft": weak_tradecraft,
    "skills": skills,
    "background": background,
    "impairments": impairments,
    "languages": languages,
    "assets": assets,
}

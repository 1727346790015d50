"""Skills, feats and gear: the advice that a newcomer gets, with tastes of the agent's own."""

from rulesets.core.chance import Chance
from rulesets.core.edits import add
from rulesets.spycraft.advice.feats import suggested_feats
from rulesets.spycraft.advice.skills import suggested_skills
from rulesets.spycraft.adviser.concept import VITAL, Concept
from rulesets.spycraft.adviser.levels import later_feats, trained_in
from rulesets.spycraft.adviser.tables import the_tables
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.prerequisites import unmet
from rulesets.spycraft.skill_checks import picks_left
from rulesets.spycraft.skills import CLASS_CAP, CROSS_CLASS_CAP
from rulesets.spycraft.tables import FeatEntry
from rulesets.spycraft.tastes import Taste, ranked, taste_of, the_tastes

# How likely a feat is to come early, by whose taste it is. Any other has 1.
FOR_THE_ROLE, FOR_THE_ORIGIN = 60, 15
# A feat that is built towards may take one skill point in this many.
FEAT_SHARE = 3
# Ranks open feats, and a feat can give more points for ranks.
MAX_ROUNDS = 3

_FOR_SKILLS = {"skill_points", "class_skills", "languages"}


def own_taste(agent: Agent, concept: Concept) -> Taste:
    archetype, usual, chance = concept.archetype, taste_of(agent), concept.chance("taste")
    vital, build = archetype.skills[:VITAL], agent.build
    skills = [skill for skill in dict.fromkeys(usual.skills) if skill not in archetype.skills]
    sidelines = list(chance.in_turn(skills, lambda skill: (len(skills) - skills.index(skill)) ** 2))
    if chance.one_in(3):
        sidelines.insert(chance.randrange(4), chance.choice(["hobby", "profession"]))
    lesser = [*archetype.skills[VITAL:]]
    lesser.insert(chance.randint(1, len(lesser)), sidelines[0])
    subjects = {
        "hobby": chance.choice(list(the_tables().portraits.habits)),
        "toughness": chance.choice(["vitality", "wounds"]),
    }
    had = {line.entry.id for line in agent.training.bought if line.ranks}
    upsetting = (one for one in agent.book.feats if _upsets(agent, concept, one))
    return Taste(
        skills=tuple(dict.fromkeys([*vital, usual.skills[0], *lesser, *sidelines])),
        feats=_feats(agent, concept, usual, chance),
        subjects=subjects | archetype.subjects,
        kit=_kit(agent, concept, usual, chance),
        vital=vital,
        spared=frozenset(had | trained_in(agent.book, build.advances)),
        shunned=frozenset(one.id for one in (*upsetting, *later_feats(agent))),
    )


def _feats(agent: Agent, concept: Concept, usual: Taste, chance: Chance) -> tuple[str, ...]:
    liked = concept.archetype.feats
    origins = set(usual.feats[: -len(the_tastes().anyone.last.feats)])
    custom = [feat.id for feat in agent.book.feats if feat.custom]

    def weight(feat: str) -> int:
        if feat in liked:
            return FOR_THE_ROLE
        return FOR_THE_ORIGIN if feat in origins or feat in custom else 1

    return tuple(chance.in_turn(dict.fromkeys([*liked, *usual.feats, *custom]), weight))


def _kit(
    agent: Agent, concept: Concept, usual: Taste, chance: Chance
) -> tuple[tuple[str, ...], ...]:
    """The archetype's own, and then the usual things in no fixed order."""
    first, *rest = concept.archetype.kit
    novelties = [(item.id,) for item in agent.book.gear if item.custom and not item.barred]
    novelty = [chance.choice(novelties)] if novelties and chance.one_in(3) else []
    extras = chance.in_turn(usual.kit, lambda items: len(usual.kit) - usual.kit.index(items))
    return (first, *novelty, *rest, *extras)


def _upsets(agent: Agent, concept: Concept, feat: FeatEntry) -> bool:
    """Whether it would undo a part that is already settled."""
    if agent.build.gear and feat.bonuses.get("personal_budget", 0) < 0:
        return True
    return not concept.is_open("skills") and not _FOR_SKILLS.isdisjoint(feat.bonuses)


def with_training(agent: Agent, concept: Concept, own: Taste) -> Agent:
    """Skills and feats, of an agent with no levels."""
    steps = {"skills": suggested_skills, "feats": suggested_feats}
    if concept.is_open("feats"):
        agent = _paying(agent)
    if concept.is_open("feats") and concept.is_open("skills"):
        agent = _aiming(agent, own)
    for _ in range(MAX_ROUNDS):
        before = agent
        for part, suggest in steps.items():
            if concept.is_open(part) and (edit := suggest(agent, own)):
                agent = agent.after(edit)
        if agent is before or not (agent.training.budget.left > 0 or picks_left(agent) > 0):
            break
    return agent


def _paying(agent: Agent) -> Agent:
    """With feats that pay for skills or languages that the player could not afford."""
    for _ in agent.feats.empty:
        debts = {
            "skill_points": agent.training.budget.left < 0,
            "class_skills": picks_left(agent) < 0,
            "languages": len(agent.languages) > agent.derived.languages.amount,
        }
        for feat in ranked(agent.book.feats, ()) if any(debts.values()) else ():
            helps = any(debts.get(one) and bonus > 0 for one, bonus in feat.bonuses.items())
            is_new = agent.feats.may_repeat(feat) or not agent.feats.has(feat)
            if helps and is_new and not unmet(agent, feat) and _has_room(agent, feat):
                agent = agent.after((add("feats", name=feat.name),))
                break
    return agent


def _has_room(agent: Agent, feat: FeatEntry) -> bool:
    """A feat with no slot was meant for an empty one."""
    return all(line.slot for line in agent.feats.lines) and agent.feats.has_room_for(feat.category)


def _aiming(agent: Agent, own: Taste) -> Agent:
    """With each slot's favorite feat already taken, where that is one to build towards."""
    for slot in sorted(agent.feats.empty, key=lambda slot: len(slot.categories)):
        feats = (one for one in ranked(agent.book.feats, own.feats) if not agent.feats.has(one))
        fitting = (one for one in feats if one.category in slot.categories)
        wanted = (one for one in fitting if one.id not in own.shunned)
        feat = next((one for one in wanted if _is_in_reach(agent, one, own)), None)
        if feat and (feat.needs.ranks or feat.custom) and _has_room(agent, feat):
            agent = agent.after((add("feats", name=feat.name),))
    return agent


def _is_in_reach(agent: Agent, feat: FeatEntry, own: Taste) -> bool:
    """It lacks only ranks, which are affordable beside those for the feats already taken."""
    lacking = unmet(agent, feat)
    if any(need.kind != "ranks" or need.subject in own.spared for need in lacking):
        return False
    if not lacking:
        return True
    taken = [line.entry for line in agent.feats.lines if line.entry]
    needs = [need for one in (*taken, feat) for need in one.needs.ranks.items()]
    training = agent.training
    others = sorted(ranks for skill, ranks in needs if skill not in training.class_skills)
    # Ranks that the player has bought have first call on the picks.
    picks = 0 if own.spared else max(picks_left(agent), 0)
    cross_class = others[: max(len(others) - picks, 0)]
    if len(cross_class) > 1 or any(ranks > CROSS_CLASS_CAP for ranks in cross_class):
        return False
    cost = sum(ranks for _, ranks in needs) + sum(cross_class)
    affordable = cost * FEAT_SHARE <= training.budget.left
    return affordable and all(ranks <= CLASS_CAP for _, ranks in needs)

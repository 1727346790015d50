"""The weak tradecraft and the skills, and what mission points can add."""

from collections.abc import Callable, Iterator

from rulesets.core.chance import Chance
from rulesets.core.edits import Op, put
from rulesets.topsecret import advice
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.ideas import Role

# More than it takes to bring every die to the top, and to learn every skill.
MAX_PURCHASES = 120
# How likely a purchase is. Those for the attributes go by their places in the role's order.
FOR_THE_FORTE, FOR_A_ROLES_SKILL, FOR_EACH_SKILL_IN_IT, FOR_ANYTHING = 200, 30, 10, 1
FOR_THE_ATTRIBUTES = (200, 40, 20, 8, 4)


def with_skills(agent: Agent, role: Role) -> Agent:
    if not agent.build.weak_tradecraft:
        agent = agent.after(advice.weak_tradecraft(agent, role))
    for line in agent.skills:
        if line.has_style and not line.styles and (style := advice.style_for(agent, role)):
            agent = agent.after((put(f"{line.place}.subject", style.name),))
        elif line.styles and not line.distance and agent.house_rules.own_skills:
            agent = agent.after((put(f"{line.place}.distance", "striking"),))
    unpaid = [line for line in agent.skills if not line.row.learned]
    for line in unpaid[int(agent.skill_slots.available.amount) :]:
        if agent.build.experience and agent.mission_points.left >= agent.house_rules.skill_price:
            agent = agent.after((put(f"{line.place}.learned", True),))
    return agent.after(advice.skills(agent, role))


def with_experience(
    agent: Agent, role: Role, chance: Chance, is_open: Callable[[str], bool]
) -> Agent:
    """Until what is left buys nothing. `is_open` says that of a field of the build."""
    for _ in range(MAX_PURCHASES):
        if agent.mission_points.left <= 0:
            break
        wanted = [one for one in _purchases(agent, role) if is_open(one[0].path.partition(".")[0])]
        trials = (agent.after((op,)) for op, _ in chance.in_turn(wanted, lambda one: one[1]))
        # Where tradecrafts follow their attribute, one step can change the price of another.
        sound = (one for one in trials if one.mission_points.left >= 0)
        if (
            after := next((one for one in sound if _past_top(one) <= _past_top(agent)), None)
        ) is None:
            break
        agent = after
    return agent


def _purchases(agent: Agent, role: Role) -> Iterator[tuple[Op, int]]:
    """Those that it can afford, each with its weight."""
    rules, left = agent.house_rules, agent.mission_points.left
    weights = dict(zip(map(str, role.attributes), FOR_THE_ATTRIBUTES, strict=True))
    for key, craft in agent.tradecrafts.items():
        skills = sum(line.tradecraft is craft for line in agent.skills)
        weights[key] = FOR_THE_FORTE if key == role.forte else FOR_EACH_SKILL_IN_IT * skills
    for one in agent.raisables:
        price = one.next_price
        if price is not None and price <= left and one.next_die <= rules.sides("top_die"):
            weight = weights.get(one.path.removeprefix("raises.")) or FOR_ANYTHING
            yield put(one.path, one.steps + 1), weight
    for skill in advice.ranked_skills(agent, role)[:1] if rules.skill_price <= left else ():
        weight = FOR_A_ROLES_SKILL if skill.id in role.skills else FOR_ANYTHING
        yield advice.taking(agent, role, skill, learned=True), weight


def _past_top(agent: Agent) -> int:
    top = agent.house_rules.sides("top_die")
    raised = (one for one in agent.raisables if one.steps)
    return sum(one.steps > sum(sides <= top for sides in one.above) for one in raised)

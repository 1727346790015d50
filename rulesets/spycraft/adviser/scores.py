"""Ability scores, rolled or bought as the house rules allow, and put where the role needs them."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from rulesets.core.adviser.adviser import Roller
from rulesets.core.chance import Chance
from rulesets.core.edits import put
from rulesets.core.numbers import Number
from rulesets.spycraft.abilities import AVERAGE, HIGHEST, LOWEST_BOUGHT
from rulesets.spycraft.adviser.concept import Concept
from rulesets.spycraft.adviser.identity import lacks_a_language
from rulesets.spycraft.adviser.needs import Scores, needed_scores
from rulesets.spycraft.adviser.tables import the_tables
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.build import MAX_REROLLS
from rulesets.spycraft.feat_checks import is_open
from rulesets.spycraft.tables import ABILITIES, Ability

# The Intelligence that brings a second language.
BILINGUAL = 12


def with_dice(agent: Agent, concept: Concept, roll: Roller[Agent]) -> Agent:
    """The method, and its dice. The scores that they give are left to be placed."""
    build, methods = agent.build, agent.house_rules.methods
    if not (build.method or build.abilities or build.dice):
        rolls = "point buy" not in methods or (concept.brief.likes_dice and "rolled" in methods)
        agent = agent.after((put("method", "rolled" if rolls else "point buy"),))
    abilities = agent.abilities
    # Dice would take the place of any scores that the player has given.
    if abilities.method != "rolled" or abilities.rolled or build.abilities:
        return agent
    if any(throw.impossible is not None for throw in abilities.sets[-1].throws):
        return agent
    agent = roll(agent, abilities.sets[-1].occasion.id)
    while _may_roll_again(agent):
        agent = agent.after((put("rerolls", agent.build.rerolls + 1),))
        agent = roll(agent, agent.abilities.sets[-1].occasion.id)
    return agent.having(abilities={})


def _may_roll_again(agent: Agent) -> bool:
    is_allowed = agent.house_rules.reroll_hopeless and agent.build.rerolls < MAX_REROLLS
    return is_allowed and agent.abilities.sets[-1].is_hopeless


def with_scores(agent: Agent, concept: Concept) -> Agent:
    chance = concept.chance("scores")
    order = _order(agent, concept, chance)
    agent = _adjusted(agent, order)
    abilities = agent.abilities
    if abilities.method == "rolled" and (agent.build.abilities or not abilities.rolled):
        return agent
    if _are_all_given(agent):
        return agent
    spread, needed = abilities.rolled or _spread(agent, chance), needed_scores(agent)
    is_free = abilities.method == "point buy" and "int" not in agent.build.abilities
    if is_free and lacks_a_language(agent.recruit, concept.brief):
        needed["int"] = max(needed["int"], BILINGUAL - abilities.adjustment("int"))
    place = {"rolled": _dealt, "point buy": _bought, "typed": _typed}[abilities.method]

    def placed(order: Sequence[Ability]) -> Agent:
        scores = place(agent, dict(zip(order, spread, strict=True)), needed)
        if scores == agent.build.abilities:
            return agent
        return agent.having(
            method=abilities.method, abilities={one: scores[one] for one in ABILITIES}
        )

    tried = []
    for candidate in map(placed, _variants(order)):
        if not any(faults := _faults(candidate.recruit, concept)):
            return candidate
        tried.append((faults, candidate))
    return min(tried, key=lambda trial: trial[0])[1]


def _are_all_given(agent: Agent) -> bool:
    """With no point left to raise one."""
    given, abilities = agent.build.abilities, agent.abilities
    if not agent.build.method or len(given) < len(ABILITIES):
        return False
    spent = sum(abilities.cost_of(max(score, LOWEST_BOUGHT)) for score in given.values())
    is_bought = min(given.values()) >= LOWEST_BOUGHT and spent >= agent.house_rules.ability_points
    return abilities.method == "typed" or is_bought


def _order(agent: Agent, concept: Concept, chance: Chance) -> list[Ability]:
    """The worst score is kept from the ability that the department lowers."""
    order = list(concept.archetype.abilities)
    swapped = chance.randrange(3, len(order))
    order.insert(swapped - 1, order.pop(swapped))
    if agent.abilities.adjustment(order[-1]) < 0:
        order.insert(-1, order.pop())
    return order


def _adjusted(agent: Agent, order: Sequence[Ability]) -> Agent:
    """For a department that lets the player raise one ability and lower another."""
    build = agent.build
    is_asked = agent.department and agent.department.chosen_adjustment
    if not is_asked or (build.raised and build.lowered):
        return agent
    needed = needed_scores(agent)
    short = [one for one in order if build.abilities.get(one, HIGHEST) < needed[one]]
    raised = build.raised or next(one for one in (*short, *order) if one != build.lowered)
    # Rather not the worst score, nor the one that pays for skills.
    spare = [one for one in (order[-2], *reversed(order)) if one not in (raised, "int")]
    least_needed = min(spare, key=needed.__getitem__)
    return agent.having(raised=raised, lowered=build.lowered or least_needed)


def _spread(agent: Agent, chance: Chance) -> Sequence[int]:
    abilities, points = agent.abilities, agent.house_rules.ability_points
    spreads = the_tables().origins.spreads
    exact = [spread for spread in spreads if sum(map(abilities.cost_of, spread)) == points]
    return chance.choice(exact) if exact else sorted(abilities.suggested.values(), reverse=True)


def _dealt(agent: Agent, wanted: Scores, needed: Scores) -> Scores:
    """Of the ways to deal the rolls, the first that meets the most needs."""
    if all(wanted[one] >= needed[one] for one in wanted):
        return wanted
    deals = (dict(zip(wanted, deal, strict=True)) for deal in permutations(wanted.values()))
    return min(deals, key=lambda deal: sum(deal[one] < needed[one] for one in deal))


def _typed(agent: Agent, wanted: Scores, needed: Scores) -> Scores:
    """With no budget to hold them, the player's own scores are never raised to suit a choice."""
    given = agent.build.abilities
    return {one: given.get(one, max(score, needed[one])) for one, score in wanted.items()}


def _bought(agent: Agent, wanted: Scores, needed: Scores) -> Scores:
    given, cost_of = agent.build.abilities, agent.abilities.cost_of
    scores = {one: max(given.get(one, 0), LOWEST_BOUGHT) for one in wanted}
    free = [one for one in wanted if one not in given]

    def buy(ability: Ability, score: int) -> bool:
        cost = sum(map(cost_of, (scores | {ability: score}).values()))
        if (
            is_bought := scores[ability] < score <= HIGHEST
            and cost <= agent.house_rules.ability_points
        ):
            scores[ability] = score
        return is_bought

    for ability in wanted:
        buy(ability, needed[ability])
    for most in (AVERAGE, HIGHEST):
        for ability in free:
            any(buy(ability, n) for n in range(min(wanted[ability], most), LOWEST_BOUGHT, -1))
    for abilities in (free, list(wanted)):
        # Odd scores first, since one more point raises their modifier.
        while any(
            buy(one, scores[one] + 1) for one in sorted(abilities, key=lambda a: ~scores[a] % 2)
        ):
            pass
    return scores


def _variants(order: list[Ability]) -> Iterator[list[Ability]]:
    """The order itself, and then with one ability moved up, to third place or else to second."""
    yield order
    for place in (2, 1):
        for ability in order[place + 1 :]:
            others = [one for one in order if one != ability]
            yield [*others[:place], ability, *others[place:]]


def _faults(agent: Agent, concept: Concept) -> tuple[Number, int, bool]:
    """What these scores would leave unspent or unusable, the worst first."""
    left = agent.training.budget.left
    stranded = 0 if concept.is_open("skills") else max(left, -left)
    closed = sum(
        not any(one.category in slot.categories and is_open(agent, one) for one in agent.book.feats)
        for slot in agent.feats.empty
    )
    return stranded, closed, lacks_a_language(agent, concept.brief)

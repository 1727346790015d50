"""Spending what is left: on the agent's likes, then on the role, then on anything."""

from collections.abc import Iterator

from rulesets.core.edits import Edit, add, put
from rulesets.espionage.adviser.draft import Draft
from rulesets.espionage.adviser.plans import essentials
from rulesets.espionage.adviser.tables import Wish, the_tables
from rulesets.espionage.adviser.thrift import economize, take_a_saving
from rulesets.espionage.build import MAX_LEVELS, MAX_SCORE

# In tenths: how likely an agent is to want each thing that the specialty, or any agent, likes.
SPECIALTY_CHANCE = 7
ANYONE_CHANCE = 3
# What a saving frees is spent, which may make room for another.
MOST_ECONOMIES = 6
# Of steps on every figure. Each round spends about half of a large surplus.
MOST_ROUNDS = 16
MOST_SKILLS = 30
# More than this is spread over the agent, and less goes into odds and ends.
SMALL_CHANGE = 10
# The points that one round of single steps may be expected to take.
ROUND = 100
# The points of experience for each step of mastery that comes before the likes.
MASTERY_STEP = 7


def spend(draft: Draft) -> None:
    concept = draft.concept
    draft.grant((*essentials(draft), *_wish_list(draft)))
    change = draft.drawn(the_tables().training.small_change)
    draft.chance.shuffle(change)
    wishes = (*draft.drawn((*concept.job.mastery, *concept.specialty.likes)), *change)
    economize(draft)
    for _ in range(MOST_ECONOMIES):
        draft.grant(wishes)
        _spend_the_rest(draft)
        if not (economize(draft) or take_a_saving(draft)):
            return
    _spend_the_rest(draft)


def _wish_list(draft: Draft) -> list[Wish]:
    """The specialty's likes in about their own order, with anyone's scattered among them."""
    chance = draft.chance
    likes, extras = (
        [wish for wish in draft.drawn(wishes) if chance.randrange(10) < tenths]
        for wishes, tenths in (
            (draft.concept.specialty.likes, SPECIALTY_CHANCE),
            (the_tables().training.likes, ANYONE_CHANCE),
        )
    )
    extras += _forte(draft)
    ranks = [10 * rank + chance.randint(0, 5 * len(likes)) for rank in range(len(likes))]
    ranks += [chance.randint(0, 10 * len(likes)) for _ in extras]
    ranked = sorted(zip(ranks, likes + extras, strict=True), key=lambda pair: pair[0])
    wishes = [wish for _, wish in ranked]
    if "skills" in draft.locked:
        # So few points are in play that the usual order would always give the same scores.
        wishes += draft.drawn(the_tables().training.likes)
        chance.shuffle(wishes)
    # Experience goes first into being better at the job.
    mastery = draft.concept.job.mastery[: draft.agent.build.experience // MASTERY_STEP]
    return [*draft.drawn(mastery), *wishes]


def _forte(draft: Draft) -> list[Wish]:
    """One of the needed skills taken further, which sets two of a kind apart."""
    rolled = {line.row.name for line in draft.agent.skills if line.roll}
    full = [wish for wish in draft.needs if wish.name in rolled and not wish.familiarity]
    chosen = draft.chance.sample(full, min(len(full), 1))
    return [wish.model_copy(update={"levels": wish.levels + 1}) for wish in chosen]


def _spend_the_rest(draft: Draft) -> None:
    """The player's own figures, and those past their maxima, take only what nothing else can."""
    for last_resort in (False, True):
        for _ in range(MOST_ROUNDS):
            before = draft.agent
            for edit in _steps(draft, last_resort):
                if draft.agent.points_left <= 0:
                    return
                after = (
                    draft.trial(edit) if last_resort or not draft.touches_settled(edit) else None
                )
                if after and 0 <= after.points_left < draft.agent.points_left:
                    draft.agent = after if draft.is_no_worse(after) else draft.agent
            if draft.agent is before:
                break


def _steps(draft: Draft, past_maxima: bool) -> Iterator[Edit]:
    """Each is made for the agent as the last one left them."""
    left = draft.agent.points_left
    stride = max(1, left // ROUND)
    names = list(draft.agent.characteristics)
    if left <= SMALL_CHANGE and not past_maxima:
        names = draft.chance.sample(("stun", "pd", "ed", "end"), 4)
    for name in names:
        line = draft.agent.characteristics[name]
        most = MAX_SCORE if past_maxima and name != "spd" else line.maximum
        # END and COM cost a half, which is rounded away unless the house rules keep it.
        halves = line.entry.cost < 1 and draft.agent.points_left >= 1
        if (score := min(line.score + stride * (1 + halves), most)) > line.score:
            yield (put(line.place, score),)
    skills = [line for line in draft.agent.skills if line.roll and not line.row.familiarity]
    for skill in draft.chance.sample(skills, min(len(skills), MOST_SKILLS)):
        if (levels := min(skill.levels + stride, MAX_LEVELS if past_maxima else 5)) > skill.levels:
            yield (put(f"{skill.place}.levels", levels),)
    # It costs 1 a level, so it takes up what is left when characteristics cannot.
    resistance = draft.agent.skills_of("resistance")
    if past_maxima and not resistance:
        yield (add("skills", name="Resistance"),)
    for skill in resistance[:past_maxima]:
        yield (put(f"{skill.place}.levels", skill.levels + 1),)

"""Disadvantages that suit the agent: a few for character, and more if the budget needs them."""

from rulesets.core.edits import add, put
from rulesets.core.numbers import Number
from rulesets.espionage.adviser.draft import Draft
from rulesets.espionage.adviser.obligations import MOST_BLANKS, TO_BE_AGREED
from rulesets.espionage.adviser.tables import Flaw, the_tables
from rulesets.espionage.agent import Agent

FEWEST = 2
# Two disadvantages that earn less than this get a third.
ENOUGH_FROM_TWO = 14
# For an agent who can be made legal in no other way.
MOST_FLAWS = 14
# Fresh starts at disadvantages that earn exactly what is owed.
MOST_SEARCHES = 6
# No flaw of the tables earns more.
DEAREST = 11


def name_flaws(draft: Draft) -> None:
    """A subject for each disadvantage that lacks one, which leaves its points as they are."""
    lines = draft.agent.disadvantages
    blanks = [(d, d.entry) for d in lines if d.entry and d.entry.subject and not d.subject]
    for line, entry in blanks[:MOST_BLANKS]:
        alike = [flaw for flaw in _fitting(draft) if flaw.name == line.name]
        draft.chance.shuffle(alike)
        chosen = {option.name for option in line.answers.chosen.values()}
        alike.sort(key=lambda flaw: len(set(flaw.options) - chosen))
        named = {draft.concept.filled(flaw.subject): flaw for flaw in alike}
        taken = {other.subject for other in draft.agent.disadvantages}
        subjects = (*named, *entry.examples, TO_BE_AGREED)
        subject = next((subject for subject in subjects if subject not in taken), "")
        if after := draft.trial((put(f"{line.place}.subject", subject),)):
            draft.agent = after
            draft.flaws += [named[subject]] if subject in named else []


def take_usual_flaws(draft: Draft) -> None:
    """Two or three in all. A player who has chosen two already is given no more."""
    if not draft.can_spend:
        _earn_exactly(draft)
        return
    held, before = len(draft.agent.build.disadvantages), draft.agent.points_left
    if held >= FEWEST:
        return
    for count in range(held, FEWEST):
        _take_one(draft, must_tell=not count)
    meager = not held and draft.agent.points_left - before < ENOUGH_FROM_TWO
    if meager or draft.agent.points_left < 0 or draft.chance.randrange(5) < 2:
        _take_one(draft)


def cover_the_debt(draft: Draft) -> None:
    """As many as it takes, or none if no number of them would do."""
    agent, flaws = draft.agent, draft.flaws
    for _ in range(MOST_FLAWS):
        if draft.agent.points_left >= 0 or not _take_one(draft):
            break
    if draft.agent.points_left < 0:
        draft.agent, draft.flaws = agent, flaws


def _earn_exactly(draft: Draft) -> None:
    """With nothing open to spend on, a point too many would be left over."""
    start = draft.agent, draft.flaws
    found = []
    for _ in range(MOST_SEARCHES if draft.agent.points_left < 0 else 0):
        draft.agent, draft.flaws = start
        for _ in range(MOST_FLAWS):
            owed = -draft.agent.points_left
            if owed <= 0 or not (
                (owed <= DEAREST and _take_one(draft, worth=owed)) or _take_one(draft)
            ):
                break
        if draft.agent.points_left >= 0:
            found.append((draft.agent, draft.flaws))
        if draft.agent.points_left == 0:
            break
    draft.agent, draft.flaws = min(found, key=lambda one: one[0].points_left, default=start)


def _take_one(draft: Draft, must_tell: bool = False, worth: Number | None = None) -> bool:
    if "disadvantages" in draft.locked:
        return False
    kinds = [line.name for line in draft.agent.disadvantages]
    # A fourth of a kind would earn nothing, and a third only a quarter.
    fitting = [f for f in _fitting(draft) if kinds.count(f.name) < 3 and (f.tell or not must_tell)]
    for flaw in draft.chance.in_turn(fitting, lambda f: f.weight * (kinds.count(f.name) < 2)):
        subject = draft.concept.filled(flaw.subject)
        fields = flaw.model_dump(include={"name", "options", "levels"})
        after = draft.trial((add("disadvantages", subject=subject, **fields),))
        earned = after.points_left - draft.agent.points_left if after else 0
        if after and earned > 0 and worth in (None, earned) and under_the_ceiling(after):
            draft.agent, draft.flaws = after, [*draft.flaws, flaw]
            return True
    return False


def under_the_ceiling(agent: Agent) -> bool:
    ceiling = agent.house_rules.disadvantage_ceiling
    return ceiling is None or agent.points.disadvantages.amount <= ceiling


def _fitting(draft: Draft) -> list[Flaw]:
    """Those that contradict nothing that the agent has, or needs for the job."""
    agent = draft.agent
    held = {word for row in agent.build.skills for word in (row.name, row.subject)}
    held |= {word for wish in draft.needs for word in (wish.name, wish.subject)}
    held |= {line.entry.name for line in agent.characteristics.values() if line.cost.amount > 0}
    held |= {flaw.theme for flaw in draft.flaws}
    themes = held | draft.ruled_out
    taken = {(line.name, line.subject.casefold()) for line in agent.disadvantages}
    banned = {entry.name for entry in agent.book.disadvantages if entry.barred}
    return [
        flaw
        for flaw in the_tables().flaws
        if flaw.name not in banned
        and flaw.theme not in themes
        and held.isdisjoint(flaw.rules_out)
        and (flaw.name, draft.concept.filled(flaw.subject).casefold()) not in taken
    ]

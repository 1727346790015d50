"""Complete, legal agents from a seed: first who they are, then what that costs."""

from random import Random
from typing import TypeVar

from rulesets.core.character import Character, Row
from rulesets.core.edits import row_ids
from rulesets.espionage.build import Build
from rulesets.espionage.generator.concept import draw_concept
from rulesets.espionage.generator.draft import Draft
from rulesets.espionage.generator.identity import profile_for
from rulesets.espionage.generator.kit import kit_for
from rulesets.espionage.house_rules import BY_THE_BOOK, HouseRules

R = TypeVar("R", bound=Row)

MOST_ATTEMPTS = 24
# After these, a role's needs are bought only as far as the points go.
FULL_ATTEMPTS = 12


def generate(seed: int, rules: HouseRules = BY_THE_BOOK) -> Character[Build]:
    # As text, because Random would take -7 for 7. In hex, because decimal has a length limit.
    rng = Random(f"{seed:x}")
    drafts = []
    for attempt in range(MOST_ATTEMPTS):
        lean = attempt >= FULL_ATTEMPTS
        drafts.append(Draft(draw_concept(rng, rules.book), rng, rules, lean))
        # Now and then a dear role meets cheap disadvantages, and somebody else is drawn.
        if drafts[-1].sound:
            break
    # House rules may allow nobody, and then the nearest miss will have to do.
    draft = min(drafts, key=lambda draft: (not draft.sound, *draft.shortfall))
    draft.spend()
    profile = profile_for(draft.concept, draft.agent, draft.flaws, rng)
    return Character("espionage", profile, _finished(draft), rules if rules.data else None)


def _finished(draft: Draft) -> Build:
    """With gear, like skills together, and the rows that reading it from a file would give."""
    agent, rows = draft.agent, row_ids(1)
    order = [entry.id for entry in agent.book.skills]
    skills = sorted(agent.skills, key=lambda line: order.index(line.skill))

    def numbered(*entries: R) -> tuple[R, ...]:
        return tuple(entry.model_copy(update={"row": next(rows)}) for entry in entries)

    return Build(
        characteristics=agent.build.characteristics,
        packages=numbered(*agent.build.packages),
        skills=numbered(*(line.row for line in skills)),
        disadvantages=numbered(*agent.build.disadvantages),
        gear=numbered(*kit_for(draft.concept, agent)),
    )

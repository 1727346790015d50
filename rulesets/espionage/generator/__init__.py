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

R = TypeVar("R", bound=Row)

MOST_ATTEMPTS = 50


def generate(seed: int) -> Character[Build]:
    # As text, because Random would take -7 for 7. In hex, because decimal has a length limit.
    rng = Random(f"{seed:x}")
    for _ in range(MOST_ATTEMPTS):
        concept = draw_concept(rng)
        draft = Draft(concept, rng)
        # Now and then a dear role meets cheap disadvantages, and somebody else is drawn.
        if draft.sound:
            draft.spend()
            profile = profile_for(concept, draft.agent, draft.flaws, rng)
            return Character("espionage", profile, _finished(draft))
    raise RuntimeError("The generator's tables describe no agent that the rules allow.")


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

"""A route as it is offered: with no needless choice, and checked by the rules."""

from typing import NamedTuple

from rulesets.core.dice import Faces
from rulesets.core.edits import Document, Edit, act, add, put
from rulesets.core.findings import worse_than
from rulesets.twilight2000.build import AGING, Term
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.choices import LISTS, bare_row
from rulesets.twilight2000.planning.falls import D10
from rulesets.twilight2000.planning.odds import Odds, odds_of
from rulesets.twilight2000.planning.search import Found
from rulesets.twilight2000.planning.telling import choices_in, gifts_of
from rulesets.twilight2000.planning.trials import CAUGHT, PROMOTED, Path, Trials
from rulesets.twilight2000.prospects import Facts
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.term import fates
from rulesets.twilight2000.term.chapter import Chapter


class Step(NamedTuple):
    number: int
    ages: str
    title: str
    # Whether the term is already in the life path.
    begun: bool
    # What to choose in it, and what it gives that a later term needs.
    choices: Facts
    gives: str
    edit: Edit


class Route(NamedTuple):
    steps: tuple[Step, ...]
    odds: Odds
    # Whether its last step is the war term.
    at_war: bool
    # Its first step, unless that is only to roll for the present term.
    next: Step | None

    @property
    def terms(self) -> int:
        """Those that have yet to begin, counting the goal's own."""
        return sum(not step.begun for step in self.steps)


def offered(soldier: Soldier, trials: Trials, found: Found) -> Route | None:
    """None if the rules do not bear it out."""
    path = found.path
    rows, odds = _trimmed(trials, found)
    edits = [_edit(trials, chapter, row) for chapter, row in zip(path, rows, strict=True)]
    if (lived := _checked(soldier, trials, path, edits)) is None:
        return None
    steps = []
    for index, (chapter, row, edit) in enumerate(zip(lived, rows, edits, strict=True)):
        begun = trials.is_present(chapter)
        if not begun or edit or not soldier.chapters[-1].rolled:
            choices = (*choices_in(chapter, _added(_base(trials, chapter), row), begun),)
            gives = gifts_of(chapter, lived[index + 1 :])
            steps.append(
                Step(chapter.number, chapter.ages, chapter.name, begun, choices, gives, edit)
            )
    unmoved = act("expect_term", number=len(soldier.chapters) + 1)
    first = steps[0]._replace(edit=(unmoved, *steps[0].edit)) if steps[0].edit else None
    return Route((*steps,), odds, lived[-1].before.at_war, first)


def _base(trials: Trials, chapter: Chapter) -> Term:
    """What the term holds without the plan."""
    if trials.present and trials.is_present(chapter):
        return trials.present.row
    return Term(row=chapter.row.row, name=chapter.row.name)


def _trimmed(trials: Trials, found: Found) -> tuple[list[Term], Odds]:
    """Each choice is taken out if the odds are as good without it, and so left to the player."""
    path, odds = found
    rows = [chapter.row for chapter in path]
    # Where aging is a risk, a point in what the goal tests is not worth weighing.
    goal, margins = path[-1], set[str]()
    if goal.post and fates.at_risk(goal.number - 1) and any(f.failures for f in odds.factors):
        tested = (
            names for needs in reach.tests_for(goal.before, goal.post) for names in needs.scores
        )
        margins = {a.upper() for names in tested if "+" in names for a in reach.summed(names)}
    for index, chapter in reversed(list(enumerate(path[:-1]))):
        base = _base(trials, chapter)
        if chapter.post and not trials.is_present(chapter):
            base = bare_row(chapter.before, chapter.post, trials.past.reservist)
        for field in (*LISTS, "package", "specialty", "transfer", "rotc", "reserve"):
            kept = set(margins)
            for name in _removable(base, rows[index], field):
                trial = [*rows]
                trial[index] = _without(base, rows[index], field, name)
                if name in kept or (without := odds_of(trials, path, trial)).chance < odds.chance:
                    kept.add(name)
                else:
                    rows, odds = trial, without
    return rows, odds


def _removable(base: Term, row: Term, field: str) -> tuple[str, ...]:
    was, now = getattr(base, field), getattr(row, field)
    return now[len(was) :] if isinstance(now, tuple) else (field,) * (now != was)


def _without(base: Term, row: Term, field: str, name: str) -> Term:
    was, now = getattr(base, field), getattr(row, field)
    if isinstance(now, tuple):
        place = now.index(name, len(was))
        return row.model_copy(update={field: now[:place] + now[place + 1 :]})
    fields = (field, "reserve_career") if field == "reserve" else (field,)
    return row.model_copy(update={one: getattr(base, one) for one in fields})


def _changed(base: Term, row: Term) -> Document:
    was = vars(base)
    return {field: value for field, value in vars(row).items() if value != was[field]}


def _added(base: Term, row: Term) -> Document:
    return {
        field: value[len(getattr(base, field)) :] if isinstance(value, tuple) else value
        for field, value in _changed(base, row).items()
    }


def _edit(trials: Trials, chapter: Chapter, row: Term) -> Edit:
    changed = _changed(_base(trials, chapter), row).items()
    fields = {field: [*value] if isinstance(value, tuple) else value for field, value in changed}
    if trials.is_present(chapter):
        return tuple(put(f"{chapter.place}.{field}", value) for field, value in fields.items())
    return (add("terms", name=row.name, **fields),)


def _checked(soldier: Soldier, trials: Trials, path: Path, edits: list[Edit]) -> Path | None:
    """Its terms as the whole evaluation has them, after its edits and with the best of dice."""
    dice: dict[str, Faces] = {}
    for chapter in path[:-1]:
        steps = ("war", *(f"aging_{attribute}" for attribute in AGING))
        dice |= {f"{chapter.occasion.id}_{step}": (D10,) for step in steps}
        dice[f"{chapter.occasion.id}_capture"] = (1,)
    dice |= trials.dice
    for chapter in path[:-1]:
        dice |= trials.faces(chapter.number, PROMOTED | CAUGHT if chapter.past.caught else PROMOTED)
    lucky = Soldier(soldier.build.model_copy(update={"dice": dice}), soldier.house_rules, soldier)
    after = lucky.after(tuple(op for edit in edits for op in edit))

    lived = (*after.chapters[-len(path) :],)
    old, new = ([f for one in s.chapters for f in one.findings] for s in (soldier, after))
    arrived = lived[-1].counts and lived[-1].name == path[-1].name
    return lived if arrived and not worse_than(new, old) else None

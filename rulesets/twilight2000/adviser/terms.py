"""Beginning a term, and filling in whatever a term has left blank."""

from itertools import islice

from rulesets.core.edits import Edit, put
from rulesets.twilight2000 import actions
from rulesets.twilight2000.adviser import turnings
from rulesets.twilight2000.adviser.concept import Step
from rulesets.twilight2000.adviser.tastes import Tastes
from rulesets.twilight2000.adviser.trials import edited, is_harmless
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.term import reserves
from rulesets.twilight2000.term.chapter import Chapter

# A package's usual most in one skill, to leave room for.
PACKAGE_LEVELS = 2
# The errors whose fix only declares what the player's own next step calls for.
UNDECLARED, OWED = "transfer.undeclared", "reserve.owed"
# Of careers for a new term, and of ways to fill in one of the player's.
MOST_DRAFTS, MOST_FILLINGS = 20, 4


def with_next_term(soldier: Soldier, tastes: Tastes) -> Soldier | None:
    """The first draft that has nothing wrong with it, such as more picks than its list can take."""
    fallback = None
    steps = turnings.next_steps(tastes.concept, soldier.finish.past, tastes.chance)
    for step in islice(steps, MOST_DRAFTS):
        draft = _draft(soldier, step, tastes)
        if not draft.chapters[-1].findings:
            return draft
        fallback = fallback or draft
    return fallback


def _draft(soldier: Soldier, step: Step, tastes: Tastes) -> Soldier:
    """With every choice made that comes before its dice."""
    begin = actions.next_term(soldier, step.post)
    draft = edited(soldier, begin._replace(value=begin.value | _terms_of(soldier, step, tastes)))
    draft = edited(draft, *_subjects(draft.chapters[-1], tastes, is_new=True))
    chapter, known = draft.chapters[-1], step.post.career.contacts
    ops = [*_levels(chapter, tastes, may_train=True)]
    if len(known.kinds) > 1 and known.count:
        kinds = [tastes.chance.choice(known.kinds) for _ in range(known.count)]
        ops.append(put(f"{chapter.place}.contacts", kinds))
    draft = edited(draft, *ops)
    if turnings.wants_transfer(tastes.concept, draft.finish.past):
        draft = edited(draft, put(f"{chapter.place}.transfer", True))
    return draft


def _terms_of(soldier: Soldier, step: Step, tastes: Tastes) -> dict[str, str]:
    """What a term is entered with: a commission to work for, or the reserves."""
    past, career, chance = soldier.finish.past, step.post.career, tastes.chance
    fields = {}
    if step.commission:
        field = "rotc" if career.officer_training == "rotc" else "service"
        fields[field] = past.forces[step.commission].name
    if step.post.service or past.at_war:
        return fields
    if past.on_duty and not chance.one_in(3):
        keen = reserves.has_time(past, career) and not chance.one_in(3)
        fields["reserve"] = "active" if keen else "inactive"
    elif reserves.must_serve(past):
        offered = [post.career for post in reserves.reserve_posts(past)]
        wanted = [one for id_ in tastes.concept.war for one in offered if one.id == id_]
        fields["reserve_career"] = next((one.name for one in wanted or offered), "")
    return fields


def with_oversights_mended(soldier: Soldier) -> Soldier:
    fixes = [
        found.fixes[0]
        for chapter in soldier.chapters
        for found in chapter.findings
        if found.code == UNDECLARED or (found.code == OWED and not chapter.row.reserve)
    ]
    for fix in fixes:
        if is_harmless(soldier, mended := soldier.after(fix.edit)):
            soldier = mended
    return soldier


def filled_in(soldier: Soldier, index: int, tastes: Tastes) -> Soldier:
    """One term's blanks, in a way that harms no other term and turns no roll."""
    chapter = soldier.chapters[index]
    # A point of CON or EDU could change what its own dice, or a later term's, have meant.
    may_train = chapter is soldier.chapters[-1] and not any(t.faces for t in chapter.throws)
    for _ in range(MOST_FILLINGS):
        trial = edited(soldier, *_subjects(chapter, tastes, is_new=False))
        trial = edited(trial, *_levels(trial.chapters[index], tastes, may_train))
        if trial is soldier or is_harmless(soldier, trial):
            return trial
    return soldier


def _subjects(chapter: Chapter, tastes: Tastes, is_new: bool) -> Edit:
    """A degree's, and the package's. In a player's own term a cascade keeps what it shows."""
    past, row, ops = chapter.before.copy(), chapter.row, []
    if chapter.post and "specialty" in chapter.asks and not row.specialty:
        school = chapter.post.career
        subject = tastes.choose(past, school.specialties, school.specialty_levels)
        ops.append(put(f"{chapter.place}.specialty", subject))
    slots = (s for s in chapter.slots if s.field == "package" and (is_new or not s.chosen))
    if more := [tastes.choose(past, slot.options, PACKAGE_LEVELS) for slot in slots]:
        ops.append(put(f"{chapter.place}.package", [*row.package, *more]))
    return tuple(ops)


def _levels(chapter: Chapter, tastes: Tastes, may_train: bool) -> Edit:
    """Picks, secondary activities, and the levels that have been earned so far."""
    past, row = chapter.past.copy(), chapter.row
    more = {"picks": tastes.picks(past, chapter.pool, row.picks) if chapter.pool else []}
    for slot in chapter.slots:
        if slot.field != "package" and not slot.chosen:
            trains = slot.field == "secondary" and may_train
            choice = tastes.activity(past) if trains else tastes.choose(past, slot.options)
            more.setdefault(slot.field, []).extend(filter(None, [choice]))
    return tuple(
        put(f"{chapter.place}.{field}", [*getattr(row, field), *chosen])
        for field, chosen in more.items()
        if chosen
    )

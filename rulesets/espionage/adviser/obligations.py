"""What the rules oblige an agent to add: subjects, whatever mends an error, and packages."""

from collections.abc import Iterator
from itertools import chain

from rulesets.core.changes import value_at
from rulesets.core.edits import EditRefused, Op, put
from rulesets.core.findings import Fix
from rulesets.espionage.adviser.draft import Draft
from rulesets.espionage.agent import Agent
from rulesets.espionage.characteristics import check_characteristics
from rulesets.espionage.package_plans import Taking
from rulesets.espionage.scopes import subject_catalogues
from rulesets.espionage.skill_checks import check_skills, needs_subject
from rulesets.espionage.tables import SkillEntry

# For a GM's own entry, of which nothing is known.
TO_BE_AGREED = "to be agreed with the GM"
MOST_BLANKS = 40
MOST_MENDS = 12
# The errors that more points can put right.
MENDABLE = (
    "skill.unfamiliar_weapon",
    "skill.familiarity",
    "skill.levels",
    "characteristic.too_low",
)


def name_subjects(draft: Draft) -> None:
    lines = draft.agent.skills
    blanks = [(s.place, s.entry) for s in lines if s.entry and not s.row.subject]
    for place, entry in [blank for blank in blanks if needs_subject(blank[1])][:MOST_BLANKS]:
        taken = {line.row.subject for line in draft.agent.skills_of(entry.id)}
        taken.add(draft.agent.build.native_language)
        subject = next((name for name in _subjects(draft, entry) if name not in taken), "")
        draft.agent = draft.trial((put(f"{place}.subject", subject),)) or draft.agent


def _subjects(draft: Draft, entry: SkillEntry) -> Iterator[str]:
    """The concept's own first, and then single things rather than groups."""
    blanks, book = draft.concept.blanks, draft.agent.book
    related = {"language": "language", "science": "degree"}.get(entry.id, entry.id)
    if related in blanks:
        yield blanks[related]
    if entry.id in ("language", "science"):
        yield from (blanks[f"{which}_{related}"] for which in ("second", "third"))
    yield from entry.examples
    if entry.kind == "transport":
        single = [
            vehicle.name for vehicle in book.transport if vehicle.groups and not vehicle.whole
        ]
        yield from draft.chance.sample(single, len(single))
    for catalogue in reversed(subject_catalogues(book, entry)):
        yield from (listed.name for listed in catalogue if not listed.barred)
    if entry.custom:
        yield TO_BE_AGREED


def mend(draft: Draft) -> None:
    """Takes the findings' own fixes, where they only add."""
    for _ in range(MOST_MENDS):
        agent = draft.agent
        findings = chain(check_skills(agent), check_characteristics(agent))
        fixes = (fix for f in findings if f.code in MENDABLE for fix in f.fixes[:1])
        trials = (draft.trial(fix.edit) for fix in fixes if _only_adds(agent, fix))
        mended = next((t for t in trials if t and not _has_banned_skill(t, agent)), None)
        if mended is None:
            break
        draft.agent = mended
    sold = [c for c in draft.agent.characteristics.values() if c.entry.figured]
    sold = sorted((c for c in sold if c.score < c.free_score), key=lambda c: c.cost.amount)
    bought_back = tuple(put(line.place, line.free_score) for line in sold[1:])
    draft.agent = draft.trial(bought_back) or draft.agent


def _only_adds(agent: Agent, fix: Fix) -> bool:
    def adds(op: Op) -> bool:
        if op.verb == "add" or op.path.endswith(".familiarity"):
            return True
        was = value_at(agent.document, op.path)
        return isinstance(op.value, int) and isinstance(was, int) and op.value > was

    return all(map(adds, fix.edit))


def _has_banned_skill(after: Agent, before: Agent) -> bool:
    return any(line.entry and line.entry.barred for line in after.skills[len(before.skills) :])


def divisions_open(agent: Agent) -> list[str]:
    """The packages that would complete the agent's training, if any is still to be chosen."""
    allowed = [entry for entry in agent.book.packages if not entry.barred]
    with_divisions = {entry.needs for entry in allowed}
    last = [entry for entry in allowed if entry.id not in with_divisions]
    if not agent.packages:
        return [entry.id for entry in last]
    undecided = {p.entry.id for p in agent.packages} - {p.entry.needs for p in agent.packages}
    return [entry.id for entry in last if entry.needs in undecided]


def complete_packages(draft: Draft, division: str, frugal: bool) -> None:
    """Those that are held, and the division if one is named."""
    held = [p for p in draft.agent.packages if not p.entry.barred]
    ids = [p.entry.id for p in held if not (p.complete and _has_basic(draft.agent, p.entry.needs))]
    for package in filter(None, (division, *ids)):
        try:
            after = Taking(draft.agent, _answers(draft, package, frugal)).after
        except EditRefused:
            # The list of skills is full.
            continue
        kept = {field: getattr(draft.agent.build, field) for field in draft.locked}
        draft.agent = after.with_only(**kept) if kept else after


def _has_basic(agent: Agent, needed: str) -> bool:
    return not needed or bool(agent.package(needed))


def _answers(draft: Draft, package: str, frugal: bool) -> dict[str, str]:
    """A question that is left out is answered with the best that the agent has to build on."""
    agent, answers = draft.agent, {**draft.concept.blanks, "package": package}
    entry = agent.book.packages[package]
    for owner in (entry, *([agent.book.packages[entry.needs]] if entry.needs else [])):
        for name, requirement in owner.requires.items():
            held = (s for s in agent.skills_of(requirement.skill) if not agent.is_native(s))
            if frugal and any(held):
                answers.pop(name, None)
    wanted = (agent.book.skills.find(wish.name) for wish in draft.needs)
    picks = [s.id for s in wanted if s and s.id in entry.pick_list]
    if not frugal:
        answers |= {f"pick{index}": skill for index, skill in enumerate(dict.fromkeys(picks))}
    return answers

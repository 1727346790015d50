"""The ways of spending one term that could bring a goal nearer. They only ever fill in blanks."""

from collections.abc import Iterator
from itertools import product

from rulesets.core.edits import Document
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.forces import ARMY, MARINES, NAVY, Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.wants import Wants
from rulesets.twilight2000.stage import offers
from rulesets.twilight2000.tables import LANGUAGE
from rulesets.twilight2000.term import reserves
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.training import USEFUL_LANGUAGES

# The fields of a term that hold one name for each level or point.
LISTS = ("reserve_promotion", "promotion", "reserve_skill", "secondary", "picks")

Names = tuple[str, ...]


def bare_row(past: Past, post: Post, stays_in_reserve: bool) -> Term:
    """With only what is owed."""
    reserve = ""
    if not (post.service or past.at_war):
        kept = "inactive" * (stays_in_reserve and past.reservist)
        reserve = "active" if reserves.must_serve(past) else kept
    service = post.service.name if post.service else ""
    return Term(row=f"plan{past.terms}", name=post.career.name, service=service, reserve=reserve)


def commitments(
    before: Past, post: Post, row: Term, wants: Wants, goal: Post, later: int, rolled: bool = False
) -> Iterator[Term]:
    """What decides the shape of a term, with `later` more before the goal.

    Once its dice have fallen, only a degree's subject is still open.
    """
    wanted = (name for name in post.career.specialties if name in wants.skills)
    subjects: list[Document] = [{"specialty": name} for name in wanted]
    ways: list[list[Document]] = [subjects] if subjects and not row.specialty else []
    if not rolled:
        ways.append(list(_officer_training(before, post, row, wants, goal, later)))
        ways.append(list(_transfers(before, post, row, wants, goal, later)))
        ways.append(list(_reserves(before, post, row, wants, later)))
    for way in product(*ways):
        yield _with(row, {field: value for part in way for field, value in part.items()})


def _officer_training(
    past: Past, post: Post, row: Term, wants: Wants, goal: Post, later: int
) -> Iterator[Document]:
    kind, schools = post.career.officer_training, past.army.officer_schools
    field = "service" if kind == "academy" else "rotc"
    if kind != "academy" or row.service:
        yield {}
    if not kind or getattr(row, field):
        return
    # Unless it is for a commission, a service matters only for what its careers teach.
    to_learn = wants.skills and later and not wants.direct
    if kind == "academy" or wants.commission or to_learn:
        branch = goal.service.branch if goal.service else ARMY
        near = (NAVY if branch == MARINES and kind == "academy" else branch, ARMY, *schools)
        found = [id_ for id_ in dict.fromkeys(near) if id_ in schools]
        for id_ in found if to_learn else found[:1]:
            yield {field: past.forces[id_].name}


def _transfers(
    past: Past, post: Post, row: Term, wants: Wants, goal: Post, later: int
) -> Iterator[Document]:
    yield {}
    if post.service and past.rules.transfer_dm and not row.transfer:
        onward = wants.helpers.values() if later else (goal,)
        if any(one.service and one.arm != post.arm for one in onward):
            yield {"transfer": True}


def _reserves(past: Past, post: Post, row: Term, wants: Wants, later: int) -> Iterator[Document]:
    may_drill = reserves.may_serve(past) and not (post.service or row.reserve_career)
    if wants.direct or not (wants.skills and may_drill):
        yield {}
        return
    # Staying on the books costs nothing, and leaves a later term free to drill.
    yield {"reserve": "inactive"} if later and not row.reserve else {}
    if reserves.has_time(past, post.career):
        taught = set()
        for one in reserves.reserve_posts(past):
            if (lines := tuple(_useful(past, wants, one.career.picks))) and lines not in taught:
                taught.add(lines)
                yield {"reserve": "active", "reserve_career": one.career.name}


def package_choices(chapter: Chapter, wants: Wants) -> list[Term]:
    """Where a package leaves a subskill or a language open. Empty if none of those is wanted."""
    row, families = chapter.row, tuple(s.options[0] for s in chapter.slots if s.field == "package")
    lines = _useful(chapter.before, wants, families) if families and not row.package else {}
    return [_with(row, {"package": (line,)}) for line in lines]


def spendings(chapter: Chapter, wants: Wants, points: int) -> Iterator[Term]:
    """Each way to put all that it can of what the term has left into what is wanted.

    At least `points` of its secondary activities must raise an attribute.
    """
    row, past = chapter.row, chapter.past
    ways = {"picks": list(_picks(chapter, wants))}
    for field in LISTS[:-1]:
        if blanks := [s for s in chapter.slots if s.field == field and not s.chosen]:
            useful = _useful(past, wants, blanks[0].options)
            if field == "secondary":
                ways[field] = list(_evenings(chapter, wants, useful, len(blanks), points))
            else:
                ways[field] = list(_spreads(useful, len(blanks)))
    for way in product(*ways.values()):
        added = zip(ways, way, strict=True)
        yield _with(row, {field: getattr(row, field) + more for field, more in added if more})


def _evenings(
    chapter: Chapter, wants: Wants, hobbies: dict[str, int], count: int, points: int
) -> Iterator[Names]:
    past = chapter.past
    aged = [shift.attribute for shift in chapter.shifts if shift.by < 0]
    pastimes = {
        name.upper(): min(score - past.scores[name] + aged.count(name), reach.room(past, name))
        for name, score in wants.scores.items()
    }
    for spread in _spreads(pastimes | hobbies, count):
        # Where either would do, CON goes first: it ages later.
        early = "STR" in spread and spread.count("CON") < pastimes.get("CON", 0)
        if sum(name in pastimes for name in spread) >= points and (wants.strength or not early):
            yield spread


def _picks(chapter: Chapter, wants: Wants) -> Iterator[Names]:
    pool, made, past = chapter.pool, chapter.row.picks, chapter.past
    if pool is None or (left := pool.levels - len(made)) <= 0:
        yield ()
        return
    useful = _useful(past, wants, pool.options)
    if most := pool.most_in_one:
        useful = {line: min(n, most - made.count(line)) for line, n in useful.items()}
    as_nco = _useful(past, wants, pool.nco_skills) if set(made).isdisjoint(pool.nco_skills) else {}
    for extra in [{line: 1} for line in as_nco] or [{}]:
        yield from _spreads(useful | extra, left)


def _spreads(useful: dict[str, int], count: int) -> Iterator[Names]:
    """Every way to spend `count`, or all that is of use if that is less."""
    limits = [(name, most) for name, most in useful.items() if most > 0]
    if not (limits and count):
        yield ()
        return
    (name, most), others = limits[0], dict(limits[1:])
    most = min(most, count)
    for here in range(most, min(max(count - sum(others.values()), 0), most) - 1, -1):
        yield from ((name,) * here + rest for rest in _spreads(others, count - here))


def _useful(past: Past, wants: Wants, options: Names) -> dict[str, int]:
    """For each wanted skill, the line on offer that gets there soonest, and the picks it takes."""
    found: dict[str, int] = {}
    for name, least in wants.skills.items():
        if reach.level_in(past, name) < least:
            counts = dict(_lines(past, name, least, options))
            if best := min(counts, key=counts.__getitem__, default=""):
                found[best] = max(counts[best], found.get(best, 0))
    return found


def _lines(past: Past, name: str, least: int, options: Names) -> Iterator[tuple[str, int]]:
    book, skill = past.book, past.book.by_name[name]
    lines = skill.choices or (name,)
    if name == LANGUAGE:
        begun = (line for line in past.skills.halves if book.by_name[line].family == LANGUAGE)
        useful = (book.language(one).name for one in USEFUL_LANGUAGES)
        likely = (*begun, *useful, *sorted(past.doubled.difference(past.native))[:1])
        lines = tuple(line for line in likely if line not in past.native)
    for line in lines:
        if offers(options, book.by_name[line]):
            short = least - (past.skills.level(line) or 0)
            yield line, -(-short // 2) if line in past.doubled else short
    # Half of each level spills over from a cascade's specialty.
    for line in skill.siblings:
        if offers(options, book.by_name[line]):
            yield line, 2 * least


def _with(row: Term, changes: Document) -> Term:
    return row.model_copy(update=changes) if changes else row

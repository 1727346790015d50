"""Bans must leave every life a way on, so whatever would lead to a dead end is ruled out too.

A career's test is taken only on first entering it, so anyone who has a career can stay in it. The
dead ends are where the rules move a character on: prison, a term owed as an officer, and the war.
"""

from collections.abc import Iterable, Iterator

from rulesets.core.catalogue import Catalogue
from rulesets.core.overlay import barred, ruled_out
from rulesets.core.problems import Problem
from rulesets.core.wording import listed
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.forces import ARMY, Post, Service
from rulesets.twilight2000.tables import OFFICER_SCHOOLS, SCHOOLING, Army, Career, Needs, Schooling

NO_DRAFT = "The draft would have no enlisted career without an entry test to put them in"
NO_MILITIA = "Their militia would have no enlisted army career without an entry test"
NO_RECALL = "A European officer called up for the militia would have no army career"
NO_OFFICERS = "A graduate could be left with no officer's career to serve in"


def close_off(book: Book) -> dict[str, str]:
    """Changes the book, which must be a copy. Returns what was ruled out, with the reasons."""
    ruled = _commissions(book) | _nationalities(book) | _officers(book)
    _civilian_careers(book)
    book.forces.cache_clear()
    return ruled_out(book.careers) | ruled


def faults(book: Book) -> Iterator[Problem]:
    """Of a book that has been closed off."""
    if any(not nationality.barred for nationality in book.nationalities):
        return
    if ruled_out(book.nationalities):
        cause = (
            "the war would leave nobody a career to be called up into. Keep an enlisted career "
            "that has no entry test, such as Infantry (enlisted), and its service. "
            "For Europeans, that must be the Army."
        )
        yield Problem(("banned", "careers"), cause)
    else:
        yield Problem(("banned", "nationalities"), "every one is banned. Leave at least one.")


def _commissions(book: Book) -> dict[str, str]:
    """The profession stays open, and its people are called up like anyone else."""
    ruled: dict[str, str] = {}

    def checked(career: Career) -> Career:
        post = book.careers[career.commission.career] if career.commission else None
        if post is None or not (post.barred or book.services[ARMY].barred):
            return career
        if not career.barred:
            banned = post.name if post.barred else "the Army"
            ruled[f"{career.name}'s direct commission"] = f"The house rules ban {banned}"
        about = f"{career.about} Under the house rules, though, it brings no commission."
        return career.model_copy(update={"commission": None, "about": about})

    book.careers = Catalogue(map(checked, book.careers))
    return ruled


def _called_up_into(book: Book, army: Army) -> list[Service]:
    services = book.forces(army.id).values()
    return [service for service in services if service.branch == ARMY or not army.european]


def _takes_anyone(services: Iterable[Service], officer: bool) -> bool:
    return any(
        career.officer == officer and not career.barred and career.needs == Needs()
        for service in services
        if service.entry.needs == Needs()
        for career in service.careers.values()
    )


def _nationalities(book: Book) -> dict[str, str]:
    reasons = {
        army.id: NO_MILITIA if army.european else NO_DRAFT
        for army in book.armies
        if not _takes_anyone(_called_up_into(book, army), officer=False)
    }
    book.nationalities = Catalogue(
        barred(one, one.barred or reasons.get(one.army, "")) for one in book.nationalities
    )
    return ruled_out(book.nationalities)


def _officers(book: Book) -> dict[str, str]:
    """Each army's officer schools, and its officers' careers from which there is no way back."""
    playable = {one.army for one in book.nationalities if not one.barred}
    armies = {army.id: army for army in book.armies}
    lost: dict[tuple[str, str], list[Army]] = {}
    for army in (army for army in book.armies if army.id in playable):
        stranded = list(_stranded(book, army))
        closed = [id_ for id_ in OFFICER_SCHOOLS if not _can_place_graduates(book, army, id_)]
        schools = (book.services[id_] for id_ in closed if not book.services[id_].barred)
        losses = [(post.career.name, NO_RECALL) for post in stranded]
        losses += [(f"the {one.name}'s academy and ROTC", NO_OFFICERS) for one in schools]
        for loss in dict.fromkeys(losses):
            lost.setdefault(loss, []).append(army)
        posts = {post.id: NO_RECALL for post in stranded}
        kept = tuple(id_ for id_ in OFFICER_SCHOOLS if id_ not in closed)
        update = {"officer_schools": kept, "barred_posts": posts}
        armies[army.id] = army.model_copy(update=update)
    book.armies = Catalogue(armies.values())

    def title(name: str, losers: list[Army]) -> str:
        return name if len(losers) == len(playable) else f"{name} for {_whom(losers)}"

    return {title(name, losers): reason for (name, reason), losers in lost.items()}


def _whom(armies: list[Army]) -> str:
    if len(armies) > 3:
        return f"{len(armies)} nations"
    return listed(army.name for army in armies)


def _stranded(book: Book, army: Army) -> Iterator[Post]:
    """A veteran can go back to their own career, but only if the call-up reaches its service."""
    reached = _called_up_into(book, army)
    if not _takes_anyone(reached, officer=True):
        for service in book.forces(army.id).values():
            if service.id not in [one.id for one in reached]:
                careers = service.careers.values()
                yield from (Post(c, service) for c in careers if c.officer and not c.barred)


def _can_place_graduates(book: Book, army: Army, service_id: str) -> bool:
    """The book's own air force tests its pilots, so a service with nothing banned also passes."""
    service = book.forces(army.id)[service_id]
    untouched = not any(career.barred for career in service.careers.values() if career.officer)
    recalled = _takes_anyone(_called_up_into(book, army), officer=True)
    return recalled and (untouched or _takes_anyone([service], officer=True))


def _civilian_careers(book: Book) -> None:
    """One loss can bring on another, as from a university to Law School to the bar."""
    while lost := {c.id: why for c in book.careers if not c.barred and (why := _cut_off(book, c))}:
        book.careers = Catalogue(barred(c, lost.get(c.id, c.barred)) for c in book.careers)


def _cut_off(book: Book, career: Career) -> str:
    left = [other for other in book.careers if not other.barred]
    if career.risks_capture and not any(other.prison for other in left):
        return "It can end in Prison, which the house rules ban"
    if career.prison and not any(other.risks_capture for other in left):
        return "The house rules bar every career that leads there"
    if career.officer_training == "academy":
        armies = (book.armies[one.army] for one in book.nationalities if not one.barred)
        if not any(army.officer_schools for army in armies):
            return NO_OFFICERS
    if any(other.commission and other.commission.career == career.id for other in left):
        return ""
    needs = career.needs
    if needs.schooling and not needs.or_scores and _taught(left).isdisjoint(needs.schooling):
        wanted = listed((SCHOOLING[kind] for kind in needs.schooling), "or")
        return f"It needs {wanted}, which the house rules put out of reach"
    return ""


def _taught(careers: list[Career]) -> set[Schooling]:
    taught = {career.gives for career in careers if career.gives}
    return taught | {"phd"} if "masters" in taught else taught

"""One nation's armed services: the American careers, less some and with others changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rulesets.twilight2000.tables import Army, Career, Ladder, Package, Patch, ServiceEntry

if TYPE_CHECKING:
    from rulesets.twilight2000.book import Book

ARMY, MARINES, NAVY = "army", "marines", "navy"
# The Foreign Legion is France's, whoever joins it.
LEGION, LEGION_ARMY = "foreign_legion", "france"

_BORROWED = ("needs", "package", "picks", "promotion", "promotion_dm", "academy_dm", "contacts")


class Service(NamedTuple):
    id: str
    name: str
    entry: ServiceEntry
    # The service that it counts as, where one is a part of another.
    branch: str
    basic: Package
    # The American titles, by which the rules go, and this nation's own.
    titles: Ladder
    ladder: Ladder
    # Those that this nation lacks are here too, barred.
    careers: dict[str, Career]


class Post(NamedTuple):
    """A career, and the service that it is in if it is a military one."""

    career: Career
    service: Service | None = None

    @property
    def id(self) -> str:
        return f"{self.service.id}/{self.career.id}" if self.service else self.career.id

    @property
    def title(self) -> str:
        return f"{self.service.name}, {self.career.name}" if self.service else self.career.name

    @property
    def arm(self) -> tuple[str, str]:
        """Moving from one to another is a transfer."""
        return self.service.id if self.service else "", self.career.arm


def services_of(book: Book, army: Army) -> dict[str, Service]:
    return {entry.id: _service(book, army, entry) for entry in book.services}


def _service(book: Book, home: Army, entry: ServiceEntry) -> Service:
    army = book.armies[LEGION_ARMY] if entry.id == LEGION else home
    branch = ARMY if entry.id == MARINES and army.marines_are_army else entry.id
    basic = (army.basic if branch == ARMY else {}) or book.services[branch].basic
    # The book has other nations' titles for their ground forces alone.
    own = book.ladders[army.ranks if army.ranks and entry.id in (ARMY, MARINES) else entry.ranks]
    american = entry.ranks if entry.ranks.startswith("us_") else book.services[ARMY].ranks
    careers: dict[str, Career] = {}
    for career_id in entry.careers:
        career = _local(book, army, entry, book.careers[career_id])
        barred = (
            career.barred or entry.barred or home.barred_posts.get(f"{entry.id}/{career_id}", "")
        )
        careers[career_id] = career.model_copy(update={"barred": barred})
    return Service(entry.id, entry.name, entry, branch, basic, book.ladders[american], own, careers)


def _local(book: Book, army: Army, service: ServiceEntry, career: Career) -> Career:
    """A GM's own career is as it was written, but is lacking wherever its arm or service is."""
    if career.armies:
        has_it = army.id in career.armies or service.id == LEGION
        return career if has_it else _patched(book, army, career, Patch(lacking=True))
    for patch in army.patches:
        if _applies(patch, service, career) and (patch.lacking or not career.custom):
            career = _patched(book, army, career, patch)
    return career


def _applies(patch: Patch, service: ServiceEntry, career: Career) -> bool:
    filters = (patch.services, service.id), (patch.arms, career.arm), (patch.careers, career.id)
    return all(value in allowed for allowed, value in filters if allowed)


def _patched(book: Book, army: Army, career: Career, patch: Patch) -> Career:
    if patch.like:
        borrowed = {field: getattr(book.careers[patch.like], field) for field in _BORROWED}
        career = career.model_copy(update=borrowed | {"shares": patch.like})
    changes = {
        "package": career.package | patch.package,
        "picks": tuple(dict.fromkeys(career.picks + patch.more_picks)),
        "local_name": patch.local_name or career.local_name,
        "barred": f"Your nation's forces ({army.name}) have none"
        if patch.lacking
        else career.barred,
    }
    return career.model_copy(update=changes)

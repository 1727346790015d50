"""One term as it was lived: its choices, its dice and what came of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.dice import Faces, Occasion, Throw
from rulesets.core.wording import clipped, listed
from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past, age_after
from rulesets.twilight2000.stage import Stage

if TYPE_CHECKING:
    from rulesets.twilight2000.record import Entry

# The fields that only some terms ask for, and what a player would call them.
OCCASIONAL = {
    "service": "a service",
    "rotc": "ROTC",
    "specialty": "a specialty",
    "package": "a choice within the package",
    "transfer": "a transfer",
    "promotion": "a promotion's skill",
    "reserve": "reserve duty",
    "reserve_career": "a reserve career",
    "reserve_skill": "a skill from reserve duty",
    "reserve_promotion": "a reserve promotion's skill",
}
# All that the service record tells of a term, and of each of its throws.
_TOLD = attrgetter(
    "place", "number", "name", "post", "duty", "awards", "shifts", "events", "contacts"
)
_FELL = attrgetter("label", "faces", "result")


class Slot(NamedTuple):
    """One choice from a list. Its `options` may name whole cascades, and Language."""

    field: str
    position: int
    label: str
    options: tuple[str, ...]
    chosen: str


class Pool(NamedTuple):
    """Levels to share among a list of skills."""

    levels: int
    options: tuple[str, ...]
    most_in_one: int | None = None
    # Beyond the list, and open to one of the levels.
    nco_skills: tuple[str, ...] = ()


class Contact(NamedTuple):
    # Its key in the build's `contact_names`.
    id: str
    kind: str
    foreign: bool
    # The kinds that the player may choose among.
    kinds: tuple[str, ...]

    @property
    def label(self) -> str:
        if not self.foreign:
            return self.kind
        kind, bracket, skill = self.kind.partition(" (")
        return f"Foreign {kind.lower()}{bracket}{skill}"


class Chapter(Stage):
    pool: Pool | None = None
    # The military career that is served part time.
    reserve_post: Post | None = None
    # As the service record has told it, which outlasts the edits that leave the term alone.
    told: Entry | None = None

    def __init__(self, before: Past, row: Term, number: int, dice: Mapping[str, Faces]) -> None:
        self.before, self.row, self.number = before, row, number
        self.place = f"terms.{row.row}"
        self.counts = not before.over
        past = before.copy() if self.counts else before
        super().__init__(f"Term {number}", f"{self.place}.", past, dice)

        career = before.book.careers.find(row.name)
        named = before.service_named(row.service) if row.service else None
        self.post = entry.post_for(before, career, named) if career else None
        self.name = self.post.title if self.post else clipped(row.name)
        self.duty = war.duty_of(before, career) if before.at_war and self.counts else None
        staked = self.name + ", asking to transfer" * row.transfer
        staked += f", {row.reserve} reserve" * bool(row.reserve) + ", with ROTC" * bool(row.rotc)
        self.occasion = Occasion(f"term_{number}", self.title, self.place, staked)

        self.slots: list[Slot] = []
        self.contacts: list[Contact] = []
        # For the service record.
        self.events: list[str] = []
        # Which of the OCCASIONAL fields have a meaning this term.
        self.asks: set[str] = set()
        if self.counts:
            self._begin()

    def _begin(self) -> None:
        past = self.past
        past.terms, past.place = self.number, self.place
        past.last = self.post.career if self.post else None
        past.careers += (past.last,) if past.last else ()
        past.on_duty = past.transferring = past.reservist = past.caught = False
        past.owed = None

    def keep_telling_of(self, old: Chapter | None) -> None:
        """A term that is lived again usually goes as it did."""
        if not (old and old.told and _TOLD(old) == _TOLD(self)):
            return
        if list(map(_FELL, old.throws)) == list(map(_FELL, self.throws)):
            self.told = old.told

    @property
    def ages(self) -> str:
        return f"{age_after(self.number - 1)}–{age_after(self.number)}"

    def roll(self, step: str, label: str, sides: int = 10) -> Throw:
        return self.throw(self.occasion, f"{self.occasion.id}_{step}", label, sides)

    def offer(self, field: str, labels: Sequence[str], options: tuple[str, ...]) -> None:
        """A slot for each label, filled in order from the row's list."""
        chosen = getattr(self.row, field)
        self.asks.add(field)
        for position, label in enumerate(labels):
            given = chosen[position] if position < len(chosen) else ""
            self.slots.append(Slot(field, position, label, options, given))

    def flag_idle_choices(self) -> None:
        """What is left over from another career, or from a promotion that is no longer won."""
        chosen = vars(self.row)
        for field in filter(chosen.get, OCCASIONAL):
            if field not in self.asks:
                name, value = OCCASIONAL[field], chosen[field]
                given = listed(value) if isinstance(value, tuple) else value
                what = f"{name} ({clipped(given)})" if isinstance(given, str) else name
                message = f"{what} does not apply to this term, and is ignored."
                self.flag("warning", "term.idle", field, message, self.fix("Clear it", field, None))

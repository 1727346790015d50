"""The shape of kits.yaml in data/equipment/."""

from typing import Literal

from rulesets.core.catalogue import Entry, Table


class KitItem(Table):
    # Ids, of which the first that the character's side can buy is offered.
    any_of: tuple[str, ...] = ()
    # An id that comes before those, in the East.
    eastern: str = ""
    # In their place, supplies for the personal weapon.
    own: Literal["magazines", "case"] | None = None
    count: int = 1
    stowed: bool = False
    # It is offered, but not ticked.
    optional: bool = False

    def names(self, entry: Entry) -> bool:
        """Whether that is the thing itself, rather than what comes with it."""
        return entry.id in (self.eastern, *self.any_of)


class Kit(Entry):
    # It suits those who have these skills, or who served in these arms.
    skills: tuple[str, ...] = ()
    arms: tuple[str, ...] = ()
    # The most needed first, since the ticks stop where the money does.
    items: tuple[KitItem, ...]

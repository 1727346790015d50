"""Each author's own undo and redo stacks for one character."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

DEPTH = 100


class Step(NamedTuple):
    """What one undo takes back: all that happened between two revisions."""

    since: int
    until: int


@dataclass(frozen=True)
class Stacks:
    undo: tuple[Step, ...] = ()
    redo: tuple[Step, ...] = ()

    @classmethod
    def of(cls, stored: dict[str, Any], author_id: int) -> Self:
        undo, redo = stored.get(str(author_id), ((), ()))
        return cls(tuple(map(Step._make, undo)), tuple(map(Step._make, redo)))

    def stored_in(self, stored: dict[str, Any], author_id: int) -> dict[str, Any]:
        return {**stored, str(author_id): [self.undo, self.redo]}

    def edited(self, revision: int, continues: bool = False) -> Self:
        if continues:
            return type(self)((*self.undo[:-1], Step(self.undo[-1].since, revision)))
        return type(self)((*self.undo[-DEPTH + 1 :], Step(revision - 1, revision)))

    def undone(self) -> Self:
        return replace(self, undo=self.undo[:-1], redo=(*self.redo, self.undo[-1]))

    def redone(self) -> Self:
        return replace(self, undo=(*self.undo, self.redo[-1]), redo=self.redo[:-1])

"""A character in terms that belong to no game, from which another game can build one."""

from typing import NamedTuple


class Summary(NamedTuple):
    system: str


class Conversion(NamedTuple):
    system: str

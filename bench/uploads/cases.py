"""A file to try, and what should become of it."""

from collections.abc import Callable
from typing import NamedTuple

SYSTEM = "espionage"
# With this key, the house rules page reads the file too.
START = f"format: 1\nsystem: {SYSTEM}\nname: Ann\nhouse_rules: {{}}\n"
GIVEN_UP = "takes far"


class Case(NamedTuple):
    label: str
    make: Callable[[], bytes]
    # Words of the refusal. With none, it must be accepted.
    cause: str = ""
    # Whether it is also fine to accept it, as a faster machine might.
    either: bool = False
    # Whether it is meant to run until a limit on time stops it.
    is_long: bool = False

"""Small pieces of English that messages share."""

from collections.abc import Iterable


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def clipped(text: str, length: int = 60) -> str:
    """The start of a user's text, short enough to quote in a message."""
    line = " ".join(text[: length * 2].split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def with_article(noun: str) -> str:
    """Going by its first letter, so only for our own words."""
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"


def did_you_mean(name: str | None) -> str:
    """A sentence to append to a message, or nothing."""
    return f" Did you mean {name}?" if name else ""


def capitalized(text: str) -> str:
    """Unlike str.capitalize, this leaves CIA and DEX alone."""
    return text[:1].upper() + text[1:]

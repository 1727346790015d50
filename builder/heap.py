"""Keeping the C heap small. Only glibc needs this, and elsewhere it does nothing."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_among_threads() -> None:
    """Each thread would hoard a heap of its own, though only one runs Python at a time."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """What a big piece of work has freed would otherwise stay with the process."""
    gc.collect()
    trim()


def trim() -> None:
    """The quick half of that, which does not hold up other threads."""
    if _glibc:
        _glibc.malloc_trim(0)

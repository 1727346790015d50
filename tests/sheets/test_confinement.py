import os
import signal

import pytest

from sheets import confinement
from sheets.confinement import confined
from sheets.portraits import BadPortrait, reencode


class Refusal(Exception):
    pass


def parser(order):
    if order == b"fill the memory":
        return len(bytes(confinement.MAX_MEMORY))
    if order == b"use up the time":
        os.kill(os.getpid(), signal.SIGXCPU)
    if order == b"crash":
        os.abort()
    import resource

    return resource.getrlimit(resource.RLIMIT_CPU)[0]


def test_a_parser_has_a_limit_on_processor_time():
    assert confined(parser, b"", Refusal, "map") == confinement.PROCESSOR_SECONDS


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (b"fill the memory", "This map takes far more memory"),
        (b"use up the time", "This map takes far longer"),
        (b"crash", "This map is damaged"),
    ],
)
def test_whatever_stops_a_parser_becomes_a_refusal(order, cause):
    with pytest.raises(Refusal, match=cause):
        confined(parser, order, Refusal, "map")


def test_a_parser_that_uses_no_processor_time_is_stopped_too(monkeypatch):
    monkeypatch.setattr(confinement, "SECONDS", 0)
    with pytest.raises(Refusal, match="takes far longer"):
        confined(parser, b"", Refusal, "map")


def test_a_picture_is_decoded_under_those_limits(monkeypatch):
    monkeypatch.setattr(confinement, "SECONDS", 0)
    with pytest.raises(BadPortrait, match="takes far longer"):
        reencode(b"GIF89a")

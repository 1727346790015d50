"""A few of the mutants of `make drills ARGS=fuzz`."""

import pytest

from bench.fuzzing.judging import judge
from bench.fuzzing.mutants import KINDS, mutant
from sheets import pdf_attachments

SEEDS = dict.fromkeys(KINDS, 3) | {"structure": 10}


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(pdf_attachments, "attachments", pdf_attachments.extract)
    monkeypatch.setattr("sheets.confinement.confined", lambda parser, picture, *_: parser(picture))


def test_a_mutated_file_is_refused_with_a_message_or_else_works_in_full(game):
    accepted = {judge(mutant(kind, game, seed)) for kind in KINDS for seed in range(SEEDS[kind])}
    assert accepted == {True, False}

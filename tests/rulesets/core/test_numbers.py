from fractions import Fraction

import pytest

from rulesets.core.numbers import price_tag, round_half_down, round_half_up, show


@pytest.mark.parametrize(
    ("amount", "divisor", "up", "down"),
    [(12, 5, 2, 2), (13, 5, 3, 3), (13, 2, 7, 6), (-1, 2, 0, -1), (Fraction(39, 2), 1, 20, 19)],
)
def test_only_an_exact_half_goes_either_way(amount, divisor, up, down):
    assert (round_half_up(amount, divisor), round_half_down(amount, divisor)) == (up, down)


@pytest.mark.parametrize(
    ("amount", "text"),
    [("3", "3"), ("1/2", "½"), ("-5/2", "-2½"), ("12/5", "2.4"), ("3/5", "0.6"), ("7/3", "2 1/3")],
)
def test_fractions_are_written_exactly(amount, text):
    assert show(Fraction(amount)) == text


def test_a_price_says_which_way_the_points_go():
    assert [price_tag(n) for n in (-3, 0, 1, 5)] == ["frees 3", "no cost", "1 pt", "5 pts"]

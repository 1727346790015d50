import pytest

from rulesets.core.edits import step


def test_the_books_sample_agent_comes_to_88_of_88(rick):
    points = rick.evaluation.budgets[0]
    assert (points.spent.number, points.available.number) == (88, 88)
    assert rick.evaluation.legal


def test_the_freelancer_comes_to_93_of_93(ilse):
    points = ilse.evaluation.budgets[0]
    assert (points.spent.number, points.available.number) == (93, 93)
    assert not ilse.evaluation.findings


@pytest.mark.parametrize("name", ["str", "dex", "con", "spd", "stun"])
def test_overspending_on_any_characteristic_has_a_fix(rick, name):
    for by in range(1, 12):
        over = rick.evaluation.after((step(f"characteristics.{name}", by),)).findings[0]
        assert (over.code, bool(over.fixes)) == ("points.over", True), by

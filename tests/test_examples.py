def test_the_books_sample_agent_comes_to_88_of_88(rick):
    points = rick.evaluation.budgets[0]
    assert (points.spent.number, points.available.number) == (88, 88)
    assert rick.evaluation.legal


def test_the_freelancer_comes_to_93_of_93(ilse):
    points = ilse.evaluation.budgets[0]
    assert (points.spent.number, points.available.number) == (93, 93)
    assert not ilse.evaluation.findings

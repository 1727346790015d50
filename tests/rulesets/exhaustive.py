"""Trying every build in a small space, to judge the savings by. It shares nothing with them.

A game's judge gives `evaluate(choices)`, `cost(evaluation)`, `worth(evaluation)`, which is a
dict of figures in which more is better, and `allows(before, after)`.
"""

from functools import cache
from itertools import product
from random import Random


def troubles(evaluation):
    found = (one for one in evaluation.findings if one.severity != "hint")
    return {
        (one.severity, one.code, one.place): one.size
        for one in found
        if one.severity == "error" or not one.code.endswith(".unspent")
    }


def losses(before, after):
    return {key: (n, after.get(key)) for key, n in before.items() if after.get(key, n - 1) < n}


def taken(judge, before, hint):
    """The evaluation after a hint's fix, once all that the hint claims has been checked."""
    (fix,) = hint.fixes
    after = before.after(fix.edit)
    assert (hint.severity, hint.code.partition(".")[0]) == ("hint", "saving")
    assert judge.cost(before) - judge.cost(after) == hint.size == -fix.price > 0, hint
    assert not losses(judge.worth(before), judge.worth(after)), hint
    assert not losses(troubles(after), troubles(before)), hint
    assert judge.allows(before, after), hint
    return after


def after_every_hint(judge, evaluation, chance=None):
    while hints := judge.ruleset.savings(evaluation):
        evaluation = taken(judge, evaluation, chance.choice(hints) if chance else hints[0])
    return evaluation


def trials(judge, slots, count, seed=0):
    """For some sound builds: each, the cheapest that is as good, and where the hints lead.

    The space has a build for each way to take one choice from every slot.
    """
    chance, worth, faults = Random(seed), cache(judge.worth), cache(troubles)
    builds = sorted(filter(None, map(judge.evaluate, product(*slots))), key=judge.cost)
    for start in chance.sample(builds, len(builds)):
        if count and not faults(start):
            count -= 1
            cheapest = next(
                one
                for one in builds
                if judge.allows(start, one)
                and not losses(worth(start), worth(one))
                and not faults(one)
            )
            yield start, cheapest, after_every_hint(judge, start, chance)

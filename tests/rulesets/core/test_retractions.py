from rulesets.core.dice import Occasion, Throw
from rulesets.core.dice_log import DiceLog
from rulesets.core.retractions import retractions


def rads(result):
    throw = Throw(Occasion("finish", "At the end", "finish"), "rads", "rads", 6, {"rads": (4,)})
    throw.die()
    throw.result = result
    return throw


def went_back(old, new):
    log = DiceLog({}).extended(rads(old), 1, lambda sides: 4)
    return retractions(log, [rads(old)], [rads(new)])


def test_another_result_from_the_same_face_is_told():
    told = "At the end: turned “4 rads” into “8 rads”, on the same 4 for rads"
    assert went_back("4 rads", "8 rads") == [told]


def test_a_result_that_now_waits_on_another_die_is_not_told_as_an_empty_one():
    assert went_back("4 rads", "") == []

"""Finishing a character: what the adviser promises in every game."""

from functools import cache
from random import Random

import pytest

from rulesets.core.adviser.brief import IDENTITY, ROLES, Brief
from rulesets.core.adviser.finishing import Consultation, finished
from rulesets.core.adviser.generating import generated
from rulesets.core.adviser.mustering import Muster, mustered
from rulesets.core.changes import diff
from rulesets.core.dice_log import DiceLog
from rulesets.core.editing import Version
from rulesets.core.edits import is_row, put
from rulesets.core.rolling import rolled
from tests.games.characters import blank, broken, some, starters


def dice(seed):
    chance = Random(seed)
    return lambda so_far, occasion: rolled(so_far, occasion, lambda n: chance.randint(1, n))


def new(game):
    return blank(game)["blank"].with_document(blank(game)["blank"].document, DiceLog({}))


def done(proposal):
    return [error.message for error in proposal.errors], proposal.version.evaluation.finished


def through_the_dice(proposal, brief, seed=0):
    """As the site goes on from a preview that stopped for them."""
    return finished(proposal.version, brief, dice(seed)) if proposal.waits_for else proposal


@cache
def by_role(game):
    briefs = {role: Brief(role, seed) for seed, role in enumerate(ROLES)}
    return {r: through_the_dice(finished(new(game), b), b, b.seed) for r, b in briefs.items()}


def lost(before, after, blank_document):
    """The changes that take something away from a player."""

    def loses(change):
        path, was, now = change
        if was in (None, "", [], 0) or blank_document.get(path) == was:
            return False
        # A familiarity that goes has become the full skill.
        if path.endswith(".familiarity"):
            return False
        if isinstance(was, list) and not is_row(was):
            return not all(item in (now or ()) for item in was if item)
        if isinstance(was, int) and isinstance(now, int):
            return now < was
        return True

    return [change for change in diff(before.document, after.document) if loses(change)]


def test_parts_do_not_overlap_and_leave_awards_alone(game):
    parts = game.adviser(new(game).evaluation).parts
    fields = [field for part in parts for field in part.fields]
    assert len(fields) == len(set(fields))
    assert set(fields) <= set(new(game).evaluation.document) - set(game.balances)
    assert {led for part in parts for led in part.leads_to} <= {IDENTITY.id, *(p.id for p in parts)}


def test_each_role_gives_somebody_else_who_is_legal_named_and_has_nothing_left(game):
    for role, proposal in by_role(game).items():
        assert (done(proposal), proposal.waits_for) == (([], True), ""), role
        assert all((proposal.version.profile.name, proposal.version.profile.description)), role
    assert len({repr(one.version.evaluation.build) for one in by_role(game).values()}) == len(ROLES)


def test_the_role_can_be_told_from_most_of_the_results(game):
    told = [game.adviser(one.version.evaluation).suited_role for one in by_role(game).values()]
    assert sum(seen == asked for seen, asked in zip(told, ROLES, strict=True)) >= 5, told


def test_the_parts_are_all_that_it_writes(game):
    for proposal in by_role(game).values():
        every = [part.id for part in Consultation(proposal.version).parts]
        emptied = Consultation(proposal.version, every).kept
        changed = {change.path.partition(".")[0] for change in diff(new(game).document, emptied)}
        assert changed <= {"profile", "dice"}


def test_a_finished_character_is_left_as_it_is(game):
    for label, version in starters(game).items():
        after = finished(version, Brief("medic", 1)).version
        assert after.evaluation.build == version.evaluation.build, label
        assert after.profile.name == version.profile.name


def test_a_character_without_one_part_is_finished_around_the_rest(game):
    (whole,) = some(starters(game), 1).values()
    for part in Consultation(whole).adviser.parts:
        consulted = Consultation(whole, Consultation(whole).with_followers(part.id))
        brief = Brief(consulted.adviser.suited_role or "face", 2)
        proposal = through_the_dice(consulted.draw(brief), brief)
        assert done(proposal) == ([], True), part.id
        kept = whole.with_document(consulted.kept)
        assert lost(kept, proposal.version, consulted.blank) == [], part.id


def test_nothing_is_taken_from_a_character_however_broken(game):
    for seed, (label, version) in enumerate(some(broken(game), 12).items()):
        after = finished(version, Brief([*ROLES][seed % 7], seed), dice(seed)).version
        assert lost(version, after, new(game).document) == [], label
        assert after.evaluation.legal or not version.evaluation.legal, label


def test_a_locked_part_stays_even_if_it_is_empty(game):
    consulted = Consultation(new(game))
    for part in consulted.parts:
        after = finished(new(game), Brief("driver", 3, locked=frozenset({part.id})), dice(3))
        assert not consulted.differs(part, after.version.document, new(game).document), part.id


def test_rerolling_a_part_changes_it_and_keeps_what_does_not_follow_from_it(game):
    shown = by_role(game)["infiltrator"].version
    for part in Consultation(shown).parts:
        redrawn = Consultation(shown).with_followers(part.id)
        consulted = Consultation(shown, redrawn)
        locked = frozenset(other.id for other in consulted.parts) - redrawn
        briefs = (Brief("infiltrator", seed, locked=locked) for seed in range(20, 26))
        for brief in briefs:
            rerolled = through_the_dice(consulted.reroll(part.id, brief, shown.document), brief)
            document = rerolled.version.document
            changed = {
                p.id for p in consulted.parts if consulted.differs(p, document, shown.document)
            }
            assert (changed - redrawn, rerolled.errors) == (set(), []), part.id
            if (
                rerolled.version.blocks() != shown.blocks()
                or rerolled.version.profile != shown.profile
            ):
                break
        else:
            pytest.fail(f"Rerolling {part.id} always gives the same.")


def test_the_name_that_a_player_gave_is_the_one_in_the_description(game):
    named = new(game).after((put("profile.name", "Zoë Quill"),), 2)
    brief = Brief("face", 5)
    drawn = by_role(game)["face"].version.profile
    profile = through_the_dice(finished(named, brief), brief).version.profile
    assert profile.name == "Zoë Quill"
    assert ("Quill" in profile.description) == (drawn.name.split()[-1] in drawn.description)


def test_a_preview_rolls_nothing_and_cannot_see_dice_that_fell_before(game):
    brief = Brief("shooter", 4, likes_dice=True)
    log = finished(new(game), brief, dice(4)).version.evaluation.log
    fresh = finished(new(game), brief)
    again = finished(new(game).with_document(new(game).document, log), brief)
    assert (fresh.version.document, fresh.waits_for) == (again.version.document, again.waits_for)
    assert fresh.version.evaluation.log == DiceLog({})
    assert bool(fresh.waits_for) == bool(log.rolled)


def test_no_choice_is_changed_once_dice_have_fallen_on_it(game):
    seen, roll = [], dice(6)

    def watched(so_far, occasion):
        assert so_far.bars_to_rolling(occasion) == []
        seen.append(roll(so_far, occasion))
        return seen[-1]

    after = finished(new(game), Brief("medic", 6, likes_dice=True), watched).version.evaluation
    assert [told for earlier in seen for told in after.retractions(earlier)] == []
    assert all(after.log.vouches_for(throw) for throw in after.throws)


def test_every_power_is_legal_and_spent(game):
    powers = game.adviser(new(game).evaluation).powers
    builds = []
    for power in powers:
        version = Version.of(game, generated(game, Brief("shooter", 7), None, power))
        assert (version.evaluation.legal, version.evaluation.finished) == (True, True), power.id
        builds.append(repr(version.evaluation.build))
    assert powers[0].id == "new"
    assert len(set(builds)) == len(powers)


def test_a_party_of_six_is_distinct_legal_and_the_same_for_the_same_seed(game):
    party = mustered(game, Muster(1))
    assert len({recruit.role for recruit in party}) == 6
    assert len({recruit.character.profile.name for recruit in party}) == 6
    assert all(one.version.legal and one.version.evaluation.finished for one in party)
    assert len({recruit.character.profile.code_name for recruit in party}) == 6
    assert len({one.character.profile.description.split(". ")[-1] for one in party}) == 6
    again = mustered(game, Muster(1, count=2))
    assert [one.character for one in again] == [one.character for one in party[:2]]


def test_a_name_of_no_known_gender_is_given_in_full_only_once(game):
    named = new(game).after((put("profile.name", "Xq Quill"),), 2)
    brief = Brief("face", 5)
    description = through_the_dice(finished(named, brief), brief).version.profile.description
    assert description.count("Xq Quill") <= 1


def test_a_locked_identity_keeps_the_nationality_that_it_was_drawn_for(game):
    consulted = Consultation(new(game))
    shown = consulted.draw(Brief("face", 1, "French")).version.document
    for seed in range(2, 5):
        other = consulted.draw(Brief("face", seed, locked=frozenset({IDENTITY.id})), shown)
        assert other.version.profile.name == shown["profile"]["name"] != ""
        assert other.version.document.get("nationality") == shown.get("nationality")


def test_the_adviser_leaves_no_saving_in_what_it_bought_itself(game):
    strongest = game.adviser(new(game).evaluation).powers[-1]
    for seed, role in enumerate(("face", "medic", "analyst") if game.has_savings else ()):
        version = Version.of(game, generated(game, Brief(role, seed), None, strongest))
        assert [hint.message for hint in game.savings(version.evaluation)] == []

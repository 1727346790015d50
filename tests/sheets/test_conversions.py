"""Whole characters, brought across from each game that travels."""

import pytest

from rulesets.core.character import MAX_NOTES, MAX_ROWS
from rulesets.games import ruleset_for
from rulesets.spycraft import summary as spycraft
from rulesets.twilight2000 import summary as twilight2000
from sheets.character_files import from_data, read, read_path, to_data, to_yaml
from sheets.conversions import bring_across, origins, summary_of
from tests.games.characters import everyone, file_of
from tests.support import EXAMPLES

ESPIONAGE = ruleset_for("espionage")


def example(name, **changes):
    return from_data(to_data(read_path(EXAMPLES / f"{name}.yaml")) | changes)


def across(name, **changes):
    """As it is read back from its file."""
    return read(to_yaml(bring_across(example(name, **changes), ESPIONAGE).file).encode())


def primaries(file):
    names = ("str", "dex", "con", "body", "int", "ego", "pre", "com")
    return [file.evaluation.score(name) for name in names]


def skills(file):
    return {line.label: line.effect for line in file.evaluation.skills}


def test_a_spycraft_wheelman_keeps_her_scores_her_trade_and_her_past():
    noor = across("noor-haddad")
    assert primaries(noor) == [12, 15, 14, 12, 13, 8, 10, 10]
    assert noor.character.build.native_language == "Arabic"
    assert skills(noor).items() >= {
        ("Combat Vehicle Operation", "12-"),
        ("Transport: all air vehicles", ""),
        ("Mechanic", "12-"),
        ("Cryptography", "8-"),
        ("Weapon Familiarity: all firearms", ""),
        ("Language: English", "complete"),
    }
    profile = noor.character.profile
    assert (profile.name, profile.code_name) == ("Noor Haddad", "Apex")
    for kept in ("Wheelman", "The Home Office", "Instant Hotwire", "Sports car", "Driver, 4 ranks"):
        assert kept in profile.notes


def test_a_soldiers_attributes_go_by_the_formula_for_two_dice():
    # STR 8, AGL 5, CON 7, INT 6, EDU 4 and CHR 3 at the end of his life path.
    dale = across("dale-kowalski")
    assert primaries(dale) == [15, 11, 14, 12, 11, 11, 8, 8]
    for kept in ("Term 4: Army, Ranger", "Contact: ", "Rank: ", "→ Knowledge: Autogun"):
        assert kept in dale.character.profile.notes


def test_gear_comes_as_play_has_left_it_with_what_stayed_at_home():
    play = {"left_behind": ["Knife"], "gear_lost": ["Motorcycle helmet"], "gear_gained": ["Map"]}
    names = {row.name for row in across("noor-haddad", **play).character.build.gear}
    assert names == {"Colt Python", "Walkie Talkie", "Map", "Knife"}


def test_every_skill_of_both_games_has_been_given_its_activities():
    agent, soldier = (example(name).evaluation for name in ("noor-haddad", "dale-kowalski"))
    assert set(spycraft.SKILLS) == {entry.id for entry in agent.book.skills}
    assert set(spycraft.FEATS) <= {entry.id for entry in agent.book.feats}
    lines = (one for one in soldier.book.by_name.values() if not one.choices)
    assert set(twilight2000.SKILLS) == {one.id for one in lines if one.family != "Language"}


@pytest.mark.parametrize("game", origins(), ids=lambda game: game.system)
def test_any_character_arrives_legal_with_nothing_dropped(game):
    for label, version in everyone(game).items():
        original = file_of(version)
        made, sheet = bring_across(original, ESPIONAGE).file, version.play.sheet
        assert made.version.legal, label
        assert len(made.character.build.gear) >= len(sheet.belongings), label
        names = [one.name.partition(" (")[0] for one in (*sheet.skills, *sheet.languages)]
        names += [text for _, text in summary_of(original).facts]
        assert [name for name in names if name not in made.character.profile.notes] == [], label


def test_the_players_notes_are_never_cut_for_the_table():
    for room in (0, 200):
        notes = "n" * (MAX_NOTES - room)
        after = across("noor-haddad", notes=notes).character.profile.notes
        assert after.startswith(notes)
        assert ("no room for the rest" in after) == bool(room)


def test_more_skills_than_a_list_holds_are_left_in_the_notes():
    topics = [{"name": "Knowledge", "subject": f"Topic {n}", "ranks": 1} for n in range(MAX_ROWS)]
    made = bring_across(example("noor-haddad", skills=topics), ESPIONAGE).file.character
    assert len(made.build.skills) == MAX_ROWS
    assert "since a list holds only 1,000" in made.profile.notes


def test_later_levels_count_where_they_are_allowed_and_are_written_down_where_not():
    advances = [{"name": "Wheelman", "skills": ["Mechanics +1"]}] * 2
    allowed = across("noor-haddad", advances=advances, house_rules={"levels": True})
    assert skills(allowed)["Mechanic"] == "13-"
    barred = across("noor-haddad", advances=advances)
    assert skills(barred)["Mechanic"] == "12-"
    assert "Level 3: Wheelman, Mechanics +1" in barred.character.profile.notes

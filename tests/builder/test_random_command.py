import re
from dataclasses import replace
from pathlib import Path

import pytest

from builder.cli import main
from rulesets.core.character import Profile
from rulesets.games import SYSTEMS, ruleset_for
from sheets.character_files import read_path


@pytest.fixture
def dossier(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def generated(dossier, tmp_path):
    def run(folder, *options):
        status, _, errors = dossier("random", "espionage", "--out", tmp_path / folder, *options)
        assert status == 0, errors
        return contents(tmp_path / folder)

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_writes_distinct_legal_files_and_lists_them(dossier, tmp_path, system):
    folder = tmp_path / "new" / "folder"
    status, listed, errors = dossier("random", system, "--seed", 1, "--count", 4, "--out", folder)
    assert (status, errors) == (0, "")
    assert listed.splitlines() == [str(path) for path in sorted(folder.glob("*.yaml"))]
    assert len(set(contents(folder).values())) == 4
    assert dossier("validate", *listed.splitlines())[0] == 0


def test_the_same_seed_gives_the_same_files_and_a_larger_count_only_adds(generated):
    two = generated("two", "--seed", 5, "--count", 2)
    assert generated("again", "--seed", 5, "--count", 2) == two
    assert list(generated("four", "--seed", 5, "--count", 4).items())[:2] == list(two.items())


def test_neighboring_and_opposite_seeds_share_no_character(generated):
    runs = [generated(f"seed{seed}", "--seed", seed, "--count", 3) for seed in (1, 2, -1)]
    assert len({content for run in runs for content in run.values()}) == 9


def test_one_character_is_the_default_and_is_the_one_that_the_site_gives(generated, tmp_path):
    (name,) = generated("one", "--seed", 9)
    written = read_path(tmp_path / "one" / name).character
    assert replace(written, play=None) == ruleset_for("espionage").generate(9)


def test_with_no_seed_it_says_which_it_picked(dossier, generated, tmp_path):
    status, _, said = dossier("random", "espionage", "--out", tmp_path / "picked")
    assert status == 0
    seed = re.search(r"--seed (\d+)", said)[1]
    assert generated("again", "--seed", seed) == contents(tmp_path / "picked")


def test_running_again_into_the_same_folder_is_harmless(generated):
    first = generated("party", "--seed", 3, "--count", 2)
    assert generated("party", "--seed", 3, "--count", 2) == first


def test_an_edited_file_is_never_replaced_and_nothing_else_is_written(dossier, generated, tmp_path):
    first, second = generated("party", "--seed", 3, "--count", 2)
    folder = tmp_path / "party"
    (folder / first).unlink()
    (folder / second).write_text("my changes")
    status, _, errors = dossier("random", "espionage", "--seed", 3, "--count", 3, "--out", folder)
    assert status == 2
    assert f"{second} exists and differs" in errors
    assert contents(folder) == {second: b"my changes"}


def test_any_name_makes_a_safe_file_name_and_repeats_are_passed_over(generated, monkeypatch):
    ruleset = ruleset_for("espionage")
    names = iter(["../Zoë O'Neil", "../Zoë O'Neil", "../zoë o'neil", "Жанна"])
    people = (replace(ruleset.blank(), profile=Profile(name=name)) for name in names)
    monkeypatch.setattr("builder.commands.random.generated", lambda *_: next(people))
    assert list(generated("odd", "--seed", 1, "--count", 3)) == [
        "001-zoe-o-neil.yaml",
        "002-zoe-o-neil.yaml",
        "003-character.yaml",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "invalid choice: 'chess'"),
        (["espionage", "--count", "0"], "from 1 to 10000"),
        (["espionage", "--count", "-3"], "from 1 to 10000"),
        (["espionage", "--count", "10001"], "from 1 to 10000"),
        (["espionage", "--count", "many"], "from 1 to 10000"),
        (["espionage", "--seed", "1.5"], "--seed"),
    ],
)
def test_a_bad_argument_is_refused_before_anything_is_made(dossier, tmp_path, arguments, cause):
    status, _, errors = dossier("random", *arguments, "--out", tmp_path / "out")
    assert status == 2
    assert cause in errors
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_a_file_in_the_way_of_the_folder_is_named(dossier, tmp_path, folder):
    (tmp_path / "file").touch()
    status, _, errors = dossier("random", "espionage", "--seed", 1, "--out", tmp_path / folder)
    assert status == 2
    assert f"cannot write to {tmp_path / folder}" in errors


def test_a_folder_that_cannot_be_written_is_refused(dossier, tmp_path, monkeypatch):
    # Permission bits would not stop a test that runs as root.
    real_open = Path.open

    def read_only(path, mode="r", *arguments, **options):
        if "r" not in mode:
            raise PermissionError(13, "Permission denied", str(path))
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", read_only)
    status, _, errors = dossier("random", "espionage", "--seed", 1, "--out", tmp_path)
    assert status == 2
    assert "Permission denied" in errors


def test_a_team_is_six_who_can_be_stronger_and_of_one_nation(dossier, tmp_path):
    asked = ("--team", "party", "--power", "Elite", "--nationality", " polish", "--seed", 2)
    assert dossier("random", "topsecret", *asked, "--out", tmp_path)[0] == 0
    team = [read_path(path) for path in tmp_path.iterdir()]
    found = [(one.character.build.nationality, one.version.legal) for one in team]
    assert found == [("Polish", True)] * 6
    assert all(one.character.build.experience for one in team)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (("--power", "godlike"), "--power must be new, seasoned or elite, not “godlike”."),
        (("--nationality", "Martian"), "not “Martian”."),
        (("--team", "party", "--count", 15), "a team has at most 14 characters."),
        (("--team", "party", "--role", "face"), "not allowed with"),
    ],
)
def test_a_brief_that_cannot_be_met_is_refused_before_the_folder_is_made(
    dossier, tmp_path, asked, cause
):
    status, _, errors = dossier("random", "espionage", *asked, "--out", tmp_path / "new")
    assert (status, cause in errors, (tmp_path / "new").exists()) == (2, True, False)

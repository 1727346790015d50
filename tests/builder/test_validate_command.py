import json
import os
import subprocess
import sys

import pytest

from builder.cli import main
from tests.support import EXAMPLES, ROOT

RICK, ILSE = (str(EXAMPLES / name) for name in ("rick-striker.yaml", "ilse-varga.yaml"))
START = "format: 1\nsystem: espionage\nname: Жанна\n"
PROMISED_VALUES = [
    *("str", "dex", "con", "body", "int", "ego", "pre", "com"),
    *("pd", "ed", "spd", "rec", "end", "stun", "cv"),
    *("points.characteristics", "points.skills", "points.spent"),
    *("points.disadvantages", "points.budget"),
]


@pytest.fixture
def validate(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["validate", *map(str, arguments)])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def file_with(tmp_path):
    def write(text, name="agent.yaml"):
        (tmp_path / name).write_text(START + text, "utf-8")
        return tmp_path / name

    return write


def test_legal_files_exit_0_with_a_verdict_each(validate):
    status, out, err = validate(RICK, ILSE)
    assert (status, err) == (0, "")
    assert f"{RICK}: Rick Striker is legal; 88 of 88 points" in out
    assert f"{ILSE}: Ilse Varga is legal; 93 of 93 points" in out


def test_unspent_points_are_only_a_warning(validate, file_with):
    status, out, _ = validate(file_with(""), "--json")
    assert status == 0
    assert "warning" in [finding["severity"] for finding in json.loads(out)["findings"]]


def test_a_broken_rule_exits_1_and_is_explained(validate, file_with):
    status, out, err = validate(file_with("skills: [Stelth]"), RICK)
    assert (status, err) == (1, "")
    assert "Жанна is not legal" in out
    assert "Did you mean Stealth? [skill.unknown]" in out


def test_an_unreadable_file_exits_2_and_the_others_are_still_checked(validate, file_with):
    unreadable, illegal = file_with("skils: []\nnotes: []", "a.yaml"), file_with("skills: [Stelth]")
    status, out, err = validate(RICK, unreadable, "--json", illegal)
    assert status == 2
    results = [json.loads(line) for line in out.splitlines()]
    assert [(r["file"], r["legal"]) for r in results] == [(RICK, True), (str(illegal), False)]
    assert [line.split(",")[0] for line in err.splitlines()] == [
        f"{unreadable}: Line 4",
        f"{unreadable}: Line 5",
    ]


@pytest.mark.parametrize(("name", "cause"), [("gone.yaml", "no such file"), ("", "is a folder")])
def test_a_path_that_is_not_a_file_exits_2(validate, tmp_path, name, cause):
    status, out, err = validate(tmp_path / name)
    assert (status, out) == (2, "")
    assert cause in err


def test_the_json_result_has_the_promised_shape(validate):
    result = json.loads(validate("--json", RICK)[1])
    findings, values = result.pop("findings"), result.pop("values")
    assert result == {"file": RICK, "system": "espionage", "name": "Rick Striker", "legal": True}
    assert [(f["code"], f["severity"]) for f in findings] == [
        ("package.extra", "warning"),
        ("saving.scholar", "hint"),
    ]
    assert findings[0]["message"]
    assert all(type(values[key]) is int for key in PROMISED_VALUES)
    assert all(isinstance(value, int | float | str) for value in values.values())
    assert (values["str"], values["points.spent"]) == (13, 88)


def test_validating_needs_neither_django_nor_a_data_folder(tmp_path):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", str(ROOT / "manage.py"), "validate", RICK],
        env=os.environ | {"DOSSIER_DATA": str(tmp_path / "data")},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "pydantic" in imported
    assert not imported & {"django", "PIL", "weasyprint"}
    assert not list(tmp_path.iterdir())

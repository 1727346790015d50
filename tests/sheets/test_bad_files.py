import copy
import json
import random

import pytest

from rulesets.core.character import MAX_LINE, MAX_NOTES, MAX_ROWS
from sheets import plain_data
from sheets.character_files import MOST_PROBLEMS, from_data, read, to_data, to_json, to_yaml
from sheets.plain_data import Unreadable
from sheets.results import result
from tests.support import EXAMPLES

START = "format: 1\nsystem: espionage\nname: Nadia\n"
JSON_START = '{"format": 1,\n"system": "espionage",\n"name": "Nadia",\n'


def refusal(content):
    with pytest.raises(Unreadable) as refused:
        read(content if isinstance(content, bytes) else content.encode())
    return str(refused.value)


def check(content, place, cause):
    message = refusal(content)
    assert message.startswith(f"{place}: ")
    assert cause in message
    assert "\n" not in message


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("skils: []", "Line 4, skils", "Did you mean “skills”?"),
        ("skils:", "Line 4, skils", "not a known key"),
        ("approved: true", "Line 4, approved", "Use name, code_name"),
        ("characteristics: {STRR: }", "Line 4, characteristics, STRR", "mean “str”?"),
        ("characteristics: {Strenth: 13}", "Line 4, characteristics, Strenth", "mean “str”?"),
        (
            "characteristics: {Energy Def: 3}",
            "Line 4, characteristics, Energy Def",
            "mean “ed”?",
        ),
        ("skills:\n- {name: Luck, level: 1}", "Line 5, skills, entry 1, level", "mean “levels”?"),
        (
            "packages:\n- {name: Basic, x: 1}",
            "Line 5, packages, entry 1, x",
            "Use name, rival or transfer.",
        ),
        ("gear:\n- {name: Pen, row: r1a0}", "Line 5, gear, entry 1, row", "not a known key"),
    ],
)
def test_an_unknown_key_is_refused_at_every_level(text, place, cause):
    check(START + text, place, cause)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("skills: Stealth", "Line 4, skills", "expected a list, but found “Stealth”. Put it in"),
        ("notes: [a]", "Line 4, notes", "expected text, but found a list"),
        ("experience: lots", "Line 4, experience", "expected a whole number"),
        ("experience: 1.5", "Line 4, experience", "expected a whole number"),
        ("experience: true", "Line 4, experience", "expected a whole number"),
        ("experience: 1e9", "Line 4, experience", "plain digits"),
        ("experience: 1.000", "Line 4, experience", "can be read in two ways"),
        ("skills:\n- [a]", "Line 5, skills, entry 1", "expected one entry"),
        ("skills:\n- {subject: a}", "Line 5, skills, entry 1, name", "required"),
        ("skills:\n- Luck: 2", "Line 5, skills, entry 1", "{name: Luck, KEY: VALUE}"),
        ("skills:\n- Bribery: familiarity", "Line 5, skills, entry 1", "{name: Bribery,"),
        ("disadvantages:\n- Age: 60+", "Line 5, disadvantages, entry 1", "{name: Age,"),
        ("gear:\n- Pen: blue", "Line 5, gear, entry 1", "{name: Pen,"),
        ("gear:\n- name: a\n  options: b, c", "Line 6, gear, entry 1, options", "brackets"),
        ("Gear:\n-\n- name: a\n  Custom: eh", "Line 7, Gear, entry 2, Custom", "true or false"),
        ("portrait: me.jpg", "Line 4, portrait", "Expected a picture"),
        ("portrait: []", "Line 4, portrait", "Expected a picture"),
        ("portrait: data:image/png;base64,aGk=", "Line 4, portrait", "not a whole JPEG"),
    ],
)
def test_a_wrong_value_is_named_at_the_place_where_it_was_typed(text, place, cause):
    check(START + text, place, cause)


def places_in(node, at=()):
    parts = node.items() if isinstance(node, dict) else enumerate(node)
    for step, part in parts:
        yield (*at, step)
        if isinstance(part, dict | list):
            yield from places_in(part, (*at, step))


def test_nested_lists_are_refused_in_every_field_and_the_field_is_named():
    data = {
        **{"format": 1, "system": "espionage", "experience": 1, "characteristics": {"STR": 9}},
        **dict.fromkeys(["name", "code_name", "cover", "player", "description", "notes"], "a"),
        "native_language": "a",
        "packages": [{"name": "a", "rival": "a"}],
        "skills": [{"name": "a", "subject": "a", "levels": 1, "familiarity": True, "hard": True}],
        "disadvantages": [{"name": "a", "subject": "a", "options": ["a"], "levels": 1}],
        "gear": [
            {"name": "a", "kept": "a", "notes": "a", "options": ["a"], "custom": True}
            | dict.fromkeys(["quantity", "levels", "smaller", "size"], 1)
        ],
    }
    for place in places_in(data):
        spoiled = parent = copy.deepcopy(data)
        for step in place[:-1]:
            parent = parent[step]
        parent[place[-1]] = [["a"]]
        named = ", ".join("entry 1" if step == 0 else step for step in place)
        with pytest.raises(Unreadable, match=f"^{named}.*: expected .*, but found a list"):
            from_data(spoiled)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("gear:\n\t- Pen", 5, "indented with a tab"),
        ("notes: !%ed%a0%80 a", 4, "not valid Unicode"),
        ("gear:\n-Pen\n-Map", 5, "space after the hyphen"),
        ("cover:Baker\nnotes: a", 4, "space after the colon"),
        ("notes: Wanted: alive", 4, "stray colon"),
        ("notes: “Wanted: alive”", 4, "curly quotes"),
        ("notes: 'it's'", 4, "apostrophe"),
        ('notes: "open\ncover: a', 4, "never closed"),
        ('notes: "C:\\users"', 4, "backslash"),
        ("notes: @home", 4, "must be in quotes"),
        ("gear: [Pen\nnotes: a", 4, "“]” is missing"),
        ("gear:\n  - {name: Pen}\n - Map", 6, "out of line"),
        ("notes: a\x07", 4, "control character U+0007"),
        ("Name: Olga", 4, "already given on line 3"),
        ("characteristics:\n  STR: 9\n  str: 9", 6, "already given on line 5"),
        ("---\nname: Olga", 4, "second document"),
        ("notes: *bold", 4, "refers to nothing"),
        ("gear: &a [*a]", 4, "refers to nothing"),
        ("gear: [{<<: Pen}]", 4, "“<<”"),
        ("notes: !!python/name:os.getcwd", 4, "YAML tag"),
        ("? [a]\n: b", 4, "key must be plain text"),
    ],
)
def test_broken_yaml_is_refused_with_its_line_and_cause(text, line, cause):
    check(START + text, f"Line {line}", cause)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("cover: 🕵 Жанна\r\nnotes: Agent #7", 5, "“#7” would be lost"),
        ("notes: !urgent call home", 4, "“!urgent” is read as a YAML tag"),
        ("cover: &Co clerk", 4, "“&Co” would be lost"),
        ("characteristics: {STR 13}", 4, "“STR 13” has no value"),
        ("characteristics: {STR:13}", 4, "colon and a space"),
        ("skills: [{name: Bribery, familiarity}]", 4, "“familiarity” has no value"),
        ("skills: [{name: Knowledge, subject: Arms, drugs}]", 4, "comma in quotes"),
        ("gear:\n  - Pen\n    - Map", 6, "indented too far"),
    ],
)
def test_valid_yaml_that_would_lose_what_was_typed_is_refused(text, line, cause):
    check(START + text, f"Line {line}", cause)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("}", "Line 3", "remove the comma"),
        ('"notes": "a"\n"cover": "b"}', "Line 5", "expected a comma"),
        ('"notes" "a"}', "Line 4", "expected a colon"),
        ("notes: 1}", "Line 4", "key in double quotes"),
        ('"notes": “a”}', "Line 4", "curly quotes"),
        ('"notes": "a\nb"}', "Line 4", "line break"),
        ('"notes": "C:\\x"}', "Line 4", "backslash"),
        ('// mine\n"notes": "a"}', "Line 4", "remove the comment"),
        ('"experience": NaN}', "Line 4", "expected a number"),
        ('"gear": ["Pen"', "Line 4", "the file ends"),
        ('"gear": []}\n{}', "Line 5", "expected the end of the file"),
        ('"NAME": "Olga"}', "Line 4", "already given on line 3"),
        ('"gear": [\n{"name": "a",\n"x": 1}]}', "Line 6, gear, entry 1, x", "not a known key"),
        ('"notes": "\\ud800"}', "Line 4, notes", "not valid Unicode"),
    ],
)
def test_broken_json_is_refused_with_its_line_and_cause(text, place, cause):
    check(JSON_START + text, place, cause)


def test_a_message_never_repeats_a_control_character_or_half_a_letter():
    assert refusal(JSON_START + '"\\ud800\\u001b[2J": 1}').isprintable()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        ("# nothing yet\n", "is empty"),
        ("Dear diary", "not a set of “key: value” pairs"),
        ("- a list", "not a set of “key: value” pairs"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (b"%PDF-1.7", "This is a PDF"),
        (b"{\\rtf1 format: 1}", "rich text"),
        ((START + "notes: Жанна").encode("cp1251"), "Line 4: a letter here"),
        ((START + "notes: Zoë\n").encode() + b"cover: caf\xe9", "Line 5: a letter here"),
        ("name: Nadia", "format: this is missing"),
        ("format: 2\nfuture: 1", "Line 1, format: “2” is newer"),
        ("format: one", "Line 1, format: expected 1"),
        ("format: 1", "system: this is missing"),
        ("format: 1\nsystem: espionnage", "Did you mean espionage?"),
        ("format: 1\nsystem: espionage", "name: this is required"),
    ],
)
def test_a_file_that_is_not_a_character_says_why(content, cause):
    assert cause in refusal(content)


def alias_bomb():
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
    return "a0: &a0 [x]\n" + "\n".join(levels)


def alias_tower():
    return "a0: &a0 [x]\n" + "\n".join(f"a{n}: &a{n} [[*a{n - 1}]]" for n in range(1, 30))


TOO_MUCH = {
    "a line": (lambda: "cover: " + "x" * (MAX_LINE + 1), "201 characters. The limit is 200"),
    "notes": (lambda: "notes: " + "x" * (MAX_NOTES + 1), "The limit is 100,000"),
    "a list": (lambda: "gear:\n" + "- Pen\n" * (MAX_ROWS + 1), "The limit is 1,000 entries"),
    "a score": (lambda: "characteristics: {STR: 251}", "too large. The limit is 250"),
    "a number": (lambda: "experience: " + "9" * 5000, "far too large"),
    "nesting": (lambda: "gear: " + "[" * 100_000, "nested too deeply"),
    "nesting by aliases": (alias_tower, "nested too deeply"),
    "values": (lambda: "gear: [" + "a," * plain_data.MAX_VALUES + "]", "too many values"),
    "values by aliases": (alias_bomb, "too many values"),
    "text by aliases": (lambda: f"a: &a {'x' * 10**5}\nb: [{'*a, ' * 150}]", "too much text"),
    "aliases": (lambda: "gear: [&a Pen" + ", *a" * 201 + "]", "too many aliases"),
    "tags": (lambda: "...\n%TAG !a! b\n", "Line 5: custom YAML tags are not read"),
    "bytes": (lambda: " " * plain_data.MAX_BYTES, "The file is too large"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_a_file_past_a_limit_is_told_the_limit(what):
    text, cause = TOO_MUCH[what]
    assert cause in refusal(START + text())


def test_json_and_data_in_memory_are_held_to_the_same_limits():
    assert "nested too deeply" in refusal(JSON_START + '"gear": ' + "[" * 100_000)
    assert "too many values" in refusal(JSON_START + '"gear": [' + "0," * 100_000)
    with pytest.raises(Unreadable, match="too many values"):
        from_data({"gear": [0] * 100_000})


def test_several_problems_are_listed_in_the_order_of_the_file():
    lines = refusal(START + "experience: x\nnotes: [a]\nskils: []").splitlines()
    assert [line.split(",")[0] for line in lines] == ["Line 4", "Line 5", "Line 6"]


def test_a_flood_of_problems_is_cut_short():
    lines = refusal(START + "gear:\n" + "- {name: Pen, colour: red}\n" * 500).splitlines()
    assert len(lines) == MOST_PROBLEMS + 1
    assert "more problems" in lines[-1]


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_damaged_file_is_refused_or_else_read_and_exported_whole(form, rick):
    original = (EXAMPLES / "rick-striker.yaml").read_text() if form == "yaml" else to_json(rick)
    slips = [*"{}[]:,-#&*!|>'\"\t\n \\?%0é“", ": ", "- ", "null", "<<: ", ""]
    dice = random.Random(1)
    readable = 0
    for _ in range(300):
        at = dice.randrange(len(original))
        text = original[:at] + dice.choice(slips) + original[at + dice.randrange(3) :]
        try:
            file = read(text.encode())
        except Unreadable:
            continue
        readable += 1
        assert json.loads(json.dumps(result(file)))["system"] == "espionage"
        assert to_data(read(to_yaml(file).encode())) == to_data(file)
    assert 0 < readable < 300

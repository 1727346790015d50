import io
import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rulesets.core.character import MAX_NOTES, MAX_ROWS, Profile
from rulesets.espionage.build import Build
from sheets import plain_data, portraits
from sheets.character_files import from_data, read, read_path, to_data, to_json, to_yaml
from tests.support import EXAMPLES, ROOT

START = "format: 1\nsystem: espionage\nname: Nadia\n"
EXAMPLE_FILES = ["rick-striker.yaml", "ilse-varga.yaml"]
both_exports = pytest.mark.parametrize("export", [to_yaml, to_json])


def fields_of(text):
    data = to_data(read((START + text).encode()))
    return {key: value for key, value in data.items() if key not in ("format", "system", "name")}


def agent(**fields):
    return from_data({"format": 1, "system": "espionage", "name": "Nadia", **fields})


def as_json(text, **options):
    return json.dumps(yaml.safe_load(text), **options)


SAVED_FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "document markers": lambda text: f"---\n{text}...\n---\n".encode(),
    "stray spaces": lambda text: text.replace(": ", " :   ").replace("\n", "  \n").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "a forum's code fence": lambda text: f"```yaml\n{text}```\n".encode(),
    "comments": lambda text: text.replace("\n", " # checked\n").encode(),
    "capital keys": lambda text: re.sub(r"\w+:", lambda key: key[0].upper(), text).encode(),
    "small names": lambda text: re.sub(
        r"(- |\{name: )[\w ]+", lambda n: n[0].lower(), text
    ).encode(),
    "quoted numbers": lambda text: re.sub(r": (\d+)", r': "\1"', text).encode(),
    "curly quotes": lambda text: re.sub(r"(name|subject): ([\w ]+)", r"\1: “\2”", text).encode(),
    "empty values": lambda text: f"{text}cover:\nplayer: ~\nportrait: ''\n".encode(),
    "block style": lambda text: yaml.safe_dump(yaml.safe_load(text)).encode(),
    "YAML in braces": lambda text: yaml.dump(
        yaml.safe_load(text), default_flow_style=True
    ).encode(),
    "JSON": lambda text: as_json(text).encode(),
    "JSON with tabs in UTF-16": lambda text: as_json(text, indent="\t").encode("utf-16"),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
@pytest.mark.parametrize("example", EXAMPLE_FILES)
def test_a_file_reads_the_same_however_it_was_saved(example, form):
    saved = SAVED_FORMS[form]((EXAMPLES / example).read_text("utf-8"))
    assert to_data(read(saved)) == to_data(read_path(EXAMPLES / example))


def test_windows_1252_keeps_its_accents_and_dashes():
    file = read(f"{START}notes: Zoë’s café – Köln\n".encode("cp1252"))
    assert file.character.profile.notes == "Zoë’s café – Köln"


@pytest.mark.parametrize("key", ["code_name", "Code Name", "code-name", "codeName", "CODENAME"])
def test_a_key_may_be_spelled_with_any_case_and_spacing(key):
    assert fields_of(f"{key}: Wren") == {"code_name": "Wren"}


@pytest.mark.parametrize(
    "text", ["No", "007", "1e9", "1.10", "true", "1983-05-01", "12:30", "Null"]
)
def test_text_that_looks_like_something_else_stays_text(text):
    assert fields_of(f"cover: {text}") == {"cover": text}


@pytest.mark.parametrize(
    ("typed", "number"),
    [("+2", 2), ("13.0", 13), ("1_0", 10), ("013", 13), ("' 7 '", 7), ("−3", -3), ("–3", -3)],
)
def test_a_whole_number_may_be_written_in_any_clear_way(typed, number):
    assert fields_of(f"characteristics: {{COM: {typed}}}") == {"characteristics": {"COM": number}}


@pytest.mark.parametrize(
    "text",
    [
        "skills:",
        "skills: ''",
        "skills:\n-\n-",
        "experience: NULL",
        "experience: ''",
        "characteristics: {STR: , DEX: }",
    ],
)
def test_an_empty_value_takes_its_default(text):
    assert fields_of(text) == {}


@pytest.mark.parametrize(
    "entry",
    [
        "Knowledge: CIA\n  levels: 1",
        "{knowledge: CIA, levels: 1}",
        "{name: 'Knowledge: CIA', levels: 1}",
        "Knowledge:\n  subject: CIA\n  levels: 1",
    ],
)
def test_an_entry_may_be_written_as_the_sheet_prints_it(entry):
    skill = {"name": "Knowledge", "subject": "CIA", "levels": 1}
    assert fields_of(f"skills:\n- {entry}") == {"skills": [skill]}


def test_one_option_needs_no_brackets():
    fields = fields_of("disadvantages: [{name: Age, options: 60+}]")
    assert fields == {"disadvantages": [{"name": "Age", "options": ["60+"]}]}


def test_an_entrys_own_keys_win_over_merged_ones():
    fields = fields_of("gear:\n- &a {name: Pen, kept: hat}\n- {Name: Map, <<: *a}\n- *a")
    pen = {"name": "Pen", "kept": "hat"}
    assert fields == {"gear": [pen, {"name": "Map", "kept": "hat"}, pen]}


def test_of_several_merged_sets_the_first_to_give_a_key_wins():
    fields = fields_of("gear: [{<<: [{name: Pen}, {Name: Map, kept: hat}, {KEPT: coat}]}]")
    assert fields == {"gear": [{"name": "Pen", "kept": "hat"}]}


@pytest.mark.parametrize("word", ["null", "~"])
def test_a_name_needs_no_quotes_even_if_it_is_yamls_word_for_nothing(word):
    text = f"format: 1\nsystem: espionage\nName: {word}\ncover: {word}\ngear: [{{name: {word}}}]"
    character = read(text.encode()).character
    assert (character.profile.name, character.build.gear[0].name) == (word, word)
    assert character.profile.cover == ""


def test_text_is_normalized_unless_that_would_take_minutes():
    accents = "a" + "\u0301\u0316" * 5_000
    assert agent(notes="e\u0301").character.profile.notes == "é"
    assert agent(notes=accents).character.profile.notes == accents


def test_the_standard_tags_are_understood():
    assert fields_of("cover: !!str null\nexperience: !!int 3") == {"cover": "null", "experience": 3}


def test_a_comment_after_a_figure_may_start_with_a_figure():
    assert fields_of("notes: 🕵 Жанна\nexperience: 3 #1 a mission")["experience"] == 3


def test_an_unknown_skill_is_a_finding_and_stays_in_the_file():
    file = agent(skills=["Stelth"])
    assert "Did you mean Stealth?" in file.evaluation.findings[0].message
    assert to_data(file)["skills"] == ["Stelth"]


def test_every_entry_gets_an_identity_of_its_own(rick):
    build = rick.character.build
    rows = [entry.row for entry in (*build.packages, *build.skills, *build.gear)]
    assert len(set(rows) - {""}) == len(rows)


@both_exports
@pytest.mark.parametrize("example", EXAMPLE_FILES)
def test_export_then_import_changes_nothing(example, export):
    file = read_path(EXAMPLES / example)
    again = read(export(file).encode())
    assert to_data(again) == to_data(file)
    assert again.evaluation.figures == file.evaluation.figures


def agent_full_of(text):
    lines = dict.fromkeys(["name", "cover", "description", "notes", "native_language"], text)
    item = {"name": text, "kept": text, "options": ["x", text], "notes": text, "custom": True}
    return agent(
        **lines, skills=[{"name": "Science", "subject": text}], gear=[{"name": text}, item]
    )


@both_exports
@pytest.mark.parametrize(
    "text",
    [
        *("No", "007", "null", "NULL", "~", "", " ", "\n", "<<", "=", "- a", "a: b", "a, b", "[a]"),
        *("Agent #7", "&a", "*a", "!a", "%a", "---", "'", '"', "\\", "“Ace”", "‘Ace’", "a\tb"),
        *("  indented\nnot", "\n\nlate", "early\n\n\n", "space \nafter ", "a\n---\nb", "a\n  - b"),
        *("🕵️‍♀️ 🇵🇱", "Żaneta Łęcka / Жанна", "a\xa0b", "\ta\n\tb"),
    ],
)
def test_awkward_text_survives_export_and_import(text, export):
    file = agent_full_of(text)
    assert file.character.profile.notes == text
    assert read(export(file).encode()) == file


@both_exports
@given(st.text(max_size=30) | st.text(" \n\t-:#'\"“”{[,a7\\", max_size=12))
def test_any_text_survives_export_and_import(export, text):
    file = agent_full_of(text)
    assert read(export(file).encode()) == file


@both_exports
def test_a_portrait_survives_export_and_import(export):
    picture = io.BytesIO()
    Image.radial_gradient("L").save(picture, "PNG")
    portrait = portraits.reencode(picture.getvalue())
    file = agent(portrait=portraits.to_data_url(portrait))
    assert file.portrait == portrait
    assert file.character.profile.portrait == portraits.digest(portrait)
    assert read(export(file).encode()) == file


def largest_value(schema, definitions, rows, letter):
    """The most that a field's own limits allow, so that a new field is counted without help."""
    schema = schema.get("anyOf", [schema])[0]
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "properties" in schema:
        parts = schema["properties"].items()
        return {k: largest_value(s, definitions, rows, letter) for k, s in parts if k != "row"}
    match schema["type"]:
        case "object":
            return dict.fromkeys(schema["propertyNames"]["enum"], 250)
        case "array":
            count = rows if schema["maxItems"] == MAX_ROWS else schema["maxItems"]
            return [largest_value(schema["items"], definitions, rows, letter)] * count
        case "string":
            return (letter * schema.get("maxLength", 0))[: schema.get("maxLength", 0)]
    return schema.get("maximum", True)


def largest_agent(rows, letter):
    schemas = (model.model_json_schema() for model in (Profile, Build))
    profile, build = (largest_value(s, s.get("$defs"), rows, letter) for s in schemas)
    return agent(**profile, **build)


def test_the_fullest_character_is_within_the_limits_on_values_and_text():
    file = largest_agent(MAX_ROWS, "x")
    assert len(file.character.build.gear) == MAX_ROWS
    assert len(file.character.profile.notes) == MAX_NOTES
    assert read(to_json(file).encode()) == file


@both_exports
def test_the_fullest_character_in_the_widest_letters_is_within_the_limit_on_size(export):
    # Every entry is the same size, so two small exports give the size of the full one.
    one, two = (len(export(largest_agent(rows, "🕵")).encode()) for rows in (1, 2))
    portrait = 1_100_000
    assert one + (two - one) * (MAX_ROWS - 1) + portrait < plain_data.MAX_BYTES


def test_the_example_in_the_docs_is_legal():
    page = (ROOT / "docs" / "files.md").read_text("utf-8")
    assert read(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1].encode()).evaluation.legal

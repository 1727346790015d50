"""A usual character of each game, and one of ten times the size."""

from pathlib import Path

from bench.waits import example_file
from rulesets.core.edits import Document, Edit, act, add
from sheets.character_files import CharacterFile, from_data, read_path, to_data

TIMES = 10
# Each example, with an edit to it and the section of the editor where that is made.
USUAL: dict[str, tuple[str, Edit]] = {
    "rick-striker": ("skills", (add("skills", name="Forgery"),)),
    "dale-kowalski": ("gear", (add("gear", name="Hatchet"),)),
    "celeste-marchand": ("skills", (act("ranks", skill="balance", value="2"),)),
    "dana-voss": ("skills", (add("skills", name="Traps"),)),
    "marlow": ("skills", (add("skills", name="Forgery"),)),
}
TEXTS = ("description", "notes", "private_notes")


def both_sizes(name: str) -> tuple[CharacterFile, CharacterFile]:
    data = to_data(example_file(name))
    if "terms" not in data:
        return from_data(data), from_data(_multiplied(data))
    # A life cannot be repeated, and the example has no gear.
    veteran = to_data(read_path(Path(__file__).with_name("veteran.yaml")))
    data["gear"] = veteran["gear"]
    return from_data(data), from_data(_multiplied(veteran) | _longest_life(veteran))


def _multiplied(data: Document) -> Document:
    document = from_data(data).version.document
    lists = [field for field in data if field != "terms" and _holds_entries(document.get(field))]
    texts = {field: "\n\n".join([data[field]] * TIMES) for field in TEXTS if field in data}
    return data | texts | {field: data[field] * TIMES for field in lists}


def _holds_entries(part: object) -> bool:
    return isinstance(part, list) and any(isinstance(entry, dict) for entry in part)


def _longest_life(veteran: Document) -> Document:
    """With the war put off until after the tenth term, when it is certain."""
    *peace, war = veteran["terms"]
    dice = veteran["dice"] | {"term_9_war": 10}
    dice |= {key.replace("10", "11"): faces for key, faces in dice.items() if "_10_" in key}
    return {"terms": [*peace, peace[-1], war], "dice": dice}

import json
import zipfile
import zlib

import pytest

from builder.cli import main
from sheets import pdf_attachments
from sheets.bundles import Allowance, unpack
from sheets.bundles.packing import pack, stem
from sheets.character_files import CharacterFile
from sheets.pdf_attachments import BadPdf, attachments, extract
from tests.sheets.bundles import agent, pdf_of, unzipped, zip_of

SHEET = pdf_of({"ann.dossier.json": agent("Ann")})


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    """Starting a process for each PDF would be most of these tests' time."""
    monkeypatch.setattr(pdf_attachments, "attachments", extract)


def told(content, **limits):
    """Each character's name or else the cause, by its source."""
    return {
        one.source: one.content.character.profile.name
        if isinstance(one.content, CharacterFile)
        else str(one.content)
        for one in unpack("a", content, Allowance(**limits))
    }


def bomb():
    packed = zlib.compress(b" " * 16_000_000)
    pdf = pdf_of({"a.dossier.json": b"x" * len(packed)})
    # Of the same length, so that the PDF's offsets still hold.
    pdf = pdf.replace(b"/Type /EmbeddedFile\n", b"/Filter/FlateDecode\n")
    return pdf.replace(b"x" * len(packed), packed)


def test_a_pdf_gives_its_characters_in_the_order_of_their_sheets():
    names = {f"{n}-x.dossier.json": agent(f"No. {n}") for n in (10, 2, 1)}
    assert [*told(pdf_of(names | {"map.png": b"?"})).values()] == ["No. 1", "No. 2", "No. 10"]
    assert told(SHEET) == {"a": "Ann"}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf_of({}), "holds no Dossier character"),
        (lambda: pdf_of({"invoice.json": agent("Ann")}), "holds no Dossier character"),
        (lambda: pdf_of({"a.dossier.json": agent("Ann")}, "secret"), "locked with a password"),
        (lambda: SHEET[: len(SHEET) // 2], "damaged or cut short"),
        (lambda: b"%PDF-1.7", "damaged or cut short"),
        (bomb, "unpacks to far more"),
        (lambda: pdf_of({"a.dossier.json": b"{"}), "not valid"),
    ],
)
def test_any_other_pdf_is_refused_with_its_cause(make, cause):
    (message,) = told(make()).values()
    assert cause in message


def test_a_pdf_that_is_only_protected_from_editing_is_read():
    assert told(pdf_of({"a.dossier.json": agent("Ann")}, "")) == {"a": "Ann"}


def test_a_pdf_is_read_or_refused_in_a_process_of_its_own():
    assert attachments(SHEET) == [("ann.dossier.json", agent("Ann"))]
    with pytest.raises(BadPdf, match="holds no Dossier character"):
        attachments(pdf_of({}))


def test_an_archive_that_is_mostly_names_is_not_opened():
    archive = zip_of({f"{'a/' * 30_000}{n}.yaml": b"" for n in range(51)})
    assert told(archive) == {"a": "This archive's list of files is too long. The limit is 3 MB."}


def test_a_member_may_be_larger_than_the_list_of_files():
    assert told(zip_of({"b.json": agent("Ann").ljust(3_100_000)}, zipfile.ZIP_STORED)) == {
        "a › b.json": "Ann"
    }


def test_one_bad_member_of_an_archive_loses_no_other():
    members = {
        "README.txt": "Hello",
        "__MACOSX/._b.yaml": b"\x00\x05",
        "bad.yaml": "[",
        "x/b.YAML": agent("Bea"),
        "sheet.pdf": SHEET,
        "inner.zip": zip_of({"c.json": agent("Cy")}),
        "huge.json": b" " * 15_000_001,
        "../../\x1b[2J.json": agent("Di"),
    }
    found = told(zip_of(members))
    assert "not valid YAML" in found.pop("a › bad.yaml")
    assert "within an archive" in found.pop("a › inner.zip")
    assert "far more than any" in found.pop("a › huge.json")
    assert found == {
        "a › x/b.YAML": "Bea",
        "a › sheet.pdf": "Ann",
        "a › ../../\ufffd[2J.json": "Di",
    }


def test_a_member_that_lies_about_its_size_is_not_unpacked():
    size = 5_000_000
    archive = zip_of({"a.json": b" " * size}).replace(size.to_bytes(4, "little"), b"\x09\0\0\0")
    assert "damaged" in told(archive)["a › a.json"]


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (zip_of({}), "no YAML, JSON or PDF"),
        (zip_of({"word/document.xml": "<a/>"}), "no YAML, JSON or PDF"),
        (zip_of({"a.json": agent("Ann")})[:-30], "damaged or cut short"),
        (zip_of({"a.json": agent("Ann")}, zipfile.ZIP_BZIP2), "unusual way"),
        (b"PK\x03\x04" + b"PK\x01\x02" * 10_001, "too many files"),
    ],
    ids=range(5),
)
def test_an_archive_that_cannot_be_read_says_why(archive, cause):
    (message,) = told(archive).values()
    assert cause in message


@pytest.mark.parametrize(
    ("limit", "words"), [({"files": 2}, "2 files"), ({"megabytes": 1}, "1 MB")]
)
def test_reading_stops_at_a_limit_and_keeps_what_came_before(limit, words):
    found = told(zip_of({f"{n}.json": agent(n) + b" " * 400_000 for n in "wxyz"}), **limit)
    assert f"at the limit of {words}" in found.pop("a")
    assert [*found.values()] == ["w", "x"]


def test_names_in_an_archive_are_safe_and_distinct():
    titles = ("../../etc/passwd", "Жанна O'Hara", "жанна o hara", "", "NUL", "a" * 200)
    members = ((f"x/{stem(title, 'character')}.yaml", "") for title in titles)
    stems = ["etc-passwd", "жанна-o-hara", "жанна-o-hara-2", "character", "nul-character", "a" * 60]
    assert [*unzipped(pack(members))] == [f"x/{one}.yaml" for one in stems]


@pytest.fixture
def dossier(tmp_path, capfd):
    def run(command, content, *options):
        (tmp_path / "in").write_bytes(content)
        with pytest.raises(SystemExit) as stopped:
            main([command, str(tmp_path / "in"), *options])
        return stopped.value.code, *capfd.readouterr()

    return run


def test_validate_checks_every_character_and_names_what_it_cannot_read(dossier):
    rules = "format: 1\nsystem: espionage\nhouse_rules: {}"
    members = {"a.json": agent("Ann"), "rules.yaml": rules, "b.json": agent("Bea")}
    assert dossier("validate", zip_of(members))[0] == 0
    status, out, err = dossier("validate", zip_of({"c.yaml": "["} | members), "--json")
    results = [(one["within"], one["name"]) for one in map(json.loads, out.splitlines())]
    assert (status, results) == (2, [("a.json", "Ann"), ("b.json", "Bea")])
    assert "in › c.yaml: Line" in err
    status, _, err = dossier("validate", rules.encode())
    assert (status, "but no character" in err) == (2, True)


def test_export_takes_a_pdf_of_one_character_and_not_of_two(dossier):
    assert json.loads(dossier("export", SHEET, "--to", "json")[1])["name"] == "Ann"
    both = pdf_of({f"{name}.dossier.json": agent(name) for name in ("Ann", "Bea")})
    status, out, err = dossier("export", both, "--to", "json")
    assert (status, out) == (2, "")
    assert "holds 2 characters, and the command needs one" in err

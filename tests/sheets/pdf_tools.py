"""Reading PDFs back with Poppler, and characters that put a sheet to the test."""

import html
import io
import re
import subprocess
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from sheets import portraits
from sheets.character_files import CharacterFile, from_data, read_path, to_data
from tests.support import EXAMPLES, chromium

_PAGE = re.compile(r'<page width="(.*?)" height="(.*?)">(.*?)</page>', re.DOTALL)
_WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
# How close to the paper's edge, in points, a home printer can be trusted to print.
_SIDE, _FOOT = 27, 20


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


class Page(NamedTuple):
    width: float
    height: float
    words: list[Word]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def _poppler(pdf: bytes, *command: str) -> str:
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode(
        errors="replace"
    )


def pdf_text(pdf: bytes) -> str:
    """The text as it is laid out, so a table's row is on one line, with single spaces."""
    text = _poppler(pdf, "pdftotext", "-layout", "-", "-")
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


def pdf_pages(pdf: bytes) -> list[Page]:
    return [
        Page(
            float(width),
            float(height),
            [Word(*map(float, box), html.unescape(text)) for *box, text in _WORD.findall(words)],
        )
        for width, height, words in _PAGE.findall(_poppler(pdf, "pdftotext", "-bbox", "-", "-"))
    ]


def pdf_rows(pdf: bytes) -> str:
    """A line for each row of words across the page, whatever their sizes, with spaces round it."""
    rows: list[list[Word]] = []
    for page in pdf_pages(pdf):
        last = None
        for word in sorted(page.words, key=_baseline):
            if last is None or _baseline(word) - last > 0.3:
                rows.append([])
            rows[-1].append(word)
            last = _baseline(word)
    return "\n".join(f" {' '.join(word.text for word in sorted(row))} " for row in rows)


def _baseline(word: Word) -> float:
    """Plex rises 1.025 of its size above the line, and drops 0.275 below."""
    return word.top + (word.bottom - word.top) * 1.025 / 1.3


def pdf_fonts(pdf: bytes) -> list[str]:
    return [line.split()[0] for line in _poppler(pdf, "pdffonts", "-").splitlines()[2:]]


def misplaced(pdf: bytes) -> list[str]:
    """The words that stray into a margin or lie on top of another."""
    faults = []
    for number, page in enumerate(pdf_pages(pdf), 1):
        # A word's box is taller than its letters, so the boxes of neighbouring lines do touch.
        words = sorted((_inked(word) for word in page.words), key=lambda word: word.top)
        for n, word in enumerate(words):
            across = word.left >= _SIDE and word.right <= page.width - _SIDE
            if not (across and word.top >= _FOOT and word.bottom <= page.height - _FOOT):
                faults.append(f"page {number}: {word.text} is in the margin")
            for other in islice(words, n + 1, None):
                if other.top >= word.bottom:
                    break
                if min(word.right, other.right) - max(word.left, other.left) > 0.5:
                    faults.append(f"page {number}: {word.text} overlaps {other.text}")
    return faults


def _inked(word: Word) -> Word:
    spare = (word.bottom - word.top) / 5
    return word._replace(top=word.top + spare, bottom=word.bottom - spare)


def missing(rows, *wanted):
    return [text for text in wanted if f" {text} " not in rows]


def printed_by_chromium(sheet: str, folder: Path) -> bytes:
    page, out = folder / "sheet.html", folder / "sheet.pdf"
    page.write_text(sheet, encoding="utf-8")
    browser = chromium()
    quiet = ["--headless", "--no-sandbox", "--disable-background-networking"]
    output = [f"--user-data-dir={folder}", "--no-pdf-header-footer", f"--print-to-pdf={out}"]
    subprocess.run([browser, *quiet, *output, page], check=True, capture_output=True, timeout=120)
    return out.read_bytes()


def without_pango(folder: Path) -> Path:
    """A folder for the front of Python's path, in which WeasyPrint fails as it does then."""
    failure = "print('Advice')\nraise OSError(\"cannot load library 'libpango-1.0-0'\")"
    (folder / "weasyprint.py").write_text(failure)
    return folder


def agent(**fields) -> CharacterFile:
    return from_data({"format": 1, "system": "espionage", "name": "Test Agent", **fields})


def portrait_url(shade: str = "slategray") -> str:
    image = Image.new("RGB", (400, 400), "gainsboro")
    draw = ImageDraw.Draw(image)
    draw.ellipse((130, 70, 270, 240), shade)
    draw.ellipse((50, 255, 350, 560), shade)
    encoded = io.BytesIO()
    image.save(encoded, "JPEG")
    return portraits.to_data_url(encoded.getvalue())


def ordinary_agent() -> CharacterFile:
    """Rick after a few missions: 22 skills, 2 weapons, 4 items, a portrait and a description."""
    data = to_data(read_path(EXAMPLES / "rick-striker.yaml"))
    data["skills"] += [
        "Lockpicking",
        "Shadowing",
        "Conversation",
        {"name": "Language", "subject": "Russian", "levels": 2},
        {"name": "Skill Level", "subject": "Stealth", "levels": 1},
    ]
    data["disadvantages"] += [
        {"name": "Hunted", "subject": "Stasi", "options": ["large group", "trained"]}
    ]
    data["gear"] = [
        {"name": "Beretta Mod 92", "kept": "coat"},
        {"name": "Uzi", "kept": "briefcase"},
        {"name": "Lockpicks", "kept": "boots", "levels": 1},
        {"name": "Minox Camera", "kept": "shirt"},
        {"name": "Jacket, DEF 2"},
        {"name": "Forged press card", "custom": True, "notes": "In the name of Dieter Brandt"},
    ]
    return agent(
        **data
        | {
            "experience": 12,
            "code_name": "NIGHTJAR",
            "cover": "Wine importer in Bonn",
            "player": "Sam",
            "description": "Tall and stooped, with a boxer's nose and a good grey coat. He asks "
            "one question too many, and has never yet left a locked drawer alone.",
            "portrait": portrait_url(),
        }
    )


def overfull_agent() -> CharacterFile:
    """60 skills, 80 items and 3,000 words, each numbered so that a lost one can be missed."""
    known = ["Uzi", "Dagger", "Binoculars", "Colt Python", "Medical Kit", "Shotgun", "Handcuffs"]
    words = [f"{word}{n}" for n, word in zip(range(3000), cycle(["łódź", "ночь", "a", "station"]))]
    return agent(
        name="Żaneta Łęcka / Жанна",
        portrait=portrait_url(),
        skills=[{"name": "Knowledge", "subject": f"Topic{n:02}"} for n in range(60)],
        gear=[
            {"name": name, "kept": "overcoat", "notes": f"Item{n:02}"}
            for n, name in zip(range(80), cycle(known))
        ],
        notes="\n\n".join(" ".join(words[n : n + 150]) for n in range(0, 3000, 150)),
    )


def wordy_agent(text: str) -> CharacterFile:
    """This text wherever a player can type."""
    return agent(
        **dict.fromkeys(["name", "code_name", "cover", "player", "native_language"], text),
        description=text,
        notes=text,
        packages=[{"name": "Basic", "rival": text}],
        skills=[{"name": "Knowledge", "subject": text}, {"name": text, "subject": text}] * 2,
        disadvantages=[{"name": "Hunted", "subject": text}, {"name": text, "subject": text}],
        gear=[{"name": name, "kept": text, "notes": text} for name in (text, "Uzi")],
    )

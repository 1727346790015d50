import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.commands.reading import UNREADABLE, read_or_report
from rulesets.games import SYSTEMS
from sheets.pdf import PAPERS, PangoMissing, blank_pdf, sheets_pdf

FAILED = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("-o", "--out", required=True, type=Path, help="the PDF to write")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument(
        "--blank", type=str.lower, choices=SYSTEMS, help="print this game's empty sheet instead"
    )
    parser.epilog = "Exits 2, and writes nothing, if any file is unreadable."


def run(options: Namespace) -> int:
    if bool(options.files) == bool(options.blank):
        return _fail("dossier pdf: name either character files, or --blank SYSTEM.")
    read = [read_or_report(name) for name in options.files]
    files = [file for file in read if file]
    if len(files) < len(read):
        return UNREADABLE
    out, paper = options.out, options.paper
    try:
        if out.exists() and any(out.samefile(name) for name in options.files):
            return _fail(f"{out}: The PDF would replace this character file. Give it another name.")
        out.write_bytes(sheets_pdf(files, paper) if files else blank_pdf(options.blank, paper))
    except PangoMissing as failure:
        return _fail(f"dossier pdf: {failure}")
    except OSError as failure:
        return _fail(f"{out}: The PDF cannot be written: {failure.strerror}.")
    return 0


def _fail(cause: str) -> int:
    print(cause, file=sys.stderr)
    return FAILED

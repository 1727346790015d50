import sys
from argparse import ArgumentParser, Namespace

from builder.commands.reading import UNREADABLE, read_or_report
from sheets.exports import EXPORTS

FAILED = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--to", required=True, type=str.lower, choices=EXPORTS)
    parser.epilog = "Writes to standard output. Exits 2 if the file is unreadable."


def run(options: Namespace) -> int:
    file = read_or_report(options.file)
    if file is None:
        return UNREADABLE
    text = EXPORTS[options.to].write(file)
    try:
        # Not through sys.stdout, which would keep what a full disk refused, and fail again at exit.
        with open(sys.stdout.fileno(), "wb", closefd=False) as out:
            out.write(text.encode())
    except BrokenPipeError:
        raise
    except OSError as failure:
        print(f"dossier export: The output cannot be written: {failure.strerror}.", file=sys.stderr)
        return FAILED
    return 0

"""Writing a command's result."""

import sys

FAILED = 2


def write_out(command: str, text: str) -> int:
    """To standard output. Gives the command's exit status."""
    try:
        # Not through sys.stdout, which would keep what a full disk refused, and fail again at exit.
        with open(sys.stdout.fileno(), "wb", closefd=False) as out:
            out.write(text.encode())
    except BrokenPipeError:
        raise
    except OSError as failure:
        cause = f"The output cannot be written: {failure.strerror}."
        print(f"dossier {command}: {cause}", file=sys.stderr)
        return FAILED
    return 0

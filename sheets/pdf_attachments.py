"""The character files within a PDF."""

import io
import re

from sheets.confinement import confined

SUFFIX = ".dossier.json"
MAX_ATTACHMENT = 15_000_000
MAX_ATTACHED = 100_000_000

_NONE = (
    "This PDF holds no Dossier character. Only a character's sheet, as Dossier made it, has one: "
    "a blank sheet or a party sheet does not, nor a copy that was scanned, or printed to PDF again "
    "by another program."
)
_LOCKED = "This PDF is locked with a password. Use the copy that Dossier made, which has none."
_DAMAGED = "This PDF is damaged or cut short, so no character can be read. Download it again."
_TOO_MUCH = "This PDF unpacks to far more than any that Dossier makes, so it was not read."

Attachment = tuple[str, bytes]


class BadPdf(Exception):
    """The message is for the player."""


def attachments(pdf: bytes) -> list[Attachment]:
    """At least one, each with its name, in the order of the sheets. Raises BadPdf."""
    return confined(extract, pdf, BadPdf, "PDF")


def extract(pdf: bytes) -> list[Attachment]:
    """The same, in this process, with no limit on time or memory."""
    import pypdf
    from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

    found: list[Attachment] = []
    left = MAX_ATTACHED
    limits = pypdf.Configuration(zlib_maximum_output_length=MAX_ATTACHMENT, jbig2dec_binary=None)
    try:
        with pypdf.apply_configuration(limits):
            for attached in pypdf.PdfReader(io.BytesIO(pdf)).attachment_list:
                names = map(str, (attached.alternative_name, attached.name))
                if name := next((name for name in names if name.endswith(SUFFIX)), None):
                    content = attached.content
                    left -= len(content)
                    if left < 0 or len(content) > MAX_ATTACHMENT:
                        raise LimitReachedError
                    # Plain text and bytes, rather than the parser's own kinds of them.
                    found.append(("".join(name), bytes(content)))
    except (FileNotDecryptedError, DependencyError):
        raise BadPdf(_LOCKED) from None
    except (LimitReachedError, MemoryError):
        raise BadPdf(_TOO_MUCH) from None
    except Exception:
        # On a damaged file the parser raises errors of every kind, and not only its own.
        raise BadPdf(_DAMAGED) from None
    if not found:
        raise BadPdf(_NONE)
    return sorted(found, key=_number)


def _number(attachment: Attachment) -> int:
    """A PDF lists its attachments by name, which puts 10 before 2."""
    digits = re.match(r"[0-9]{1,9}", attachment[0])
    return int(digits[0]) if digits else 0

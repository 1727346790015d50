"""Damage to a file's bytes, with no regard for what they mean."""

from random import Random

_MARKS = (
    *(bytes([mark]) for mark in b"{}[]:,-#&*!|>'\"\t\n\r \\?%@`()<>/0\x00\xff\x1a\x85"),
    *(b": ", b"- ", b"<<: ", b"&a ", b"*a", b"---\n", b"...\n", b"null", b"!!str ", b"? ", b"```"),
    *(b"\\u0000", b"\\ud800", b"\\U7fffffff", b"%TAG ! %ff\n", b"99999999999", b"-1"),
    *(b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\x00\x00\x00\x00"),
    *(mark.encode() for mark in "é“”\xa0\u2028\ufeff•²٣"),
)
_ENCODINGS = ("utf-16", "utf-16-be", "utf-32", "utf-8-sig", "cp1252", "koi8-r")
# Headers and tables of contents lie at the ends of a picture, a PDF or a zip.
_END = 200


def damaged(content: bytes, random: Random) -> bytes:
    for _ in range(random.choice((1, 1, 1, 2, 3, 8))):
        content = _once(content, random)
    return content


def _once(content: bytes, random: Random) -> bytes:
    size, near = len(content), min(len(content), random.randrange(_END))
    at = random.choice((near, size - near, random.randint(0, size), random.randint(0, size)))
    before, after, span = content[:at], content[at:], random.choice((1, 2, 4, 20, 200))
    mark = random.choice(_MARKS)
    match random.randrange(12):
        case 0:
            return before
        case 1:
            return before + after[span:]
        case 2:
            return before + after[:span] * random.choice((2, 3, 30)) + after[span:]
        case 3:
            return before + random.randbytes(span) + after[span:]
        case 4 | 5 if after:
            return before + bytes([after[0] ^ 1 << random.randrange(8)]) + after[1:]
        case 6:
            lines = content.split(b"\n")
            moved = lines.pop(random.randrange(len(lines)))
            lines.insert(random.randint(0, len(lines)), moved)
            return b"\n".join(lines)
        case 7 if content.isascii():
            return content.decode().encode(random.choice(_ENCODINGS))
        case 8 | 9:
            return before + mark + after[len(mark) :]
    return before + mark + after

"""The result of checking a character, as scripts receive it."""

from collections.abc import Iterable
from typing import Any

from rulesets.core.findings import Finding, by_severity
from rulesets.core.values import Value
from sheets.character_files import CharacterFile


def result(file: CharacterFile, more: Iterable[Finding] = ()) -> dict[str, Any]:
    """`more` are findings that only a campaign knows of, or that take a search."""
    version = file.version
    findings = by_severity([*more, *version.findings])
    figures = {key: value for part in version.parts for key, value in part.figures.items()}
    return {
        "system": file.character.system,
        "name": file.character.profile.name,
        "legal": not any(finding.severity == "error" for finding in findings),
        "findings": [
            {"code": finding.code, "severity": finding.severity, "message": finding.message}
            for finding in findings
        ],
        "values": {key: _plain(value) for key, value in figures.items()},
    }


def _plain(value: Value) -> int | float | str:
    if value.number is None:
        return value.text
    # JSON has no fractions. Halves and quarters are exact as floats.
    return int(value.number) if value.number.denominator == 1 else float(value.number)

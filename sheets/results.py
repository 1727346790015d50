"""The result of checking a character, as scripts receive it."""

from typing import Any

from rulesets.core.values import Value
from sheets.character_files import CharacterFile


def result(file: CharacterFile) -> dict[str, Any]:
    evaluation = file.evaluation
    return {
        "system": file.character.system,
        "name": file.character.profile.name,
        "legal": evaluation.legal,
        "findings": [
            {"code": finding.code, "severity": finding.severity, "message": finding.message}
            for finding in evaluation.findings
        ],
        "values": {key: _plain(value) for key, value in evaluation.figures.items()},
    }


def _plain(value: Value) -> int | float | str:
    if value.number is None:
        return value.text
    # JSON has no fractions. Halves and quarters are exact as floats.
    return int(value.number) if value.number.denominator == 1 else float(value.number)

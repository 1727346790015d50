import json
from argparse import ArgumentParser, Namespace

from builder.commands.reading import UNREADABLE, read_each
from rulesets.core.findings import Finding
from sheets.character_files import CharacterFile
from sheets.results import result

ILLEGAL = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="YAML, JSON, a PDF or a zip")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each result")
    parser.epilog = "Exits 0 if all are legal, 1 if a rule is broken, 2 if a file is unreadable."


def run(options: Namespace) -> int:
    status = 0
    for name in options.files:
        characters, is_whole = read_each(name)
        if not is_whole:
            status = UNREADABLE
        for found, file in characters:
            if options.json:
                within = {"within": "/".join(found.path[1:])} if found.path[1:] else {}
                print(json.dumps({"file": name, **within, **result(file, _savings(file))}))
            else:
                _report(found.source, file)
            if not file.version.legal:
                status = max(status, ILLEGAL)
    return status


def _savings(file: CharacterFile) -> list[Finding]:
    return file.ruleset.savings(file.version.evaluation)


def _report(name: str, file: CharacterFile) -> None:
    version = file.version
    verdict = "not " * (not version.legal) + file.ruleset.legal_words
    print(f"{name}: {file.character.profile.title} is {verdict}; {version.evaluation.tally}")
    for finding in (*version.findings, *_savings(file)):
        print(f"  {finding.severity}: {finding.message} [{finding.code}]")

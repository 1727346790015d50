import sys
from argparse import ArgumentParser, Namespace

from builder.commands.reading import UNREADABLE, read_or_report
from builder.commands.writing import FAILED, write_out
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import listed
from rulesets.games import SYSTEMS, ruleset_for
from sheets.character_files import to_yaml
from sheets.conversions import bring_across, destinations, origins, table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="YAML, JSON, or a PDF of one character")
    parser.add_argument(
        "--to", required=True, type=str.lower, metavar="SYSTEM", help="the game to convert to"
    )
    parser.epilog = (
        "Writes the new character file to standard output, and the table of what became what to "
        "standard error. Exits 2 if the file is unreadable, or if there are no rules to convert it."
    )


def run(options: Namespace) -> int:
    destination = ruleset_for(options.to) if options.to in SYSTEMS else None
    if not (destination and destination.converts):
        choices = listed((game.system for game in destinations()), "or")
        cause = f"There are no rules for converting to “{options.to}”. Use --to {choices}."
        print(f"dossier convert: {cause}", file=sys.stderr)
        return FAILED
    file = read_or_report(options.file)
    if file is None:
        return UNREADABLE
    if not file.ruleset.travels:
        print(f"{options.file}: {_staying(file.ruleset, destination)}", file=sys.stderr)
        return FAILED
    crossing = bring_across(file, destination)
    print(table(crossing.title, crossing.parts, with_rules=True), file=sys.stderr)
    return write_out("convert", to_yaml(crossing.file))


def _staying(origin: AnyRuleset, destination: AnyRuleset) -> str:
    already = " already" * (origin is destination)
    games = listed((game.title for game in origins()), "or")
    return f"This character is{already} for {origin.title}; only one for {games} can be converted."

import sys
from argparse import ArgumentParser, Namespace

from builder.commands.reading import UNREADABLE, read_or_report
from builder.commands.writing import FAILED, write_out
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import listed
from rulesets.games import SYSTEMS, ruleset_for
from sheets.exports import FORMS, forms_for


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="YAML, JSON, or a PDF of one character")
    parser.add_argument("--to", required=True, type=str.lower, choices=FORMS)
    parser.epilog = (
        "Writes to standard output. Exits 2 if the file is unreadable, or if its game has no "
        "sheet in that tabletop."
    )


def run(options: Namespace) -> int:
    file = read_or_report(options.file)
    if file is None:
        return UNREADABLE
    export = forms_for(file.ruleset).get(options.to)
    if export is None:
        print(f"{options.file}: {_lacking(file.ruleset, options.to)}", file=sys.stderr)
        return FAILED
    return write_out("export", export.write(file))


def _lacking(ruleset: AnyRuleset, form: str) -> str:
    games = [game.title for game in map(ruleset_for, SYSTEMS) if form in forms_for(game)]
    return (
        f"There is a {form} export only for {listed(games)}. "
        f"For {ruleset.title} choose {listed(forms_for(ruleset), 'or')}."
    )

"""The YAML parser's complaints, put into a player's words."""

import re

import yaml

from sheets.plain_data.tree import Tree, Unreadable

_LONGEST_LINE = 2_000

# Slips that show in the line itself, whatever the parser made of them.
_SLIPS = (
    (r"^ *\t", "it is indented with a tab. Use spaces"),
    (r"^ *[–—•]", "start each entry of a list with a plain hyphen and a space"),
    (r"^ *-[^\s-]", "put a space after the hyphen"),
    (r"^[ -]*\w+:[^\s:]+$", "put a space after the colon"),
    (r": +“[^”]*: ", 'change the curly quotes to straight ones (")'),
    (r": +'[^']*'\w", "an apostrophe ends the quotes early. Use double quotes around the text"),
)
# By a phrase of the parser's, with or without libyaml.
_CAUSES = (
    ("mapping values", "it has a stray colon or wrong indentation. Quote text that holds “: ”"),
    ("expected ':'", "expected “key: value”. Add the colon, or indent text that runs on"),
    ("',' or ']'", "a comma or the closing “]” is missing"),
    ("',' or '}'", "a comma or the closing “}” is missing"),
    ("quoted scalar found unexpected", "the quotes that open here are never closed"),
    ("quoted scalar", "a backslash in double quotes starts a code. Write it as \\\\"),
    ("flow node", "a value is missing, or a bracket or brace is never closed"),
    ("block mapping", "it is out of line with its neighbors, or has text after its quotes"),
    ("block collection", "it is out of line with the list above, or has text after its quotes"),
    ("sequence entries", "a list must start on a line of its own. Quote text that starts with -"),
    ("document start", "it is out of line with what comes before it"),
    ("", "text that starts with a sign such as @, %, &, *, !, | or > must be in quotes"),
)
# These are noticed only further on, so the line to look at is where the construct began.
_NOTICED_LATE = ("expected ':'", "',' or", "quoted scalar found unexpected")


def explain(failure: yaml.YAMLError, text: str) -> Unreadable:
    tree = Tree()
    if not isinstance(failure, yaml.MarkedYAMLError) or failure.problem_mark is None:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        if found is None:
            return tree.refusal("this is not valid YAML.")
        tree.line = text.count("\n", 0, found.start()) + 1
        return tree.refusal(f"remove the invisible control character U+{ord(found[0]):04X}.")
    complaint = f"{failure.context} {failure.problem}"
    mark = failure.problem_mark
    if failure.context_mark and any(phrase in complaint for phrase in _NOTICED_LATE):
        mark = failure.context_mark
    tree.line = mark.line + 1
    if "nesting depth" in complaint:
        return tree.too_deep()
    start = text.rfind("\n", 0, mark.index) + 1
    line = text[start : start + _LONGEST_LINE].partition("\n")[0]
    cause = next((cause for slip, cause in _SLIPS if re.search(slip, line)), None)
    cause = cause or next(cause for phrase, cause in _CAUSES if phrase in complaint)
    return tree.refusal(f"this is not valid YAML: {cause}.")

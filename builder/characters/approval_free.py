"""The parts of a build, such as its equipment, that can change without a new approval."""

from collections.abc import Iterable

from builder.characters.models import Character
from rulesets.core.editing import Version
from rulesets.core.edits import Document
from rulesets.core.findings import worse_than
from sheets.standing import Waiver, unwaived


def without_free_parts(version: Version) -> Version:
    """What an approval is of."""
    ruleset, evaluation = version.ruleset, version.evaluation
    blank = ruleset.build_type() if ruleset.approval_free else None
    emptied = {field: getattr(blank, field) for field in ruleset.approval_free}
    if all(getattr(evaluation.build, field) == empty for field, empty in emptied.items()):
        return version
    bare = evaluation.rebuilt(evaluation.build.model_copy(update=emptied))
    bare.log = evaluation.log
    return version._replace(evaluation=bare)


def free_parts(character: Character, document: Document) -> Document:
    return {field: document[field] for field in character.ruleset.approval_free}


def needs_approval(
    character: Character, paths: Iterable[str], before: Version, after: Version
) -> bool:
    """Whether the edit that changed these paths starts a new draft."""
    parts = {path.partition(".")[0] for path in paths} - {"profile"}
    if parts - set(character.ruleset.approval_free):
        return True
    return bool(parts) and adds_an_error(before, after, character.waivers)


def adds_an_error(before: Version, after: Version, waivers: Iterable[list[str]]) -> bool:
    errors = unwaived(after.evaluation.findings, tuple(map(Waiver._make, waivers)))
    return bool(errors and worse_than(errors, before.evaluation.findings))

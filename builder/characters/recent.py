"""Each character as this process's editor last showed it, where its next edit will start."""

import threading
from collections import OrderedDict

from builder.characters.models import Character
from rulesets.core.editing import Version

# Each is about 100 KB. One that has dropped out is evaluated again at its next edit.
KEPT = 40

_versions: OrderedDict[tuple[str, str], Version] = OrderedDict()
_lock = threading.Lock()


def remember(character: Character, version: Version) -> None:
    with _lock:
        _versions[character.pk, character.rules] = version
        _versions.move_to_end((character.pk, character.rules))
        if len(_versions) > KEPT:
            _versions.popitem(last=False)


def current_version(character: Character) -> Version:
    """What is remembered counts only if the database says the same: others write there too."""
    version = _versions.get((character.pk, character.rules))
    if version and (version.document, version.evaluation.log) == (
        character.document,
        character.log,
    ):
        return version
    return character.version()

"""The template engine that printed sheets and the site's pages share."""

from collections.abc import MutableMapping
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulesets.core import numbers, wording
from sheets.assets import TEMPLATES
from sheets.compiling import Compiler


class _Engine(Environment):
    code_generator_class = Compiler

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is walked at every include and import. Ours are set at the start."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    """Everything is escaped, and a misspelt name is an error rather than a gap on the page."""
    fixed = {
        "autoescape": True,
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    engine = _Engine(**{"loader": FileSystemLoader(TEMPLATES), **options, **fixed})
    engine.filters.update(
        number=numbers.show,
        grouped=numbers.grouped,
        signed=numbers.signed,
        points=numbers.points,
        price_tag=numbers.price_tag,
        counted=numbers.counted,
        listed=wording.listed,
        capitalized=wording.capitalized,
    )
    return engine

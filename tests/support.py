import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"


def chromium():
    """The lightest one that is installed."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, "These tests need Chromium. `make test` installs it."
    return found

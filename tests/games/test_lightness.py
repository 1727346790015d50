"""What keeps the editor and `dossier validate` quick. bench/ has the timings."""

import gzip
import subprocess
import sys

from bench import weight
from sheets.character_files import to_yaml
from tests.games.characters import examples, file_of
from tests.games.site import opened

HEAVY = {"django", "faker", "icepool", "jinja2", "PIL", "pypdf", "weasyprint"}
VALIDATE = """
import atexit, sys
from builder.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main(["validate", sys.argv[1]])
"""


def an_example(game):
    return next(iter(examples(game).values()))


def test_the_editors_script_and_css_weigh_little(game, db):
    tab = opened(an_example(game))
    files = weight.loaded_by_editor(tab.client, tab.character)
    # No page names it: only another script does.
    assert "/static/js/outbox.js" in files
    assert sum(len(gzip.compress(body)) for body in files.values()) <= weight.LIMIT


def test_validating_imports_no_heavy_library_and_no_other_game(game, tmp_path):
    (path := tmp_path / "one.yaml").write_text(to_yaml(file_of(an_example(game))), "utf-8")
    done = subprocess.run([sys.executable, "-c", VALIDATE, path], capture_output=True, text=True)
    modules = done.stderr.split()
    assert HEAVY.isdisjoint(modules)
    parts = {name.split(".")[1] for name in modules if name.startswith("rulesets.")}
    assert parts == {"core", "games", game.system}

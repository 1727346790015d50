"""`python -m tests.releases.make` keeps a site and character files as this release writes them.

Run it just before a release. What it wrote for an earlier release is never made again.
"""

import json
import logging
import os
import shutil
from importlib.metadata import version
from pathlib import Path

import django


def make(folder):
    from django.db import connection
    from django.test.utils import setup_test_environment

    from builder.backups.taking import back_up
    from builder.preparation import prepare_database
    from tests.releases import scene, visit

    setup_test_environment()
    prepare_database()
    with visit.with_its_own_secrets():
        keys, played = scene.act_it_out()
        owner = visit.browser(keys["owner"])
        files = {game: owner.get(f"/characters/{pk}/export/yaml") for game, pk in played.items()}
        numbers = visit.site_numbers(keys)

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for game, reply in files.items():
        (folder / f"{game}.yaml").write_bytes(reply.content)
    back_up(folder / "site.backup")
    connection.cursor().execute("VACUUM INTO %s", [str(folder / "dossier.sqlite3")])
    record = {"keys": keys, "files": visit.file_numbers(folder), "site": numbers}
    (folder / "numbers.json").write_text(json.dumps(record, indent=1) + "\n")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DOSSIER_TEST_ON", None)
    django.setup()
    logging.disable(logging.WARNING)
    make(Path(__file__).parent / version("dossier-rpg"))

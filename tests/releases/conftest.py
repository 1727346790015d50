import shutil
import sys
from pathlib import Path

import pytest
from django.contrib.contenttypes.models import ContentType

from builder.activity import migrations
from tests.releases.sites import NEWEST, Site

LATER = """
from django.db import migrations, models

def measure(apps, editor):
    events = apps.get_model("activity", "Event").objects
    events.update(length=models.functions.Length("words"))

class Migration(migrations.Migration):
    dependencies = [("activity", "{last}")]
    operations = [
        migrations.RenameField("event", "text", "words"),
        migrations.AddField("event", "length", models.IntegerField(default=0)),
        migrations.RunPython(measure),
    ]
"""


@pytest.fixture(autouse=True)
def own_databases(django_db_blocker):
    with django_db_blocker.unblock():
        yield
    ContentType.objects.clear_cache()


@pytest.fixture
def club(tmp_path):
    """A site with one of everything."""
    with Site(tmp_path / "club", release=NEWEST).in_use() as site:
        yield site


@pytest.fixture
def later_release(tmp_path, settings, monkeypatch):
    """The code gains a migration that renames a column, and fills a new one. Gives its file."""
    package = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "code/later_migrations")
    last = max(package.glob("0*.py")).stem
    (package / "9999_later.py").write_text(LATER.format(last=last))
    monkeypatch.syspath_prepend(package.parent)
    settings.MIGRATION_MODULES = {"activity": "later_migrations"}
    yield package / "9999_later.py"
    for name in [name for name in sys.modules if name.startswith("later_migrations")]:
        del sys.modules[name]

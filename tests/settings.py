import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="dossier-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["DOSSIER_DATA"] = _folder
os.environ.pop("DOSSIER_SECRET_KEY", None)
os.environ.pop("DATABASE_URL", None)
ON_POSTGRESQL = os.environ.get("DOSSIER_TEST_ON") == "postgresql"
if ON_POSTGRESQL:
    from tests.postgres import shared_server

    os.environ["DATABASE_URL"] = shared_server().url()

from builder.settings import *  # noqa: E402, F403
from builder.settings import DATA, DATABASES, STORAGES  # noqa: E402

# The commands that the tests run have databases of their own.
os.environ.pop("DATABASE_URL", None)
# The stored key would go with each test's rows.
SECRET_KEY = "the-tests-own-key-which-is-long-enough-for-the-deployment-check"
DATABASES["default"]["CONN_MAX_AGE"] = 0
if not ON_POSTGRESQL:
    # In memory, SQLite fails the live server's concurrent writes.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = True
# Or else each test client would scan every static file.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

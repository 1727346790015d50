"""The wheel and a git URL, installed outside the checkout with only what they declare."""

import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.error import HTTPError
from zipfile import ZipFile

import pytest

from bench.loopback import spare_port
from tests.builder.serving import run_from, serving
from tests.sheets.pdf_tools import pdf_text
from tests.support import EXAMPLES, ROOT

pytestmark = pytest.mark.xdist_group("wheel")


def uv(*arguments):
    subprocess.run([ROOT / ".tools/bin/uv", "--quiet", *arguments], cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("dossier_rpg-*.whl"))


@pytest.fixture(scope="module")
def dossier(wheel):
    folder = wheel.parent
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", folder / "locked")
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", folder / "venv", "--constraint", folder / "locked", wheel)
    share_bytecode(folder / "venv")
    return folder / "venv/bin/dossier"


def share_bytecode(venv):
    """The libraries are the same as the tests' own, and take longer to compile than to run."""
    ours = Path(sysconfig.get_path("purelib"))
    theirs = venv / ours.relative_to(sys.prefix)
    for compiled in ours.rglob("__pycache__"):
        copy = theirs / compiled.relative_to(ours)
        if copy.parent.is_dir():
            shutil.copytree(compiled, copy, dirs_exist_ok=True)


def files_under(*folders):
    found = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path for path in found if "__pycache__" not in path.parts and path.name[0] != "."]


def test_the_wheel_holds_every_file_of_every_package_and_page(wheel):
    code = files_under(ROOT / "builder", ROOT / "rulesets", ROOT / "sheets")
    assets = files_under(ROOT / "static", ROOT / "templates")
    wanted = {str(path.relative_to(ROOT)) for path in code}
    wanted |= {f"sheets/_assets/{path.relative_to(ROOT)}" for path in assets}
    with ZipFile(wheel) as packed:
        assert wanted - set(packed.namelist()) == set()


def test_a_git_url_installs_just_what_the_wheel_does(wheel, tmp_path):
    """From a repository of today's files, since the checkout may be shallow, changed or none."""
    repository, target = tmp_path / "dossier.git", tmp_path / "installed"
    unconfigured = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}

    def git(*arguments):
        author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org")
        command = ["git", "--git-dir", repository, *author, *arguments]
        subprocess.run(command, cwd=ROOT, env=unconfigured, check=True, capture_output=True)

    git("init", "--bare")
    git("--work-tree", ROOT, "add", "--", ".", ":!tests", ":!docs")
    git("--work-tree", ROOT, "commit", "--message", "As it stands")
    where = ("--python", sys.executable, "--target", target)
    uv("pip", "install", *where, "--no-deps", f"git+{repository.as_uri()}")

    with ZipFile(wheel) as packed:
        names = [name for name in packed.namelist() if not name.endswith("/RECORD")]
        assert [name for name in names if (target / name).read_bytes() != packed.read(name)] == []
    assert (target / "bin/dossier").is_file()


def test_it_prints_a_file_without_making_a_data_folder(dossier, tmp_path):
    command = [dossier, "pdf", EXAMPLES / "rick-striker.yaml", "-o", "rick.pdf"]
    subprocess.run(command, check=True, **run_from(tmp_path))
    assert "Rick Striker" in pdf_text((tmp_path / "rick.pdf").read_bytes())
    assert not (tmp_path / "data").exists()


def test_it_serves_from_nothing_and_keeps_everything_over_a_restart(dossier, tmp_path):
    port = spare_port()
    with serving(dossier, tmp_path, port) as visitor:
        editor = visitor.open("/new/espionage", {"from": "covert_action"})
        character = editor.url.removeprefix(visitor.address).partition("edit/")[0]
        for asset in re.findall(r'"(/static/[^"]+)"', editor.read().decode()):
            assert "immutable" in visitor.open(asset).headers["Cache-Control"], asset
        assert "COVERT ACTION" in pdf_text(visitor.open(f"{character}pdf").read()).upper()
        assert b"15. COPYRIGHT NOTICE" in visitor.open("/licence/spycraft").read()
        with pytest.raises(HTTPError) as missing:
            visitor.open("/nowhere")
        # With DEBUG on, this would be Django's list of routes.
        assert b"No such file" in missing.value.read()
        check_the_api(visitor, [dossier, "token", "script", "--create"], tmp_path)
        check_backing_up(dossier, tmp_path)
    assert (tmp_path / "data").stat().st_mode & 0o077 == 0

    with serving(dossier, tmp_path, port):
        assert visitor.open(f"{character}edit/skills").status == 200


def check_the_api(visitor, token_command, folder):
    """A token that is made beside the server is good at once, and the docs page is whole."""
    secret = subprocess.check_output(token_command, **run_from(folder)).strip()
    with pytest.raises(HTTPError, match="404"):
        visitor.open("/api/v1/characters/a", Authorization=f"Bearer {secret}")
    docs = visitor.open("/api/v1/docs").read().decode()
    assert re.search(r"/static/ninja/swagger-ui-bundle\.\w{12}\.js", docs)
    for address in re.findall(r'(?:src|href)="([^"]+)"', docs):
        assert visitor.open(address).status == 200


def check_backing_up(dossier, folder):
    """Beside the server a backup is made, and cannot be restored."""
    subprocess.run([dossier, "backup", "site.backup"], check=True, **run_from(folder))
    command = [dossier, "restore", "--replace", "site.backup"]
    refused = subprocess.run(command, capture_output=True, timeout=60, **run_from(folder))
    assert refused.returncode == 1
    assert "A server is running" in refused.stderr


def test_a_busy_port_is_named(dossier, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [dossier, "serve", "--port", str(port)]
        refused = subprocess.run(command, capture_output=True, timeout=60, **run_from(tmp_path))
    assert refused.returncode == 1
    assert f"Cannot serve on 127.0.0.1:{port}: Address already in use" in refused.stderr


@pytest.mark.parametrize("name", ["DOSSIER_URL", "DATABASE_URL"])
def test_a_bad_setting_is_named(dossier, tmp_path, name):
    options = run_from(tmp_path)
    options["env"][name] = "example.org"
    refused = subprocess.run([dossier, "check"], capture_output=True, timeout=60, **options)
    assert refused.returncode == 1
    assert refused.stderr.startswith(f"dossier: {name} must look like")

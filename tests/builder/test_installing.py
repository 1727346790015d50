"""The built wheel, installed outside the checkout with only the dependencies that it declares."""

import re
import shutil
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.error import HTTPError

import pytest

from tests.builder.serving import run_from, serving, spare_port
from tests.sheets.pdf_tools import pdf_text
from tests.support import EXAMPLES, ROOT

pytestmark = pytest.mark.xdist_group("wheel")


@pytest.fixture(scope="module")
def dossier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")

    def uv(*arguments):
        subprocess.run([ROOT / ".tools/bin/uv", "--quiet", *arguments], cwd=ROOT, check=True)

    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder)
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", folder / "locked")
    uv("venv", "--python", sys.executable, folder / "venv")
    wheel = next(folder.glob("dossier_rpg-*.whl"))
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

import io
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from builder.accounts import tokens
from builder.accounts.models import Token, User
from builder.refusals import Refused
from tests.builder.serving import run_from

DOSSIER = Path(sys.executable).with_name("dossier")


def opens_the_api(header):
    return (
        Client().get("/api/v1/characters/a", headers={"Authorization": header}).status_code != 401
    )


def token_command(*arguments):
    printed = io.StringIO()
    call_command("token", *arguments, stdout=printed)
    return printed.getvalue().strip()


def test_only_a_hash_is_kept_and_the_hash_is_no_token(owner):
    secret = tokens.issue(owner, "Bot")
    assert secret.removeprefix(tokens.PREFIX) not in str(list(Token.objects.values()))
    assert opens_the_api(f"Bearer {secret}")
    digest = Token.objects.get().digest
    for header in (f"Bearer {digest}", f"Bearer {secret[:-1]}", secret, "Bearer", "Bearer é\x00"):
        assert not opens_the_api(header)


def test_use_is_noted_without_a_write_for_each_call(owner, django_assert_num_queries):
    secret = tokens.issue(owner, "Bot")
    tokens.holder_of(secret)
    assert Token.objects.get().last_used
    with django_assert_num_queries(1):
        assert tokens.holder_of(secret) == owner


@pytest.mark.parametrize("change", [{"is_active": False}, {"is_guest": True}], ids=str)
def test_inactive_users_and_guests_have_no_tokens(owner, change):
    secret = tokens.issue(owner, "Bot")
    User.objects.update(**change)
    assert not opens_the_api(f"Bearer {secret}")
    with pytest.raises(Refused):
        tokens.issue(User.objects.get(), "Bot")
    with pytest.raises(CommandError, match="cannot have a token"):
        token_command("owner", "--create")


def test_the_command_makes_an_account_only_when_asked_and_needed(owner):
    with pytest.raises(CommandError, match="--create"):
        token_command("newcomer")
    assert tokens.holder_of(token_command("OWNER", "--create")) == owner
    assert not tokens.holder_of(token_command("newcomer", "--create")).has_usable_password()


@pytest.mark.parametrize("name", ["", "two words", "x" * 151, "a\udc80"], ids=range(4))
def test_the_command_refuses_a_name_that_signing_up_would(db, name):
    with pytest.raises(CommandError, match="cannot be a user name"):
        token_command(name, "--create")


def test_two_commands_at_once_share_a_fresh_folder_that_nobody_else_can_read(tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    options = {"umask": 0o022, **pipes, **run_from(tmp_path)}
    names = ["first", "second"]
    commands = [subprocess.Popen([DOSSIER, "token", one, "--create"], **options) for one in names]
    for command in commands:
        out, err = command.communicate(timeout=120)
        assert (command.returncode, err) == (0, "")
        assert re.fullmatch(r"dossier_\w+\n", out)
    users, held = User._meta.db_table, Token._meta.db_table
    with closing(sqlite3.connect(tmp_path / "data/dossier.sqlite3")) as database:
        holders = database.execute(f"SELECT username FROM {held} JOIN {users} u ON u.id = user_id")
        assert sorted(name for (name,) in holders) == names
    assert not [path for path in (tmp_path / "data").rglob("*") if path.stat().st_mode & 0o077]

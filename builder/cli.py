"""The `dossier` command. The commands that take files run without Django or a data folder."""

import argparse
import io
import os
import sys
from importlib import import_module

FILE_COMMANDS = {
    "validate": "Check character files against the rules",
    "pdf": "Print character files as one PDF",
    "export": "Write a character file in another form",
    "convert": "Bring a character across to another game",
    "random": "Generate complete, legal characters",
    "schema": "Print the JSON Schema of a game's character files",
}
SITE_COMMANDS = {
    "serve": "Prepare the data folder and serve the site",
    "token": "Print a new API token for a user",
    "reset_link": "Print a one-time link with which a user can set a new password",
    "backup": "Write the whole site's data to one file",
    "restore": "Make the site what it was in a backup",
    "operator": "Let a user manage accounts and invitations at /admin/",
    "expire": "Clear away idle guests and other dead data now",
    "help": "List Django's own commands, which work here too",
}


def main(argv: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    name, *arguments = (sys.argv[1:] if argv is None else argv) or ["--help"]
    if name in ("-h", "--help"):
        print("usage: dossier COMMAND [--help]\n")
        for command, purpose in (FILE_COMMANDS | SITE_COMMANDS).items():
            print(f"  {command:12}{purpose}")
    elif name in FILE_COMMANDS:
        sys.exit(_run_file_command(name, arguments))
    else:
        _run_django(name, arguments)


def _run_file_command(name: str, arguments: list[str]) -> int:
    command = import_module(f"builder.commands.{name}")
    parser = argparse.ArgumentParser(prog=f"dossier {name}", description=FILE_COMMANDS[name])
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_intermixed_args(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python must not try to flush again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run_django(name: str, arguments: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    # The database holds the secret key, and a data folder made by hand may be open to everybody.
    os.umask(0o077)
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import OperationalError

    try:
        # Loaded here, or Django would report a bad setting as an unknown command.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["dossier", name, *arguments])
    except ImproperlyConfigured as failure:
        sys.exit(f"dossier: {failure}")
    except OperationalError as failure:
        if "--traceback" in arguments:
            raise
        sys.exit("dossier: " + str(failure).partition("\n")[0])

"""The shape of the database at any point in its migrations."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from builder.backups.failures import UnreadableSite

# An app's label, and a migration's name.
Step = tuple[str, str]


def applied() -> list[Step]:
    steps = sorted(MigrationRecorder(connection).applied_migrations())
    if strange := unknown(steps):
        raise UnreadableSite(
            f"The database is from a newer release of Dossier: this one lacks {strange}. "
            "Install that release again, or restore a backup from before the upgrade."
        )
    return steps


def unknown(steps: Collection[Step]) -> str:
    """Names the first that this release does not have."""
    known = MigrationLoader(None).graph.nodes
    return next((f"the migration {'.'.join(step)}" for step in steps if step not in known), "")


def is_current(steps: Collection[Step]) -> bool:
    return set(MigrationLoader(None).graph.nodes) <= set(steps)


def models_at(steps: Collection[Step]) -> list[type[Model]]:
    """One for each table, as those migrations left it."""
    state = MigrationLoader(None).project_state(list(steps))
    models = state.apps.get_models(include_auto_created=True)
    stored = (model for model in models if model._meta.managed and not model._meta.proxy)
    return sorted(stored, key=lambda model: model._meta.db_table)


@contextmanager
def reshaping() -> Iterator[None]:
    """One transaction, within which tables may be dropped, made and altered."""
    # SQLite alters a table only with its foreign keys off, and cannot turn them off once begun.
    with connection.constraint_checks_disabled(), transaction.atomic():
        depth = len(connection.atomic_blocks)
        try:
            yield
        except BaseException as failure:
            # After some failures, such as a full disk, Django's editor for SQLite leaves its own
            # block open. Ours would then undo only that one.
            for block in reversed(connection.atomic_blocks[depth:]):
                block.__exit__(type(failure), failure, None)
            raise
        finally:
            ContentType.objects.clear_cache()


def migrate_to(steps: Collection[Step]) -> None:
    executor = MigrationExecutor(connection, _settle)
    # Django's own plan would take a step that another has needed as a call to go back to it.
    graph, done = executor.loader.graph, executor.loader.applied_migrations
    needed = dict.fromkeys(earlier for step in steps for earlier in graph.forwards_plan(step))
    if plan := [(graph.nodes[step], False) for step in needed if step not in done]:
        executor.migrate(list(steps), plan)


def migrate_fully() -> None:
    migrate_to(MigrationLoader(None).graph.leaf_nodes())
    # With nothing left to apply, this makes the rows that each app wants after a migration.
    call_command("migrate", interactive=False, verbosity=0)


def _settle(action: str, *details: object) -> None:
    """PostgreSQL alters no table while checks on an earlier migration's rows are put off."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def drop(tables: Collection[str]) -> None:
    cascade = " CASCADE" * (connection.vendor == "postgresql")
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")

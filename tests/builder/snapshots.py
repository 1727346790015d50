"""A scene that many tests begin from is acted out once, and after that is copied."""

from copy import deepcopy

from django.db import connection, transaction

from builder.accounts.models import User

# These are not empty when a test begins.
LASTING = (
    *("django_migrations", "django_content_type", "auth_permission", "builder_sitesecret"),
    *("cache", "sheet_cache"),
)
_kept = {}


def contents(but=()):
    with connection.cursor() as cursor:
        tables = [name for name in connection.introspection.table_names() if name not in but]
        # PostgreSQL moves a row whenever it is written.
        query = 'SELECT * FROM "{}"' + " ORDER BY 1" * (connection.vendor == "postgresql")
        return {name: cursor.execute(query.format(name)).fetchall() for name in tables}


def writes_so_far():
    """It grows with each row written, and is quicker to ask than `contents`."""
    if connection.vendor == "sqlite":
        return connection.connection.total_changes
    counted = "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_xact_user_tables"
    return connection.cursor().execute(counted).fetchone()[0]


def staged(make, *arguments):
    """What `make(*arguments)` gives, with the rows that it writes. Each test has its own of both.

    Its arguments are not copied: the test's own take the place of those that it first had.
    """
    if User.objects.exists():
        return make(*arguments)
    if make in _kept:
        scene, first, rows = _kept[make]
        _write(rows)
        return deepcopy(scene, dict(zip(map(id, first), arguments, strict=True)))
    scene = make(*arguments)
    copy = deepcopy(scene, {id(one): one for one in arguments})
    _kept[make] = copy, arguments, contents(but=LASTING)
    return scene


def _write(contents):
    with transaction.atomic(), connection.cursor() as cursor:
        for table, rows in contents.items():
            if rows:
                marks = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f'INSERT INTO "{table}" VALUES ({marks})', rows)

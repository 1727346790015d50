"""Where the time went, for a figure that has missed its target."""

from cProfile import Profile
from itertools import count
from pathlib import Path
from pstats import Stats

from django.test import Client

from bench.loopback import HOST
from bench.server import Browser, Reply
from builder.accounts.models import User

LINES = 12
OURS = tuple(str(Path(name).resolve()) for name in ("builder", "rulesets", "sheets", "templates"))


def summary(profiler: Profile) -> str:
    """Our functions by their share of the time, less those that only pass it all on."""
    stats = Stats(profiler)
    whole = stats.get_stats_profile().total_tt
    shares = [
        (within / whole, f"{Path(file).relative_to(Path.cwd())}: {name}")
        for (file, _, name), (_, _, _, within, _) in vars(stats)["stats"].items()
        if file.startswith(OURS) and within < 0.85 * whole
    ]
    return "\n".join(f"  {share:4.0%} {where}" for share, where in sorted(shares)[::-1][:LINES])


class Profiled(Browser):
    """Its requests are answered in this process, and profiled unless they are floors or undos."""

    def __init__(self, user: User) -> None:
        self._client, self._headers = Client(SERVER_NAME=HOST), {"Content-Type": "application/json"}
        self._client.force_login(user)
        self.profiler, self._turns = Profile(), count()

    def _timed(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str], status: int
    ) -> Reply:
        counts = not path.startswith("/floor/") and b'"undo"' not in (body or b"")
        # The first loads the templates and tables.
        with self.profiler if counts and next(self._turns) else Profile():
            response = self._client.generic(
                method, path, body or b"", headers["Content-Type"], headers=headers
            )
        assert response.status_code == status, path
        return Reply(0, response.content, int(response.headers.get("Dossier-Revision", 0)))

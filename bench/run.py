import os
from pathlib import Path
from statistics import median, quantiles

from django.core.management import call_command

from bench import measures
from bench.server import Browser, serving
from builder.accounts.models import User
from builder.characters.writer import create
from sheets.character_files import read_path

RICK = Path("tests/examples/rick-striker.yaml")


def run(folder: Path) -> bool:
    """Prints each measure. False if any misses its target."""
    call_command("migrate", run_syncdb=True, verbosity=0)
    user = User.objects.create_user("bench")
    url = f"/characters/{create(user, read_path(RICK), 'Imported').pk}/"
    with serving() as port:
        browser = Browser(port, user)
        # The PDFs come first, so that no printing process is still starting during the edits.
        results = [measures.first_pdf(browser, url, folder), measures.edit(browser, url)]
    print(f"{os.cpu_count()} cores. Milliseconds, as median (95th percentile).")
    return all([_report(measure) for measure in results])  # noqa: C419 - report every one


def _report(measure: measures.Measure) -> bool:
    ratio = median(measure.ours) / median(measure.theirs)
    met = ratio <= measure.target
    print(
        f"{measure.name}: {_spread(measure.ours)} against {_spread(measure.theirs)} for "
        f"{measure.yardstick}. Ratio {ratio:.2f}, target {measure.target}:",
        "met" if met else "MISSED",
    )
    return met


def _spread(seconds: list[float]) -> str:
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"{median(seconds) * 1000:.1f} ({slow * 1000:.1f})"

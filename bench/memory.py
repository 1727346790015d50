"""The memory of all the site's processes through a long spell of use. Linux only."""

import json
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from django.core.management import call_command

from bench import lives, measures
from bench.drilling.servers import Server
from bench.printing import examples
from bench.server import Browser
from bench.targets import verdict
from builder.accounts.models import User
from builder.campaigns import members
from builder.characters.writer import create
from rulesets.core.adviser.brief import ROLES
from rulesets.core.edits import Edit, put
from sheets.character_files import CharacterFile

# A round is 25 edits, a new character from the adviser, and its PDF.
ROUNDS, EDITS, READINGS = 200, 25, 10
PACK_EVERY, PACK_SIZE, PACK_LIMIT = 50, 6, 300
# In megabytes: the most in all, and the most growth in the second half that counts as flat.
MOST, MOST_GROWTH = 500, 15


class Memory(NamedTuple):
    """In megabytes. RSS counts a shared page in each process that has it, and PSS only once."""

    rss: float
    pss: float
    each: list[int]

    def __str__(self) -> str:
        return f"RSS {self.rss:.0f} ({' + '.join(map(str, self.each))}), PSS {self.pss:.0f}"


def memory_of(server: Server) -> Memory:
    pids = dict.fromkeys([server.process.pid, *server.printers(), *server.descendants()])
    sizes = list(map(_sizes, pids))
    rss, pss = zip(*sizes, strict=True)
    return Memory(sum(rss), sum(pss), [round(size) for size in rss if size])


def _sizes(pid: int) -> tuple[float, float]:
    try:
        found = re.findall(r"(?m)^[RP]ss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
    except OSError:
        found = []
    rss, pss = (int(kibibytes) * 1024 / 1e6 for kibibytes in found or (0, 0))
    return rss, pss


class Table:
    """One game's share of the work."""

    def __init__(self, user: User, file: CharacterFile) -> None:
        self.user, self.file = user, file
        self.url, self.revision, self.sequence = self._made(file), 1, count(1)
        self.campaign = members.found(user, "Bench", file.character.system).campaign_id
        self.section, self.trials = _trials(file)

    def _made(self, file: CharacterFile) -> str:
        return f"/characters/{create(self.user, file, 'Imported').pk}/"

    def edit(self, browser: Browser) -> None:
        self._save(browser, edit=(put("profile.notes", f"Round {self.revision}"),))
        for edit in islice(self.trials, EDITS // 2):
            self._save(browser, edit=edit)
            self._save(browser, command="undo")

    def _save(self, browser: Browser, **change: object) -> None:
        stamp = {"base": self.revision, "tab": "bench", "sequence": next(self.sequence)}
        body = json.dumps(stamp | {"section": self.section} | change).encode()
        self.revision = browser.request(f"{self.url}save", body).revision

    def print_a_stranger(self, browser: Browser, role: str, seed: int) -> None:
        url = self._made(CharacterFile(self.file.ruleset.blank()))
        shown = browser.request(f"{url}adviser?role={role}&seed={seed}").body.decode()
        (advice,) = re.findall(r'name="advice" value="([^"]+)"', shown)
        browser.submit(f"{url}adviser/take", advice=advice)
        assert browser.request(f"{url}pdf").body.startswith(b"%PDF")

    def print_a_pack(self, browser: Browser, seed: int) -> None:
        asked = {"seed": str(seed), "count": str(PACK_SIZE), "rules": "", "print": "1"}
        url = browser.submit(f"/campaigns/{self.campaign}/muster", **asked).location
        deadline = time.monotonic() + PACK_LIMIT
        while f"{url}/pdf".encode() not in browser.request(url).body:
            assert time.monotonic() < deadline, "The pack was not finished."
            time.sleep(0.5)


def _trials(file: CharacterFile) -> tuple[str, Iterator[Edit]]:
    """The section to edit, and edits for ever."""
    section = "skills"
    match file.character.system:
        case "espionage":
            trials = measures.purchases()
        case "twilight2000":
            section, trials = "life", lives.first_term_edits(file)
        case "spycraft":
            trials = measures.trainings()
        case "unisystem":
            trials = measures.additions("Learned", "Acting", "Traps")
        case _:
            trials = measures.additions("Added", "Forgery", "Driving")
    return section, cycle(trial.edit for trial in trials)


def run(folder: Path, only: str = "") -> bool:
    """A number in `only` shortens the run to so many rounds, for a quick look."""
    call_command("migrate", run_syncdb=True, verbosity=0)
    user = User.objects.create_user("bench")
    tables, rounds = [Table(user, file) for file in examples()], int(only or ROUNDS)
    readings, peaks = list[Memory](), list[Memory]()
    with Server(folder) as server:
        browser = Browser(server.port, user)
        print("Megabytes, with each process in brackets: the server, its printer, its workers.")
        for done, table, role in zip(range(1, rounds + 1), cycle(tables), cycle(ROLES)):
            # A new connection may reach another worker.
            browser = browser.at(server.port)
            table.edit(browser)
            table.print_a_stranger(browser, role, done)
            readings.append(memory_of(server))
            if done % max(rounds // READINGS, 1) == 0:
                print(f"{done * EDITS} edits and {done} PDFs: {readings[-1]}", flush=True)
            if done % PACK_EVERY == 0 or done == rounds:
                peaks.append(_during_a_pack(server, browser, tables[len(peaks) % 5], done))
    most, peak = max(readings), max(peaks)
    growth = max(readings[rounds // 2 :]).rss - max(readings[: rounds // 2 + 1]).rss
    verdicts = [
        _report(f"The most between PDFs: {most}. By RSS", most.rss, MOST),
        _report(f"The most during a pack of {PACK_SIZE}: {peak}. By RSS", peak.rss, MOST),
        _report("The most by PSS", max(one.pss for one in readings + peaks), MOST),
        _report("The second half's most over the first's, by RSS", growth, MOST_GROWTH),
    ]
    return all(verdicts)


def _during_a_pack(server: Server, browser: Browser, table: Table, seed: int) -> Memory:
    peak = memory_of(server)
    with ThreadPoolExecutor(1) as thread:
        pack = thread.submit(table.print_a_pack, browser, seed)
        while not pack.done():
            peak = max(peak, memory_of(server))
            time.sleep(0.05)
        pack.result()
    return peak


def _report(figure: str, size: float, target: int) -> bool:
    print(f"{figure}: {size:.0f}, target {target}: {verdict(size < target)}")
    return size < target

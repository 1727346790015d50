"""Simulated players. Like the editor's outbox, each sends an edit again until it is taken."""

import json
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException, HTTPMessage
from itertools import count
from typing import Any, NamedTuple

from bench.drilling.servers import PATIENCE, Stuck, wait_until
from bench.loopback import HOST

# One for each of those who share a character, so that no two conflict.
FIELDS = ("code_name", "cover", "player", "description")
RETRY_DELAY = 0.2
_CSRF = "d" * 32
_tabs = count()

# A character and the keys to it, from backstage.cast.
Part = dict[str, Any]


class Reply(NamedTuple):
    """The status is 0 if the connection failed, and the body then says how."""

    status: int
    body: bytes = b""
    headers: HTTPMessage = HTTPMessage()

    @property
    def is_pdf(self) -> bool:
        return self.status == 200 and self.body.startswith(b"%PDF")

    def explains(self, words: str) -> bool:
        return self.status == 503 and "Retry-After" in self.headers and words.encode() in self.body


class Visitor:
    def __init__(self, port: int, part: Part) -> None:
        self.part, self.url = part, f"/characters/{part['id']}/"
        self._connection = HTTPConnection(HOST, port, timeout=PATIENCE)

    def ask(self, path: str, body: object = None) -> Reply:
        headers = {"Content-Type": "application/json"}
        if path.startswith("/api/"):
            headers["Authorization"] = f"Bearer {self.part['token']}"
        else:
            headers["Cookie"] = f"sessionid={self.part['session']}; csrftoken={_CSRF}"
            headers |= {} if body is None else {"X-CSRFToken": _CSRF}
        try:
            method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
            self._connection.request(method, path, text, headers)
            response = self._connection.getresponse()
            return Reply(response.status, response.read(), response.headers)
        except (OSError, HTTPException) as failure:
            self.hang_up()
            return Reply(0, repr(failure).encode())

    def hang_up(self) -> None:
        self._connection.close()


class Player(Visitor):
    def __init__(self, port: int, part: Part, field: str = FIELDS[0], alone: bool = True) -> None:
        super().__init__(port, part)
        self.field, self.alone, self.tab = field, alone, f"tab{next(_tabs)}"
        self._base = 1
        # By sequence number, with the text of those that typed one.
        self.acknowledged: dict[int, str] = {}
        self.seconds: list[float] = []
        self.failures: list[Reply] = []
        # Retries that the server had saved already, its first reply having been lost.
        self.repeats = 0

    def play_a_round(self) -> None:
        """It leaves all but the text as it was, unless an edit is lost or made twice."""
        text = f"{self.tab} wrote {len(self.acknowledged)}"
        self._save({"edit": [["put", f"profile.{self.field}", text]]}, text=text)
        self._save({"edit": [self.part["harm"]], "section": "play"}, "play/save")
        # Undo belongs to the account, so it would take back another tab's edit.
        if self.alone:
            self._save({"edit": [self.part["removal"]]})
            self._save({"command": "undo"})
        self._save({"edit": [self.part["healing"]], "section": "play"}, "play/save")

    def _save(self, change: dict[str, object], route: str = "save", text: str = "") -> None:
        sequence, start = len(self.acknowledged) + 1, time.perf_counter()
        stamp = {"base": self._base, "tab": self.tab, "sequence": sequence}
        body = stamp | {"section": self.part["section"]} | change
        while (reply := self.ask(self.url + route, body)).status != 200:
            self.failures.append(reply)
            if 0 < reply.status < 500 or time.perf_counter() - start > 2 * PATIENCE:
                raise Stuck(f"{body} got {reply.status}: {reply.body[:200]!r}")
            time.sleep(RETRY_DELAY)
        self.seconds.append(time.perf_counter() - start)
        self.repeats += b'data-summary=""' in reply.body
        self.acknowledged[sequence] = text
        self._base = int(reply.headers["Dossier-Revision"])


def seated(ports: Sequence[int], parts: list[Part], shared: int) -> list[Player]:
    """The first `shared` characters have four players each, spread over the servers."""
    places = [
        (part, field, number >= shared)
        for number, part in enumerate(parts)
        for field in (FIELDS if number < shared else FIELDS[:1])
    ]
    return [Player(ports[turn % len(ports)], *place) for turn, place in enumerate(places)]


@contextmanager
def playing(players: list[Player]) -> Iterator[None]:
    """With no pause, from when each has saved something. Afterwards each finishes the round."""
    enough = threading.Event()
    stuck: list[Stuck] = []

    def play(player: Player) -> None:
        try:
            while not enough.is_set():
                player.play_a_round()
        except Stuck as failure:
            stuck.append(failure)
        player.hang_up()

    threads = [threading.Thread(target=play, args=(one,), daemon=True) for one in players]
    before = {one: len(one.acknowledged) for one in players}
    for thread in threads:
        thread.start()
    try:
        wait_until(
            "edits", lambda: stuck or all(len(p.acknowledged) > n for p, n in before.items())
        )
        yield
    finally:
        enough.set()
    for thread in threads:
        thread.join()
    if stuck:
        raise stuck[0]


def failures_of(players: list[Player]) -> list[Reply]:
    return [reply for player in players for reply in player.failures]


class Audit(NamedTuple):
    acknowledged: int
    lost: int
    doubled: int
    # Characters that do not end as their players left them, or whose history has a gap.
    wrong: int


def audit(players: list[Player], stored: dict[str, Any]) -> Audit:
    revisions = [one for character in stored.values() for one in character["revisions"]]
    copies = Counter((tab, sequence) for tab, sequence, _ in revisions)
    profiles = {(tab, sequence): profile for tab, sequence, profile in revisions}
    lost, wrong = 0, set()
    for player in players:
        for sequence, text in player.acknowledged.items():
            profile = profiles.get((player.tab, sequence))
            lost += profile is None or bool(text and profile.get(player.field) != text)
        character = stored[player.part["id"]]
        first, now = (character[when] | {"profile": None} for when in ("first", "now"))
        last_text = [text for text in player.acknowledged.values() if text][-1]
        has_text = character["now"]["profile"].get(player.field) == last_text
        if not (character["whole"] and has_text and first == now):
            wrong.add(player.part["id"])
    acknowledged = sum(len(player.acknowledged) for player in players)
    return Audit(acknowledged, lost, sum(copies.values()) - len(copies), len(wrong))

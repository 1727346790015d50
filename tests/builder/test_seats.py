import threading
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pytest

from builder.seats import Crowded, Seats, standing_aside


def site(seats):
    """A request is the function that answers it."""
    application = seats.around(lambda answer, _: answer())
    return lambda answer: application(answer, None)


def test_sheets_that_wait_leave_the_seats_to_edits_and_only_so_many_may():
    ask, waiting, printed = site(Seats(1, standing_room=2)), SimpleQueue(), threading.Event()

    def sheet():
        with standing_aside():
            waiting.put(True)
            return printed.wait(30)

    with ThreadPoolExecutor(3) as pool:
        sheets = [pool.submit(ask, sheet) for _ in range(2)]
        assert [waiting.get(timeout=30) for _ in sheets] == [True, True]
        with pytest.raises(Crowded):
            pool.submit(ask, sheet).result(30)
        assert pool.submit(ask, lambda: "saved").result(30) == "saved"
        printed.set()
        assert all(one.result() for one in sheets)
        assert pool.submit(ask, sheet).result(30)


def test_a_request_waits_while_every_seat_is_taken():
    seats = Seats(1)
    seats.take()
    with ThreadPoolExecutor(1) as pool:
        edit = pool.submit(site(seats), lambda: "saved")
        with pytest.raises(TimeoutError):
            edit.result(0.05)
        seats.leave()
        assert edit.result(30) == "saved"

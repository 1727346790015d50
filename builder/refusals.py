"""Why something was not done. The pages show the message; the API sends it with the status."""

from collections.abc import Mapping


class Refused(Exception):
    status = 422
    # For when it gets a page of its own.
    title = "That was not done"
    headers: Mapping[str, str] = {}


class OutOfDate(Refused):
    """Things have moved on since the person last looked."""

    status = 409

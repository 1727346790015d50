"""Why something was not done. The pages show the message; the API sends it with the status."""


class Refused(Exception):
    status = 422


class OutOfDate(Refused):
    """Things have moved on since the person last looked."""

    status = 409

import logging

import pytest


@pytest.fixture
def no_complaints(caplog):
    """WeasyPrint only logs a missing glyph (.notdef), a file not loaded and CSS that it ignores."""
    caplog.set_level(logging.WARNING, "weasyprint")
    yield
    assert not [record.getMessage() for record in caplog.get_records("call")]

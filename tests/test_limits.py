import pytest
from django.conf import settings

from builder.bodies import MAX_UPLOAD
from builder.transfer import staging
from rulesets.core.character import MAX_LINE, MAX_NOTES, MAX_PARAGRAPH, MAX_ROWS
from sheets import confinement, pdf_attachments, plain_data, portraits
from sheets.bundles import MAX_BUNDLE, Allowance, zips
from tests.support import ROOT

COMMAND = Allowance()


def megabytes(size):
    return f"{size / 10**6:,.1f}".removesuffix(".0") + " MB"


ROWS = {
    "A line": f"{MAX_LINE} characters",
    "`description`": f"{MAX_PARAGRAPH:,} characters",
    "`notes`": f"{MAX_NOTES:,} characters",
    "Entries in a list": f"{MAX_ROWS:,}",
    "A file, or": megabytes(plain_data.MAX_BYTES),
    "Text,": f"{plain_data.MAX_CHARACTERS:,} characters",
    "Values,": f"{plain_data.MAX_VALUES:,}",
    "Nesting": f"{plain_data.MAX_DEPTH} levels",
    "YAML aliases": f"{plain_data.MAX_ALIASES}",
    "A picture": megabytes(portraits.MAX_UPLOAD_BYTES),
    "Its pixels": f"{portraits.MAX_PIXELS // 10**6} million, and {portraits.MAX_SIDE:,} along",
    "A PDF or a zip": megabytes(MAX_BUNDLE),
    "A PDF's attachments": megabytes(pdf_attachments.MAX_ATTACHED),
    "Entries in a zip": f"{zips.MAX_MEMBERS:,}, in a list of up to {megabytes(zips.MAX_LISTING)}",
    "Decoding": f"{confinement.PROCESSOR_SECONDS} seconds of processor time, "
    f"{confinement.SECONDS} seconds in all, {megabytes(confinement.MAX_MEMORY)}",
    "One upload": f"{settings.DATA_UPLOAD_MAX_NUMBER_FILES} files, {megabytes(MAX_UPLOAD)}",
    "Any other form": megabytes(settings.DATA_UPLOAD_MAX_MEMORY_SIZE),
    "Reading one upload": f"{staging.MOST_FILES} files, {staging.MEGABYTES} MB unpacked, "
    f"{staging.SECONDS} seconds",
    "Reading one FILE": f"{COMMAND.files:,} files, {COMMAND.megabytes} MB unpacked, "
    f"{COMMAND.seconds} seconds",
    "Previews": f"The last {staging.MOST_WAITING} ",
}


@pytest.mark.parametrize("what", ROWS)
def test_the_docs_state_each_limit_in_force_once(what):
    lines = (ROOT / "docs" / "limits.md").read_text("utf-8").splitlines()
    (row,) = (line for line in lines if line.startswith(f"| {what}"))
    assert f"| {ROWS[what]}" in row

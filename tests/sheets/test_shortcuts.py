"""With the shortcuts through WeasyPrint and without them, a PDF is the same."""

import re
from dataclasses import replace
from functools import partialmethod

import pytest
import weasyprint

from rulesets.games import SYSTEMS, ruleset_for
from sheets import shortcuts
from sheets.pdf import printout_pdf, sheets_pdf
from sheets.printouts import Printout
from sheets.record_sheet import Extras
from sheets.shortcuts.easel import Easel
from sheets.shortcuts.memos import Memo
from sheets.standing import Standing
from tests.games.characters import file_of, generated
from tests.sheets.pdf_tools import ordinary_agent

APPROVED = Standing("Approved", "By gm.", link="https://dossier.example/p/abcdefghijkl/0-0-0-0")
# What no sheet has today, for which each shortcut must step aside.
ODDITIES = """
<style>
  td { border: 2pt dashed red } .ruled td { border: 1pt solid } li + li { color: blue }
  .round { border-radius: 4pt; background: #eee } .cut { width: 40pt; text-overflow: ellipsis }
</style>
<table><tr><td rowspan="2">a<td>b<tr><td>c</table>
<table class="ruled" dir="rtl"><tr><td>d<td colspan="2">e<tr><td>f<td>g<td>h</table>
<ul><li>one<li><u>two</u></ul><p class="round">x&#769; Ωmega <b>Жанна</b> a&shy;b &lt;i&gt;</p>
<p class="cut" style="overflow: hidden; white-space: nowrap">Far too long to fit</p>
<p style="width: 90pt; text-align: justify">Words that are spread out to fill each line.</p>
<p style="width: 30pt">Unbreakablyverylongword</p><p style="white-space: pre">a\tb\nc</p>
"""


@pytest.fixture
def check(monkeypatch):
    """Uncompressed, since they compress less hard, and without the attachment's dates."""
    write = partialmethod(weasyprint.Document.write_pdf, uncompressed_pdf=True)
    monkeypatch.setattr(weasyprint.Document, "write_pdf", write)
    monkeypatch.setattr(Easel, "compress", False)

    def same_both_ways(printed):
        quick = printed()
        shortcuts.take(False)
        try:
            plain = printed()
        finally:
            shortcuts.take()
        assert lines_of(quick) == lines_of(plain)

    return same_both_ways


def lines_of(pdf):
    return re.sub(rb"\(D:\d+Z?\)", b"", pdf).splitlines()


def test_they_are_taken_with_the_locked_weasyprint():
    assert weasyprint.__version__ == shortcuts.TRIED_WITH


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_approved_sheet_is_the_same(check, system):
    file = replace(file_of(generated(ruleset_for(system))["seed 0"]), standing=APPROVED)
    check(lambda: sheets_pdf([file]))


def test_a_portrait_form_fields_and_the_arithmetic_are_the_same(check):
    check(lambda: sheets_pdf([ordinary_agent()], "letter", Extras(True, True)))


def test_sheets_that_are_painted_one_by_one_are_the_same(check):
    other = file_of(generated(ruleset_for(SYSTEMS[-1]))["seed 0"])
    files = [replace(ordinary_agent(), standing=APPROVED), other]
    check(lambda: sheets_pdf(files, "a4", Extras(fillable=True)))


def test_what_they_were_not_made_for_is_the_same(check):
    check(lambda: printout_pdf(Printout(SYSTEMS[0], ODDITIES)))


def test_a_memo_never_outgrows_its_limit():
    memo = Memo(3)
    assert [memo.keep(n, -n) for n in range(5)] == [0, -1, -2, -3, -4]
    assert memo == {3: -3, 4: -4}

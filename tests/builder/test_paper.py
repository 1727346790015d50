"""What the site prints: stamps, the QR code, the cache, packs and cards."""

import io
import json
import re
import threading
import time

import pytest
from django.test import Client
from pypdf import PdfReader

from builder.accounts.models import User
from builder.characters.access import Access
from builder.characters.portraits import store_portrait
from builder.characters.readings import reading_for
from builder.printing import service
from builder.printing.printer import PrintFailed
from rulesets.core.edits import add, put
from sheets.portraits import reencode
from sheets.print_extras import qr_code
from sheets.record_sheet import sheet_html
from tests.builder.mission import Mission
from tests.builder.site import logged_in, picture
from tests.printing import NearbyPrinter
from tests.sheets.pdf_tools import pdf_text


@pytest.fixture
def jobs(monkeypatch):
    """What reaches the printer, which here only counts."""
    sent = []
    monkeypatch.setattr(service.printer, "pdf", lambda job, *_: sent.append(job) or b"%PDF")
    return sent


def printed_link(table, jobs, client=None, path="pdf"):
    (client or table.owner).get(table.url + path)
    return jobs[-1].files[0].standing.link


def test_only_an_approved_sheet_has_a_code_with_the_gms_name_and_the_date(table, jobs):
    assert printed_link(table, jobs) == ""
    assert jobs[-1].files[0].standing.mark == "Draft"
    table.approve()
    link = printed_link(table, jobs)
    sheet = sheet_html(jobs[-1].files[0], "a4")
    assert link.startswith("http://testserver/")
    assert qr_code(link) in sheet
    assert f"by gm on {table.rick.approval.created.day} " in sheet


def test_the_code_says_whether_the_printout_is_out_of_date(table, jobs):
    def said():
        return re.search(r'role="status"><b>This printout (.*?)</p>', table.gm.get(link).text)[1]

    table.approve()
    link = printed_link(table, jobs)
    assert said() == "is up to date.</b> "
    table.tab.send(put("tracks.stun", -2), put("profile.notes", "Owes money"))
    assert said().startswith("is up to date.</b> Wounds")
    table.tab.send(add("gear", name="Rope"))
    assert said().endswith("A new draft is under way.")
    pk = table.rick.pk
    table.post(
        table.gm, "ledger", title="Bonn", **{f"{pk}.took_part": 1, f"{pk}.free.experience": 1}
    )
    assert said().startswith("is out of date.</b> There have been awards")
    table.submit()
    table.approve()
    assert said().startswith("is out of date.</b> Another version")
    link = printed_link(table, jobs, path="approved/pdf")
    assert said().startswith("is up to date")
    table.change_rules(base_points=60)
    assert said().startswith("is out of date.</b> The rules")
    table.request_changes()
    assert said().startswith("is out of date.</b> Its approval has ended")


def test_a_stranger_gets_nothing_from_the_code(table, jobs):
    table.approve()
    link = printed_link(table, jobs)
    for client in (table.stranger, table.teammate):
        assert client.get(link).status_code == 404
    real, unreal = (Client().get(one, follow=True) for one in (link, "/p/nobody/0"))
    assert [one.request["PATH_INFO"] for one in (real, unreal)] == ["/accounts/login/"] * 2
    assert "Rick" not in real.text


def test_a_pdf_is_made_again_for_any_change_to_what_it_shows_and_for_no_other(table, jobs):
    changes = [
        lambda: None,
        lambda: table.tab.send(put("profile.notes", "New")),
        lambda: table.tab.send(put("profile.portrait", store_portrait(reencode(picture((9, 9)))))),
        lambda: table.tab.send(put("tracks.stun", -1)),
        lambda: table.rick.set(dice={"initiative/d6": [[4, ""]]}),
        table.approve,
        lambda: table.change_settings(name="Vienna Station"),
        lambda: table.change_rules(base_points=60),
        lambda: table.tab.send(add("skills", name="Forgery")),
    ]
    for count, change in enumerate(changes, 1):
        change()
        table.post(table.gm, "comment", text=f"Remark {count}")
        for client in (table.owner, table.gm):
            client.get(f"{table.url}pdf")
        assert len(jobs) == count
    for path in ("pdf?paper=letter", "pdf?fillable=1", "pdf?arithmetic=1", "approved/pdf"):
        table.owner.get(table.url + path)
    assert len(jobs) == len(changes) + 4


def test_a_new_renderer_makes_a_new_pdf(table, jobs, monkeypatch):
    table.owner.get(f"{table.url}pdf")
    monkeypatch.setattr(service, "renderer_version", lambda: "next")
    table.owner.get(f"{table.url}pdf")
    assert len(jobs) == 2


def test_a_cached_pdf_goes_to_nobody_who_may_see_less(table, jobs):
    table.change_settings(teammates_see="sheet")
    table.tab.send(put("profile.notes", "Xylophone"), put("profile.private_notes", "Quisling"))
    for client, path in (
        (table.owner, table.url),
        (Client(), table.share()),
        (table.teammate, table.url),
    ):
        client.get(f"{path}pdf")
    attached = [next(job.attachments())[1] for job in jobs]
    seen = [("Xylophone" in text, "Quisling" in text) for text in attached]
    assert seen == [(True, True), (True, False), (False, False)]


def test_a_repeat_download_evaluates_nothing(table):
    reading = reading_for(Access(table.users["owner"], table.rick))
    assert reading.fingerprint
    assert not {"findings", "values", "skills"} & vars(reading.whole.evaluation).keys()


def test_anybody_can_have_a_blank_sheet(client, db):
    assert "ESPIONAGE!" in pdf_text(client.get("/blank/espionage?paper=letter").content).upper()
    assert client.get("/blank/chess").status_code == 404


@pytest.fixture
def party(transactional_db):
    return Mission("rick-striker")


def ordered(party, **form):
    return party.gm.post(f"{party.home}packs", form)["Location"]


def finished(party, address):
    for _ in range(1200):
        if "<progress" not in (page := party.gm.get(address).text):
            return page
        time.sleep(0.05)
    raise AssertionError("The pack was never finished.")


def fetched(party, address):
    finished(party, address)
    return PdfReader(io.BytesIO(party.gm.get(f"{address}/pdf").content))


def test_the_pack_is_a_briefing_and_then_each_approved_sheet(party):
    party.join("ann", "ilse-varga")
    party.join("bob", "ilse-varga").set(approval=None, status="draft")
    party.editor().send(add("skills", name="Ventriloquism"), put("profile.private_notes", "Mole"))
    party.campaign.brief = "Trust nobody. " * 2000
    party.campaign.save()
    address = ordered(party, paper="letter")
    pack = fetched(party, address)
    starts = [(mark.title, pack.get_destination_page_number(mark)) for mark in pack.outline]
    assert starts == [("Team briefing", 0), ("Ilse Varga", 1), ("Rick Striker", 2)]
    briefing, _, rick = (page.extract_text() for page in pack.pages)
    assert all(text in briefing for text in ("Trust nobody", "Bribery", "not in this pack"))
    assert "Ventriloquism" not in rick
    files = [json.loads(file) for (file,) in pack.attachments.values()]
    assert [file["name"] for file in files] == ["Ilse Varga", "Rick Striker"]
    assert "private_notes" not in files[1]
    assert ordered(party, paper="letter") == address

    other = logged_in(User.objects.create_user("stranger"))
    theirs = other.post("/campaigns/new", {"name": "Moles", "system": "espionage"})["Location"]
    assert other.get(address.replace(party.home, theirs) + "/pdf").status_code == 302


def test_editing_goes_on_while_a_pack_shows_its_progress_and_a_failure_is_told(party, monkeypatch):
    halfway, released = threading.Event(), threading.Event()

    def slow(self, job, paper, seconds, progress):
        progress(1)
        halfway.set()
        released.wait(30)
        raise PrintFailed("The paper has run out.")

    monkeypatch.setattr(NearbyPrinter, "pdf", slow)
    party.join("ann", "ilse-varga")
    address = ordered(party)
    assert halfway.wait(30)
    assert "1 of 2 laid out" in party.gm.get(address).text
    assert party.editor().send(put("profile.notes", "Still typing")).status_code == 200
    released.set()
    assert "The paper has run out" in finished(party, address)


def test_npcs_are_printed_as_cards_six_to_a_page(party):
    assert "no NPCs yet" in party.gm.post(f"{party.home}packs", {"cards": ""}, follow=True).text
    for _ in range(7):
        party.gm.post(f"{party.home}new?kind=npc", {"from": "random"})
    cards = fetched(party, ordered(party, cards=""))
    assert (len(cards.pages), len(cards.attachments)) == (2, 7)

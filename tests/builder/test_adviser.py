"""Finish it for me, savings and the muster, as their pages are used."""

import html
import re
from itertools import cycle

import pytest

from builder.adviser import advice
from builder.campaigns import members
from builder.characters.models import Character, Kind, Status
from builder.printing import long_jobs
from rulesets.core.edits import add, put
from sheets.pdf import ordered_pdf
from tests.builder.calling import Script
from tests.builder.platoon import Platoon
from tests.builder.site import Tab, begin, character_at
from tests.builder.table import Table
from tests.sheets.pdf_tools import pdf_text

pytestmark = pytest.mark.django_db


class Visit:
    """The adviser's page, and what its form would send."""

    def __init__(self, client, character, **concept):
        self.client, self.character = client, character
        self.url = f"/characters/{character.pk}/adviser"
        self.answers = {"seed": 1, "role": "shooter", **concept}
        self.show(client.get(self.url, self.answers))

    def show(self, response):
        self.text = html.unescape(response.text)
        hidden = re.findall(r'type="hidden" name="(advice|seed)" value="([^"]*)"', self.text)
        chosen = re.findall(
            r'name="(own-\w+)">(?s:(?!</select>).)*value="(\w+)" selected', self.text
        )
        self.answers |= dict(hidden + chosen)

    def press(self, **button):
        self.show(self.client.post(self.url, self.answers | button))
        return self.shown

    @property
    def shown(self):
        return advice.Advice.opened(self.answers["advice"], self.stored).document

    @property
    def stored(self):
        return Character.objects.get(pk=self.character.pk)

    def take(self):
        return html.unescape(self.client.post(f"{self.url}/take", self.answers, follow=True).text)


def names(document, field):
    return [row["name"] for row in document[field]]


def test_a_concept_is_previewed_then_saved_as_shown_in_one_revision_that_undo_takes_back(client):
    sent = client.post("/new/espionage", {"from": "concept", "role": "medic", "gender": "female"})
    assert sent["Location"].endswith("/adviser?role=medic&nationality=&gender=female")
    visit = Visit(client, character_at(sent), role="medic")
    shown, blank = visit.shown, visit.stored.document
    assert visit.stored.revision == 1
    assert "Took the adviser's choices for a medic. Undo takes this back." in visit.take()

    saved = visit.stored
    assert (saved.revision, saved.document["profile"]) == (2, shown["profile"])
    assert names(saved.document, "skills") == names(shown, "skills")
    assert all(row["row"].startswith("r2a") for row in saved.document["skills"])
    assert (saved.version().legal, saved.version().evaluation.finished) == (True, True)
    Tab(client, saved).undo()
    assert visit.stored.document == blank


def test_the_players_choices_are_kept_unless_they_ask_otherwise(client):
    tab = Tab(client, begin(client))
    tab.send(put("profile.name", "Ada <b>Quill</b>"), add("skills", name="Ventriloquism"))
    visit = Visit(client, tab.character)
    assert visit.shown["profile"]["name"] == "Ada <b>Quill</b>"
    assert "<b>Quill" not in client.get(visit.url).text
    assert "Ventriloquism" in names(visit.press(reroll="skills"), "skills")
    assert names(visit.press(**{"own-skills": "only"}), "skills") == ["Ventriloquism"]
    assert "Ventriloquism" not in names(visit.press(**{"own-skills": "replace"}), "skills")
    assert "In place of your</b> Ventriloquism" in visit.text


def test_a_locked_part_outlasts_trying_another_and_a_reroll_leaves_the_rest(client):
    visit = Visit(client, begin(client))
    first = visit.shown
    second = visit.press(reroll="", lock=["characteristics"])
    assert second["characteristics"] == first["characteristics"]
    assert second["profile"] != first["profile"]
    third = visit.press(reroll="identity")
    assert third["profile"] != second["profile"]
    assert third | {"profile": None} == second | {"profile": None}


def test_asking_for_ones_own_choices_back_outranks_a_lock_on_what_replaced_them(client):
    tab = Tab(client, begin(client))
    tab.send(put("profile.name", "Ada Quill"), add("skills", name="Ventriloquism"))
    visit = Visit(client, tab.character)
    visit.press(**{"own-skills": "replace", "own-identity": "replace"})
    assert "In place of your</b> name (Ada Quill)." in visit.text
    shown = visit.press(lock=["skills", "identity"], **{"own-skills": "add", "own-identity": "add"})
    assert "Ventriloquism" in names(shown, "skills")
    assert shown["profile"]["name"] == "Ada Quill"


def test_choices_that_allow_nobody_legal_are_named_and_can_be_handed_over(client):
    tab = Tab(client, begin(client))
    scores = (put(f"characteristics.{name}", 30) for name in ("str", "dex", "con", "ego"))
    tab.send(*scores, add("skills", name="Stealth"))
    visit = Visit(client, tab.character)
    assert "The trouble is in what you have kept under Characteristics." in visit.text
    shown = visit.press(replace="characteristics")
    assert "No legal way" not in visit.text
    assert "Stealth" in names(shown, "skills")


def test_advice_for_a_character_that_has_since_changed_saves_nothing(client):
    tab = Tab(client, begin(client))
    visit = Visit(client, tab.character)
    tab.send(add("skills", name="Forgery"))
    assert advice.CHANGED in visit.take()
    assert names(visit.stored.document, "skills") == ["Forgery"]


def test_advice_is_taken_once_and_only_for_its_own_character(client):
    visit, other = Visit(client, begin(client)), begin(client)
    client.post(f"/characters/{other.pk}/adviser/take", visit.answers)
    visit.take()
    visit.take()
    other.refresh_from_db()
    assert (visit.stored.revision, other.revision) == (2, 1)


@pytest.mark.parametrize("junk", ["", "\x00", "-1", "9" * 5000, "²", "<script>"])
def test_answers_that_no_menu_offers_count_as_none(client, junk):
    fields = ("role", "nationality", "gender", "seed", "advice", "lock", "reroll", "replace")
    url = f"/characters/{begin(client).pk}/adviser"
    assert "Take this agent" in client.post(url, dict.fromkeys(fields, junk)).text


def test_an_approved_character_is_sent_to_advancement():
    table = Table()
    table.approve()
    for page in ("adviser", "adviser/savings"):
        assert "creation was closed" in table.page(table.owner, page)


class TestWithDice:
    @pytest.fixture
    def table(self, monkeypatch):
        faces = cycle(range(1, 61))
        monkeypatch.setattr(advice, "fair_die", lambda sides: next(faces) * 7 % sides + 1)
        return Platoon(None)

    def soldier(self, table):
        return character_at(table.owner.post(f"{table.home}new", {"from": "concept"}))

    def test_previews_roll_nothing_and_taking_one_records_every_die(self, table):
        visit = Visit(table.owner, self.soldier(table))
        visit.press(reroll="", lock=["youth", "life"])
        assert ("Roll and finish" in visit.text, visit.stored.dice) == (True, {})
        visit.take()
        soldier = visit.stored.version().evaluation
        assert (soldier.legal, soldier.finished) == (True, True)
        assert all(soldier.log.vouches_for(throw) for throw in soldier.throws)
        assert visit.stored.log.count_in(table.campaign.pk) >= len(soldier.throws) > 0

    def test_the_name_in_the_preview_is_the_one_that_is_saved(self, table):
        visit = Visit(table.owner, self.soldier(table))
        name = visit.shown["profile"]["name"]
        visit.take()
        profile = visit.stored.version().profile
        assert (profile.name, bool(name), bool(profile.description)) == (name, True, True)

    def test_an_error_that_the_gm_has_waived_does_not_stop_the_life(self, table):
        scores = {"str": 5, "agl": 5, "con": 6, "int": 6, "edu": 6, "chr": 4}
        table.ok(*(put(f"attributes.{name}", score) for name, score in scores.items()))
        table.ok(add("terms", name="Entertainer"))
        assert "Roll and finish" not in Visit(table.owner, table.character).text
        table.submit()
        for found in table.soldier.findings:
            if found.severity == "error" and not found.is_next_step:
                about = {"code": found.code, "place": found.place, "size": found.size}
                table.post(table.gm, "waive", reason="A born star", **about)
        assert "No legal way" not in Visit(table.owner, table.character).take()
        assert table.soldier.past.over

    def test_a_gms_suggestion_cannot_roll_the_players_dice(self, table):
        table.submit()
        visit = Visit(table.gm, table.draft(table.gm, put("profile.name", "Tim")).character)
        assert 'id="take"' not in visit.text
        assert "A suggestion cannot roll" in visit.take()
        assert visit.stored.dice == table.character.dice == {}

    def test_where_rolls_stand_neither_undo_nor_a_reroll_gives_another_life(self, table):
        table.change_rules(lock_terms=True)
        Visit(table.owner, character := self.soldier(table)).take()
        visit = Visit(table.owner, character)
        lived = visit.stored
        assert Tab(table.owner, character, "life").undo().status_code == 422
        visit.press(reroll="life")
        assert "a roll stands" in visit.text
        assert 'id="take"' not in visit.text
        visit.take()
        assert (visit.stored.document, visit.stored.dice) == (lived.document, lived.dice)

    def test_elsewhere_a_second_life_meets_the_same_dice_and_the_gm_is_told(self, table):
        table.change_rules(lock_terms=False)
        Visit(table.owner, character := self.soldier(table)).take()
        first = Character.objects.get(pk=character.pk).dice
        Tab(table.owner, character, "life").undo()
        visit = Visit(table.owner, character, seed=2, role="medic")
        visit.take()
        assert {key: visit.stored.dice[key][: len(faces)] for key, faces in first.items()} == first
        assert character.revisions.get(number=3).retractions


@pytest.mark.parametrize(
    ("system", "rules"),
    [
        ("spycraft", {"ability_scores": "rolled"}),
        (
            "topsecret",
            {"array_one": False, "array_two": False, "free_entry": False, "rolled": True},
        ),
    ],
)
def test_scores_that_must_be_rolled_fall_once_however_they_are_asked_for(system, rules):
    table = Table()
    invite = members.found(table.users["gm"], "Annex", system)
    members.accept(invite, table.users["owner"])
    table.campaign, table.home = invite.campaign, invite.campaign.get_absolute_url()
    table.change_rules(**rules)
    character = character_at(table.owner.post(f"{table.home}new", {"from": "concept"}))
    first, second = Visit(table.owner, character), Visit(table.owner, character, seed=2)
    assert not first.press(reroll="")["dice"]
    first.take()
    rolled = first.stored
    assert advice.CHANGED in second.take()
    first.press(reroll="")
    first.press(replace={"spycraft": "abilities", "topsecret": "attributes"}[system])
    assert "Roll and finish" in first.text
    first.take()
    assert first.stored.revision == rolled.revision + 1
    assert (first.stored.dice, first.stored.document["dice"]) == (
        rolled.dice,
        rolled.document["dice"],
    )


def test_a_saving_is_listed_previewed_and_taken_as_an_edit(client):
    tab = Tab(client, begin(client))
    # Linguist costs 3, and takes 1 off each of these.
    tongues = ("French", "German", "Italian", "Spanish", "Dutch")
    tab.send(*(add("skills", name="Language", subject=one, levels=2) for one in tongues))
    spent, url = tab.version.evaluation.budgets[0].spent.amount, f"{tab.url}adviser/savings"
    page = client.get(url).text
    assert "Added Linguist" in page
    form = {"seen": re.search(r'name="seen" value="(\w+)"', page)[1], "fix": "saving-0"}
    client.post(url, form)
    assert tab.version.evaluation.budgets[0].spent.amount == spent - 2
    assert advice.CHANGED in client.post(url, form, follow=True).text
    assert len(tab.history) == 3


class TestMuster:
    @pytest.fixture
    def table(self):
        table = Table()
        table.form = {"seed": 5, "rules": table.campaign.rules}
        return table

    def made(self, table, kind):
        return list(table.campaign.characters.filter(kind=kind).order_by("search_text"))

    def test_six_are_shown_then_offered_once_and_one_that_is_claimed_is_approved(self, table):
        shown = html.unescape(table.gm.get(f"{table.home}muster?seed=5").text)
        for _ in range(2):
            table.gm.post(f"{table.home}muster", table.form)
        offered = self.made(table, Kind.OFFERED)
        assert len({one.title for one in offered}) == len(offered) == 6
        assert all(one.title in shown for one in offered)
        table.teammate.post(f"/characters/{offered[0].pk}/claim")
        offered[0].refresh_from_db()
        assert (offered[0].owner, offered[0].status) == (table.users["teammate"], Status.APPROVED)

    def test_an_opposition_is_stronger_on_request_and_is_for_gms_alone(self, table):
        asked = {"side": "opposition", "count": 2, "power": "elite"}
        table.gm.post(f"{table.home}muster", table.form | asked)
        npcs = self.made(table, Kind.NPC)
        assert [(npc.document["experience"] > 0, npc.version().legal) for npc in npcs] == [
            (True, True)
        ] * 2
        assert npcs[0].title not in html.unescape(table.owner.get(table.home).text)

    def test_they_keep_to_the_house_rules_and_are_not_added_if_those_change_unseen(self, table):
        digest = table.change_rules(base_points=60)
        page = table.gm.post(f"{table.home}muster", table.form).text
        assert ("house rules have just changed" in page, self.made(table, Kind.OFFERED)) == (
            True,
            [],
        )
        table.gm.post(f"{table.home}muster", table.form | {"rules": digest, "count": 2})
        offered = [one.version().evaluation for one in self.made(table, Kind.OFFERED)]
        assert [(one.legal, one.finished) for one in offered] == [(True, True)] * 2

    def test_they_print_as_one_pdf_without_being_saved(self, table, monkeypatch):
        packs = []
        monkeypatch.setattr(long_jobs, "begin", lambda at, pack, _: packs.append(pack) or (at, "t"))
        table.gm.post(f"{table.home}muster", table.form | {"print": "", "count": 2})
        printed = pdf_text(ordered_pdf(packs[0].printable, "a4"))
        people = [copy.file.character.profile.name for copy in packs[0].copies]
        assert [printed.count(name) >= 2 for name in people] == [True, True]
        assert self.made(table, Kind.OFFERED) == []


def test_the_api_gives_savings_only_on_request():
    script = Script("rick")
    character = script.create()
    asked = script.ok("GET", f"/characters/{character['id']}?savings=true")
    assert script.get(character) == character
    added = [found for found in asked["findings"] if found not in character["findings"]]
    assert [(found["severity"], found["code"]) for found in added] == [("hint", "saving.scholar")]

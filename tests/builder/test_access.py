"""Every route of the site against every kind of visitor. The API and the admin have their own."""

import copy
import io
import json
import re

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse
from django.utils.http import urlsafe_base64_encode

from builder.accounts import tokens
from builder.accounts.models import Invitation
from builder.campaigns import members
from builder.characters.portraits import store_portrait
from builder.printing import long_jobs, service
from rulesets.core.edits import add, put
from sheets.portraits import reencode
from tests.builder.site import PASSWORD, begin, character_at, logged_in, picture
from tests.builder.snapshots import contents, staged, writes_so_far
from tests.builder.table import VISITORS, Table
from tests.support import EXAMPLES

API = "api/v1"

# "does" changed the database. "sees" (a page), "sent" (elsewhere) and a refusal did not.
# Rick is `owner`'s and submitted, and teammates may see whole sheets.
TABLE = """
                                      anonymous stranger teammate owner co_gm gm
GET  home                             sees sees sees sees sees sees
GET  deleted                          sees sees sees sees sees sees
POST delete_for_good                  sent sent sent does sent sent
GET  start                            sees sees sees sees sees sees
POST begin                            does does does does does does
GET  licence                          sees sees sees sees sees sees
POST import                           does does does does does does

GET  import_preview                   404  404  404  sees 404  404
POST import_preview                   404  404  404  does 404  404
GET  import_portrait                  404  404  404  sees 404  404
POST import_npcs                      404  404  403  403  does does
GET  archive                          sent sees sees sees sees sees
GET  campaign_archive                 404  404  403  403  sees sees
GET  schema                           sees sees sees sees sees sees

GET  character                        404  404  sent sent sent sent
GET  section                          404  404  403  sees 403  403
GET  term                             404  404  403  sees 403  403
GET  offers                           404  404  403  sees 403  403
GET  dialog                           404  404  403  sees 403  403
POST save                             401  404  403  does 403  403
POST upload_portrait                  404  404  403  does 403  403
GET  history                          404  404  403  sees sees sees
GET  older_history                    404  404  403  sees sees sees
POST restore_revision                 404  404  403  does 403  403
POST duplicate                        404  404  403  does 403  403
POST rename                           404  404  403  does 403  403
POST delete                           404  404  403  does 403  403
POST undelete                         404  404  404  does 404  404
GET  own_rules                        404  404  403  sent 403  403
POST own_rules                        404  404  403  sent 403  403
POST share                            404  404  404  does 404  404
POST unshare                          404  404  403  does 403  403
GET  convert                          404  404  404  sees 404  404
POST convert                          404  404  404  does 404  404

GET  adviser                          404  404  403  sees 403  403
POST adviser                          404  404  403  sees 403  403
POST take_advice                      404  404  403  sent 403  403
GET  savings                          404  404  403  sees 403  403
POST savings                          404  404  403  sent 403  403
GET  muster                           404  404  403  403  sees sees
POST muster                           404  404  403  403  does does

GET  sheet                            404  404  sees sees sees sees
GET  explain                          404  404  sees sees sees sees
GET  portrait                         404  404  sees sees sees sees
GET  print_options                    404  404  sees sees sees sees
GET  pdf                              404  404  sees sees sees sees
GET  export                           404  404  sees sees sees sees
GET  approved:sheet                   404  404  sees sees sees sees
GET  approved:explain                 404  404  sees sees sees sees
GET  approved:portrait                404  404  sees sees sees sees
GET  approved:print_options           404  404  sees sees sees sees
GET  approved:pdf                     404  404  sees sees sees sees
GET  approved:export                  404  404  sees sees sees sees
GET  shared:sheet                     sees sees sees sees sees sees
GET  shared:explain                   sees sees sees sees sees sees
GET  shared:portrait                  sees sees sees sees sees sees
GET  shared:print_options             sees sees sees sees sees sees
GET  shared:pdf                       sees sees sees sees sees sees
GET  shared:export                    sees sees sees sees sees sees

GET  blank_sheet                      sees sees sees sees sees sees
GET  check_printout                   sent 404  sees sees sees sees
POST order_pack                       404  404  403  403  sent sent
GET  pack                             404  404  403  403  sees sees
GET  pack_pdf                         404  404  403  403  sent sent

GET  campaigns                        sees sees sees sees sees sees
POST found                            sent does does does does does
GET  join                             sees sees sent sent sent sent
POST join                             sees does sent sent sent sent
GET  campaign                         404  404  sees sees sees sees
GET  new_in_campaign                  404  404  sees sees sees sees
POST new_in_campaign                  404  404  does does does does
POST bring                            404  404  404  does 404  404
GET  campaign_settings                404  404  403  403  sees sees
POST campaign_settings                404  404  403  403  does does
GET  campaign_rules                   404  404  sees sees sees sees
POST campaign_rules                   404  404  403  403  sent sent
POST close_campaign                   404  404  403  403  403  does
POST make_invite                      404  404  403  403  does does
POST revoke_invite                    404  404  403  403  does does
POST leave                            404  404  does does does sent
POST set_role                         404  404  403  403  403  does
POST remove_member                    404  404  403  403  does does
POST offer                            404  404  403  403  does does
POST claim                            404  404  does does does does
POST withdraw                         404  404  403  does 403  403

GET  party                            404  404  sent sent sent sent
GET  party_section                    404  404  sees sees sees sees
GET  party_history                    404  404  sees sees sees sees
GET  party_explain                    404  404  sees sees sees sees
GET  party_offers                     404  404  sees sees sees sees
GET  party_dialog                     404  404  sees sees sees sees
GET  party_pdf                        404  404  sees sees sees sees
POST party_save                       401  404  does does does does

GET  inbox                            sent sees sees sees sees sees
POST mark_seen                        sees sees does does does does
GET  review                           404  404  403  sees sees sees
POST submit                           404  404  404  does 404  404
POST approve                          404  404  403  403  does does
POST request_changes                  404  404  403  403  does does
POST return_to_approved               404  404  403  does 403  403
POST allow_rebuild                    404  404  403  403  does does
POST comment                          404  404  403  does does does
POST waive                            404  404  403  403  does does
POST revoke_waiver                    404  404  403  403  does does
POST gm_notes                         404  404  403  403  does does
POST start_suggestion                 404  404  403  403  does sent
POST send_suggestion                  404  404  403  403  sent does
POST discard_suggestion               404  404  403  403  sent does
POST suggest_fix                      404  404  403  403  does does
POST accept_suggestion                404  404  403  does 403  403
POST dismiss_suggestion               404  404  403  does does does

GET  ledger                           404  404  403  sees sees sees
POST ledger                           404  404  403  403  does does
POST reverse_award                    404  404  403  403  does does
GET  debrief                          404  404  403  403  sees sees
POST debrief                          404  404  403  403  does does

GET  play                             404  404  403  sees sees sees
GET  play_news                        404  404  403  sees sees sees
GET  move                             404  404  403  sees sees sees
GET  explain_in_play                  404  404  403  sees sees sees
POST tap                              401  404  403  does does does
GET  share_out                        404  404  403  403  sees sees
POST share_out                        404  404  403  403  does does
GET  table                            404  404  403  403  sees sees
POST table_secret                     404  404  403  403  does does
GET  campaign_log                     404  404  sees sees sees sees
GET  move_date                        404  404  403  403  sees sees
POST move_date                        404  404  403  403  does does

GET  account                          sent sees sees sees sees sees
POST set_address                      sent does does does does does
POST make_token                       sent does does does does does
POST revoke_token                     sent 404  404  does 404  404
GET  delete_account                   sent sees sees sees sees sees
POST delete_account                   sent 422  422  does 422  422
GET  invitation                       sent sent sent sent sent sent
GET  account_login                    sees sent sent sent sent sent
GET  account_signup                   sees sent sent sent sent sent
GET  account_logout                   sent sees sees sees sees sees
GET  account_inactive                 sees sees sees sees sees sees
GET  account_change_password          sent sent sent sees sent sent
GET  account_set_password             sent sees sees sent sees sees
GET  reset_password                   sent sent sent sent sent sent
GET  discord_login                    404  404  404  404  404  404
GET  discord_callback                 404  404  404  404  404  404
GET  socialaccount_signup             404  404  404  404  404  404
GET  socialaccount_login_cancelled    sees sees sees sees sees sees
GET  socialaccount_connections        sent sent sent sent sent sent
POST disconnect_discord               sent sent sent sent sent sent
"""
_HEADING, *ROWS = (line.split() for line in TABLE.splitlines() if line)
EXPECTED = {(method, name): dict(zip(_HEADING, row, strict=True)) for method, name, *row in ROWS}
# Reading a page may write to these: they hold nothing that anybody made.
SCRATCH = ("django_session", "cache", "sheet_cache", "limits_counter")


def routes(patterns=None, prefix="", namespace=""):
    """Each route's whole pattern and name."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(entry.pattern).lstrip("^")
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry.url_patterns, pattern, inner)
        else:
            yield pattern, f"{namespace}{entry.name or pattern}"


def site_routes():
    return [(p, name) for p, name in routes() if not re.match(f"({API}|admin)(/|$)", p)]


def upload(name, content):
    file = io.BytesIO(content)
    file.name = name
    return file


class Scene:
    """The table, with something for every route to act on."""

    def __init__(self):
        self.table = table = Table()
        owner = table.users["owner"]
        owner.set_password(PASSWORD)
        owner.save()
        table.tab.client = table.owner = logged_in(owner)
        tokens.issue(owner, "Laptop")
        Invitation.objects.create(code=table.invite.code)
        table.change_settings(teammates_see="sheet")
        digest = store_portrait(reencode(picture((40, 50))))
        table.approve()
        award = {"title": "Bonn", f"{table.rick.pk}.took_part": 1}
        table.gm.post(f"{table.url}ledger", award | {f"{table.rick.pk}.free.brownie_points": 1})
        table.tab.send(put("profile.portrait", digest), add("skills", name="Conversation"))
        table.waive(3)
        table.tab.send(add("skills", name="Forgery"))
        table.submit()
        suggestion = table.suggest(put("characteristics.dex", 13))
        self.draft = table.draft(table.gm, put("characteristics.str", 12)).character
        self.npc = table.start(table.gm, "npc", "The Mole").character
        offered, free, deleted = table.offer().character, begin(table.owner), begin(table.owner)
        table.owner.post(f"/characters/{deleted.pk}/delete")
        table.share()
        # Rick has an error for the GM to waive, so another is there to be approved.
        legal = table.start(table.owner, "player", "Ilse")
        self.submit_waived(legal)
        fallen = table.start(table.owner, "player", "Fallen")
        fallen.send(put("ending", "dead"), add("gear", name="Rope"))
        rick = table.rick
        award[f"{rick.pk}.free.experience"] = 1
        owner.refresh_from_db()
        waiting = table.owner.post("/import", {"file": upload("r", table.tab.export().encode())})
        self.arguments = {
            "upload_id": waiting["Location"].rpartition("/")[2],
            "character_id": rick.pk,
            "campaign_id": table.campaign.pk,
            "code": table.invite.code,
            "user_id": table.users["teammate"].public_id,
            "suggestion_id": suggestion.partition("/")[2],
            "token_id": owner.tokens.get().pk,
            "uidb64": urlsafe_base64_encode(str(owner.pk).encode()),
            "token": default_token_generator.make_token(owner),
            "digest": digest,
            "system": "espionage",
            "section_id": "skills",
            "term_id": "roll",
            "catalogue": "gear",
            "name": "drop_package",
            "newest": 1,
            "number": 1,
            "key": "dex",
            "form": "yaml",
            "edition": "0",
            "ticket_id": "0",
            "move_id": "gain_gear",
            "secret_id": rick.ruleset.team.secret_rolls[0].id,
        }
        self.other_characters = {
            "undelete": deleted,
            "offer": offered,
            "claim": offered,
            "share": free,
            "convert": character_at(table.owner.post("/new/spycraft")),
            "submit": free,
            "approve": legal.character,
            "share_out": fallen.character,
        }
        edit = [put("profile.cover", "Salesman")]
        save = {"base": rick.revision, "tab": "x", "sequence": 1, "section": "notes", "edit": edit}
        over = {"code": "points.over", "place": "points"}
        # Espionage! has no party sheet, so the same people also play another game.
        kalisz = members.found(table.users["gm"], "Berlin in ruins", "twilight2000").campaign
        for one in table.campaign.memberships.exclude(role="gm"):
            kalisz.memberships.create(user=one.user, role=one.role)
        self.party = {
            "campaign_id": kalisz.pk,
            "section_id": "stores",
            "catalogue": "stores",
            "name": "buy",
        }
        party_save = save | {"base": 0, "section": "stores", "edit": [put("notes", "Go west")]}
        self.forms = {
            "party_save": json.dumps(party_save),
            "save": json.dumps(save),
            "tap": json.dumps(save | {"edit": [add("gear_gained", name="Torch")]}),
            "import_preview": {"take": 0},
            "ledger": award,
            "debrief": award,
            "move_date": {"to": "1983-05-01"},
            "share_out": {"revision": fallen.base, "heir.0": rick.pk},
            "rename": {"name": "Richard", "revision": rick.revision},
            "found": {"name": "Rome Station", "system": "espionage"},
            "bring": {"character": free.pk},
            "campaign_settings": table.settings_form() | {"brief": "Trust nobody."},
            "set_role": {"role": "co_gm"},
            "offer": {"back": ""},
            "mark_seen": {"newest": 10**8},
            "submit": {"campaign": table.campaign.pk},
            "approve": {"revision": legal.character.revision},
            "request_changes": {"revision": rick.revision},
            "comment": {"text": "Why Bonn?"},
            "waive": over | {"size": 6, "reason": "An old hand"},
            "revoke_waiver": over,
            "gm_notes": {"text": "He is the mole."},
            "suggest_fix": {"place": "points", "fix": self.fix(rick), "revision": rick.revision},
            "set_address": {"email": "someone@example.org"},
            "delete_account": {"proof": PASSWORD},
            "delete_for_good": {"character": deleted.pk},
            "make_token": {"name": "Script"},
            "muster": {"count": 1, "rules": table.campaign.rules},
        }
        for visitor in VISITORS:
            getattr(table, visitor).cookies.pop("messages", None)
        self.patterns = {name: pattern for pattern, name in site_routes()}
        self.before = contents(but=SCRATCH)

    def submit_waived(self, tab):
        tab.client.post(f"{tab.url}submit")
        for error in tab.version.evaluation.findings:
            form = {"code": error.code, "place": error.place, "size": error.size, "reason": "Fine"}
            self.table.gm.post(f"{tab.url}waive", form)
        tab.character.refresh_from_db()

    @staticmethod
    def fix(character):
        findings = character.version().evaluation.findings
        return next(f.fixes[0].label for f in findings if f.code == "points.over")

    def url(self, name, character=None):
        given = self.arguments | (self.party if name.startswith("party") else {})
        if character := character or self.other_characters.get(name):
            given["character_id"] = character.pk
        if name.startswith("shared:"):
            given["code"] = self.table.rick.share_code
        if name == "import_portrait":
            given["number"] = 0
        if name == "licence":
            given["system"] = "spycraft"
        wanted = re.findall(r"<(?:\w+:)?(\w+)>", self.patterns[name])
        query = {"dialog": "?package=basic", "muster": "?count=1"}.get(name, "")
        return reverse(name, kwargs={key: given[key] for key in wanted}) + query

    def form(self, name):
        if name in ("import", "import_npcs"):
            return {"file": upload("rick.yaml", (EXAMPLES / "rick-striker.yaml").read_bytes())}
        if name == "upload_portrait":
            return {"picture": upload("rick.png", picture((60, 50)))}
        return self.forms.get(name, {})

    def visit(self, visitor, method, name, character=None):
        """The outcome and the response. The database and the browser are then put back."""
        client, url = getattr(self.table, visitor), self.url(name, character)
        cookies, writes = copy.deepcopy(client.cookies), writes_so_far()
        with transaction.atomic():
            if method == "GET":
                response = client.get(url)
            elif isinstance(form := self.form(name), str):
                response = client.post(url, form, "application/json")
            else:
                response = client.post(url, form)
            wrote = writes_so_far() != writes
            changed = wrote and contents(but=SCRATCH) != self.before
            transaction.set_rollback(True)
        client.cookies = cookies
        status = response.status_code
        if status >= 400:
            return f"{status}{' and a change' * changed}", response
        return "does" if changed else "sent" if status >= 300 else "sees", response


@pytest.fixture
def scene(db, monkeypatch):
    # Loads every view first, or one that imports `sheet_pdf` would keep the stand-in for good.
    reverse("home")
    monkeypatch.setattr(service, "sheet_pdf", lambda job, *how: b"%PDF")
    monkeypatch.setattr(long_jobs, "begin", lambda campaign, *pack: (campaign, "ticket"))
    return staged(Scene)


def test_every_route_outside_the_api_is_in_the_table():
    names = [name for _, name in site_routes()]
    assert sorted(names) == sorted({name for _, name in EXPECTED})
    assert tuple(_HEADING) == VISITORS


def test_each_visitor_gets_what_the_table_says_and_a_refusal_reveals_nothing(scene):
    wrong = []
    for (method, name), row in EXPECTED.items():
        for visitor, expected in row.items():
            outcome, response = scene.visit(visitor, method, name)
            if response.status_code in (401, 403, 404) and re.search(
                "Rick|Berlin|Latecomer", response.text
            ):
                outcome += " and a name"
            if outcome != expected:
                wrong.append(f"{method} {name} by {visitor}: {outcome}, not {expected}")
    assert not wrong, "\n".join(wrong)


def test_no_get_changes_anything(scene):
    assert not [key for key, row in EXPECTED.items() if key[0] == "GET" and "does" in row.values()]
    for name in scene.patterns.keys() - {name for method, name in EXPECTED if method == "GET"}:
        assert (name, scene.visit("owner", "GET", name)[0]) == (name, "405")


def test_every_post_needs_the_csrf_token(scene):
    scene.table.gm.handler.enforce_csrf_checks = True
    for name in scene.patterns:
        outcome, response = scene.visit("gm", "POST", name)
        assert (name, outcome, "had gone stale" in response.text) == (name, "403", True)


def test_an_npc_and_a_gms_copy_do_not_exist_for_anybody_else(scene):
    about_one = [key for key in EXPECTED if "character_id" in scene.patterns[key[1]]]
    for visitor, hidden in (("owner", scene.npc), ("owner", scene.draft), ("co_gm", scene.draft)):
        outcomes = {key: scene.visit(visitor, *key, hidden)[0] for key in about_one}
        assert outcomes == dict.fromkeys(about_one, "404")

"""A Twilight: 2000 character through a campaign, from the invite to a teammate's view."""

from django.test import Client

from rulesets.core.edits import put
from tests.builder.platoon import WAR
from tests.builder.site import character_at

ESPIONAGE = ("agent", "code name", " pts")


def test_from_the_invite_to_the_roster(platoon):
    platoon.owner.post(f"{platoon.home}leave")
    platoon.open(character_at(platoon.owner.post(f"/join/{platoon.invite.code}")))
    platoon.ok(put("profile.name", "Tom"), put("profile.code_name", "Pops"))
    assert "set the nickname to “Pops”" in platoon.tab.history[-1]
    platoon.ok(put("nationality", "English"), put("profile.private_notes", "Quisling"))
    # With STR 4 he is too weak for the artillery.
    platoon.ok(put("attributes.str", 4))
    platoon.serve("Artillery (enlisted)", WAR)
    platoon.serve("Artillery (enlisted)", (9, 3))
    platoon.roll("finish", 1, 2, 3)
    platoon.submit()

    term = platoon.term(1)
    review = platoon.post(platoon.gm, "comment", place=f"{term}.name", text="Why guns?")
    assert f'on <a href="#{term}.name">Term 1</a>' in review
    assert "gm: Why guns?" in platoon.page(platoon.owner, "edit/life")
    assert "must be fixed or waived first" in platoon.approve()
    for error in (found for found in platoon.soldier.findings if found.severity == "error"):
        about = {"code": error.code, "place": error.place, "size": error.size}
        platoon.post(platoon.gm, "waive", reason="Wiry", **about)
    accept = f"{platoon.suggest(put(f'{term}.secondary', ['Swimming']))}/accept"
    assert "Added Term 1 secondary activity (Swimming)" in platoon.page(platoon.owner)
    platoon.post(platoon.owner, accept)
    platoon.approve()
    assert platoon.api("gm")[1]["status"] == "approved"

    roster = platoon.gm.get(platoon.home).text
    assert ("2 terms" in roster, "Approved" in roster, "error" in roster) == (True, True, False)
    assert platoon.teammate.get(f"{platoon.url}sheet").status_code == 404
    platoon.change_settings(teammates_see="sheet")
    outsiders = (
        platoon.page(platoon.teammate, "sheet"),
        Client().get(f"{platoon.share()}sheet").text,
    )
    for sheet in outsiders:
        assert all(text in sheet for text in ("Nickname", "Artillery (enlisted)", "Wiry"))
        assert not any(text in sheet for text in ("Quisling", "Why guns?", "dice-report"))
    settings = platoon.gm.get(f"{platoon.home}settings").text
    for page in (*outsiders, roster, settings, platoon.page(platoon.gm)):
        assert not [word for word in ESPIONAGE if word in page.lower()]

import email
import email.policy
import os
import socket
import threading

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.db import transaction

from builder import environment
from builder.accounts.models import User
from builder.activity import mail
from builder.activity.feed import tell
from builder.campaigns.models import Campaign
from tests.builder.calling import Script

SMTP = {"DOSSIER_SMTP_HOST": "smtp.example.org", "DOSSIER_MAIL_FROM": "Dossier <d@example.org>"}


@pytest.fixture
def gm(transactional_db, settings):
    """On a site that sends mail. The tests' own backend keeps it in memory."""
    settings.EMAIL_HOST, settings.DEFAULT_FROM_EMAIL = "127.0.0.1", "dossier@example.org"
    User.objects.create_user("gm", "gm@example.org")
    return Script("gm")


@pytest.fixture
def delivered(mailoutbox):
    def wait():
        mail.waiting.join()
        return mailoutbox

    return wait


def test_an_event_is_mailed_with_its_link_to_those_who_gave_an_address(gm, delivered, settings):
    settings.PUBLIC_URL = "https://dossier.example.org"
    player = Script("player")
    campaign = gm.found(player)
    gm.approve(player.submit(player.create(), campaign).json())
    joined, submitted = delivered()
    assert joined.to == submitted.to == ["gm@example.org"]
    assert submitted.subject == "Night Owls · player submitted Rick Striker for approval."
    assert f"\nhttps://dossier.example.org{gm.user.events.latest('pk').url}\n" in submitted.body


def test_there_is_no_link_where_the_site_has_no_known_address(gm, delivered):
    gm.found(Script("player"))
    assert "/" not in delivered()[0].body


def test_nothing_is_mailed_without_smtp(gm, delivered, settings):
    settings.EMAIL_HOST = ""
    gm.found(Script("player"))
    assert delivered() == []


def test_nothing_is_mailed_to_an_inactive_user_or_about_what_was_rolled_back(gm, delivered):
    gm.found()
    with transaction.atomic():
        tell([gm.user], None, Campaign.objects.get(), "Never happened.")
        transaction.set_rollback(True)
    User.objects.update(is_active=False)
    tell(User.objects.all(), None, Campaign.objects.get(), "Hello.")
    assert delivered() == []


@pytest.mark.parametrize(
    "text", ["<b>Rick</b> & co", "a\r\nBcc: mole@example.org", "=?utf-8?q?a=0Ab?=", "Жанна\u2028b"]
)
def test_markup_and_line_breaks_stay_text(gm, delivered, text):
    gm.found()
    Campaign.objects.update(name=text)
    tell([gm.user], None, Campaign.objects.get(), text)
    (sent,) = delivered()
    received = email.message_from_bytes(sent.message().as_bytes(), policy=email.policy.default)
    line = " ".join(text.split())
    assert received["Subject"].strip() == f"{line} · {line}"
    assert (received["Bcc"], sent.recipients()) == (None, ["gm@example.org"])
    assert received.get_content_type() == "text/plain"
    assert text.split()[-1] in received.get_content()


def test_a_slow_server_delays_no_request(gm, delivered, monkeypatch):
    answered, waits = threading.Event(), []
    monkeypatch.setattr(EmailMessage, "send", lambda message: waits.append(answered.wait(20)))
    gm.found(Script("one"), Script("two"))
    answered.set()
    delivered()
    assert waits == [True, True]


def test_a_dead_server_is_logged_and_later_mail_still_goes(gm, delivered, settings, caplog):
    in_memory = settings.EMAIL_BACKEND
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = silent.getsockname()[1], 0.2
        gm.found(Script("one"))
        assert delivered() == []
    assert "could not be sent through 127.0.0.1" in caplog.text
    settings.EMAIL_BACKEND = in_memory
    gm.found(Script("two"))
    assert len(delivered()) == 1


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, (587, "starttls")),
        ({"DOSSIER_SMTP_SECURITY": "TLS"}, (465, "tls")),
        ({"DOSSIER_SMTP_SECURITY": "none", "DOSSIER_SMTP_PORT": "2525"}, (2525, "none")),
    ],
)
def test_the_port_follows_the_security(monkeypatch, more, expected):
    monkeypatch.setattr(os, "environ", SMTP | more)
    assert environment.smtp()[1:3] == expected


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"DOSSIER_SMTP_HOST": "smtp.example.org"}, "DOSSIER_MAIL_FROM must be set"),
        ({"DOSSIER_SMTP_PORT": "25"}, "DOSSIER_SMTP_HOST must be set"),
        (SMTP | {"DOSSIER_SMTP_HOST": "smtp.example.org:25"}, "HOST must be a name alone"),
        (SMTP | {"DOSSIER_MAIL_FROM": "Dossier"}, "FROM must be an address"),
        (SMTP | {"DOSSIER_SMTP_USER": "rick"}, "DOSSIER_SMTP_PASSWORD must be set"),
        (SMTP | {"DOSSIER_SMTP_PORT": "70000"}, "PORT must be a number"),
        (SMTP | {"DOSSIER_SMTP_SECURITY": "yes"}, "starttls, tls or none"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, variables, named):
    monkeypatch.setattr(os, "environ", variables)
    with pytest.raises(ImproperlyConfigured, match=named):
        environment.smtp()

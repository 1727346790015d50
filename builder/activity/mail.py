"""Events by e-mail, sent from a thread of their own so that no request waits for a mail server.

Mail is a courtesy. What cannot be sent is logged and dropped, since the feed has it all.
"""

import logging
import queue
import threading

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse

from builder.activity.models import Event
from rulesets.core.wording import clipped

logger = logging.getLogger(__name__)

MOST_WAITING = 1_000

waiting: queue.Queue[EmailMessage] = queue.Queue(MOST_WAITING)
_sender: threading.Thread | None = None
_starting = threading.Lock()


def send_events(events: list[Event]) -> None:
    if not settings.EMAIL_HOST:
        return
    for event in events:
        if event.recipient.email and event.recipient.is_active:
            _post(_message(event))


def _message(event: Event) -> EmailMessage:
    site = settings.PUBLIC_URL
    link = site + event.url if site else "Open Dossier to see more."
    account = site + reverse("account") if site else "your account page"
    body = (
        f"{event.campaign_name}\n\n{event.text}\n\n{link}\n\n"
        f"-- \nTo stop these messages, remove your address from {account}\n"
    )
    # The dot is not ASCII, so the whole header is encoded, and a name that looks like one of
    # mail's own encoded words arrives as it was typed.
    subject = f"{_for_a_header(event.campaign_name, 40)} · {_for_a_header(event.text, 100)}"
    headers = {"Auto-Submitted": "auto-generated"}
    return EmailMessage(subject, body, to=[event.recipient.email], headers=headers)


def _for_a_header(text: str, limit: int) -> str:
    visible = "".join(letter if letter.isprintable() else " " for letter in text)
    return clipped(" ".join(visible.split()), limit)


def _post(message: EmailMessage) -> None:
    global _sender
    with _starting:
        # Started on first use, because a thread does not survive the fork into a web worker.
        if _sender is None or not _sender.is_alive():
            _sender = threading.Thread(target=_send_for_ever, name="mail", daemon=True)
            _sender.start()
    try:
        waiting.put_nowait(message)
    except queue.Full:
        logger.warning("An e-mail was dropped, because %d are already waiting.", MOST_WAITING)


def _send_for_ever() -> None:
    while True:
        message = waiting.get()
        try:
            message.send()
        except Exception as failure:
            server = f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
            logger.warning("An e-mail could not be sent through %s: %r", server, failure)
        finally:
            waiting.task_done()

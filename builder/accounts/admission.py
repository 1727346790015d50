"""Who may sign up, or begin as a guest."""

from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from builder.accounts.models import Invitation
from builder.campaigns.models import Invite
from builder.refusals import Refused

_SESSION_KEY = "invitation"


class NotAdmitted(Refused):
    status = 403
    title = "This site is for its members"


def usable_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(uses_left__gt=0, expires__gt=timezone.now())


def path_of(invitation: Invitation) -> str:
    return reverse("invitation", args=[invitation.code])


def present(request: HttpRequest, code: str) -> None:
    """An operator's invitation or a campaign's invite. The session carries it past Discord."""
    if settings.SIGNUP == "invitation" and not request.user.is_authenticated:
        request.session[_SESSION_KEY] = code


def may_sign_up(request: HttpRequest) -> bool:
    if settings.SIGNUP != "invitation":
        return bool(settings.SIGNUP == "open")
    code = request.session.get(_SESSION_KEY, "")
    return bool(code) and (usable_invitations().filter(pk=code).exists() or _is_invite(code))


def admit(request: HttpRequest) -> None:
    """Within the transaction that makes the account, so that one use admits one person."""
    if settings.SIGNUP == "invitation":
        code = request.session.get(_SESSION_KEY, "")
        used = usable_invitations().filter(pk=code).update(uses_left=F("uses_left") - 1)
        if not (used or _is_invite(code)):
            raise NotAdmitted("That invitation has just been used up. Ask for a new one.")


def check_guests_are_welcome() -> None:
    if settings.SIGNUP != "open":
        raise NotAdmitted("Log in first. Building here takes an account.")


def for_templates(request: HttpRequest) -> dict[str, object]:
    return {"signup_mode": settings.SIGNUP, "guest_days": settings.GUEST_DAYS}


def _is_invite(code: str) -> bool:
    """Switching a GM off also stops their links from making accounts."""
    run_by = {"campaign__memberships__role": "gm", "campaign__memberships__user__is_active": True}
    return Invite.objects.filter(pk=code, **run_by).exists()

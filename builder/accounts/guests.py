"""Guests: people who build before they have an account."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from builder.accounts.admission import check_guests_are_welcome
from builder.accounts.models import User
from builder.database import writing
from builder.ids import public_id
from builder.limits import quotas, rates
from builder.limits.clients import network_of
from builder.outages import dispensable

SEEN_EVERY = timedelta(days=1)
_SESSION_KEY = "guest"
_CACHE = "_player"


def player_of(request: HttpRequest) -> User | None:
    """Whoever is at the keyboard: a user who has logged in, a guest, or nobody yet."""
    if _CACHE not in request.__dict__:
        logged_in = isinstance(request.user, User)
        request.__dict__[_CACHE] = request.user if logged_in else guest_of(request)
    player: User | None = request.__dict__[_CACHE]
    return player


def player_or_new_guest(request: HttpRequest, characters: int = 1, portraits: int = 0) -> User:
    """Only for starting characters. An edit whose session has expired must fail instead."""
    player = player_of(request)
    if player is None:
        check_guests_are_welcome()
        # Now, since a refusal later would take back a guest whom the session already names.
        quotas.check_count("characters", characters, is_guest=True)
        quotas.check_count("portraits", portraits, is_guest=True)
        rates.spend("guests", network_of(request))
        player = User.objects.create_user(f"guest-{public_id()}", is_guest=True)
        resume_guest(request, player)
    return player


def resume_guest(request: HttpRequest, guest: User) -> None:
    """Make this browser that guest's."""
    request.session.cycle_key()
    request.session[_SESSION_KEY] = guest.pk
    request.__dict__[_CACHE] = guest


def guest_of(request: HttpRequest) -> User | None:
    guest_id = request.session.get(_SESSION_KEY)
    guest = User.objects.filter(pk=guest_id, is_guest=True).first() if guest_id else None
    # Not on an edit, which dates its character anyway.
    if guest and request.method == "GET" and timezone.now() - guest.last_seen > SEEN_EVERY:
        with dispensable("noting a guest's visit"), writing(one_row=True):
            User.objects.filter(pk=guest.pk).update(last_seen=timezone.now())
            # The cookie's year starts again.
            request.session.modified = True
    return guest

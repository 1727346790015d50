"""What the war makes of a character, which depends on where it finds them."""

from typing import NamedTuple

from rulesets.twilight2000.forces import ARMY, Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.tables import Career, Commission


class Duty(NamedTuple):
    """A kind of war term."""

    id: str
    title: str
    about: str
    # Already in uniform: twice the picks, and no time for a secondary activity.
    serving: bool = False


REGULAR = Duty(
    "regular",
    "Regular",
    "You are already in uniform. You get twice the picks, one promotion for certain, and a roll "
    "for another.",
    serving=True,
)
NEW_REGULAR = REGULAR._replace(
    about="You go straight from college to the front, as a regular officer. You get your career's "
    "package, one promotion for certain, and a roll for another."
)
RESERVIST = Duty(
    "reservist",
    "Reservist",
    "You are recalled from the reserves, and get twice the picks.",
    serving=True,
)
COMMISSIONED = Duty(
    "commissioned", "Direct commission", "The army needs your profession, and makes you an officer."
)
CIVILIAN = Duty(
    "civilian",
    "Civilian",
    "Your work keeps you out of the draft. You may stay in it, or volunteer for any service.",
)
DRAFTEE = Duty(
    "draftee", "Draftee", "You are called up, into any service and career that will have you."
)
VOLUNTEER = DRAFTEE._replace(title="Volunteer", about="You join up, and are treated as a draftee.")
MILITIA = Duty(
    "militia", "Militia", "You are called up into an army career, with no basic training."
)


def duty_of(past: Past, chosen: Career | None = None) -> Duty:
    """Only those who are exempt from the draft have a say, by the career that they choose."""
    if past.on_duty:
        return REGULAR
    if past.owed:
        return NEW_REGULAR
    if past.reservist:
        return RESERVIST
    if commission_of(past):
        return COMMISSIONED
    if past.last and past.last.draft_exempt:
        return VOLUNTEER if chosen and chosen.kind == "military" else CIVILIAN
    return MILITIA if past.army.european else DRAFTEE


def commission_of(past: Past) -> Commission | None:
    lasting = (c.commission for c in past.careers if c.commission and c.commission.for_life)
    return next(lasting, past.last.commission if past.last else None)


def war_post(past: Past) -> Post | None:
    """Where the war puts a character who has no choice."""
    duty, commission = duty_of(past), commission_of(past)
    if duty in (REGULAR, RESERVIST):
        return past.post
    if duty is COMMISSIONED and commission:
        return Post(past.forces[ARMY].careers[commission.career], past.forces[ARMY])
    return None

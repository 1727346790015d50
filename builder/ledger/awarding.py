"""Adding to a character's ledger. The pages and the API both call these."""

import re
from collections import Counter
from collections.abc import Sequence

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import reverse
from django.utils import timezone

from builder.accounts.models import User
from builder.activity.feed import tell
from builder.characters.access import Access, reach
from builder.characters.models import Kind
from builder.characters.writer import Command, Moment, Outcome, Stamp, write
from builder.database import writing
from builder.ledger.entries import Entry, entries
from builder.refusals import OutOfDate, Refused
from rulesets.core.awards import AnyAwards, Grant
from rulesets.core.edits import EditRefused
from rulesets.core.wording import clipped, listed

MAX_ENTRIES = 5_000


def may_award(access: Access) -> bool:
    return access.is_gm if access.character.campaign_id else access.is_owner


def to_award(user: User | None, character_id: str) -> Access:
    access = reach(user, character_id)
    if access.character.kind == Kind.SUGGESTION:
        raise Http404
    _check(access)
    return access


def _check(access: Access) -> None:
    if not may_award(access):
        raise PermissionDenied("In a campaign, only a GM can make an award.")


def told(awards: type[AnyAwards], grants: Sequence[Grant]) -> str:
    """What they come to in each pool: '+2 Experience and -1 Brownie Point'."""
    sums = Counter[tuple[str, str]]()
    for grant in grants:
        sums[awards.pool(grant.pool).name, grant.subject] += grant.amount

    def one(pool: str, subject: str, amount: int) -> str:
        unit = re.sub(r"s\b", "", pool, count=1) if abs(amount) == 1 else pool
        return f"{amount:+,} {unit}" + f" for {clipped(subject)}" * bool(subject)

    return listed(one(*key, amount) for key, amount in sums.items())


def award(
    access: Access, grants: Sequence[Grant], token: str = "", reverses: int | None = None
) -> None:
    """A `token` that the ledger already holds is the same form, sent again."""
    with writing():
        character = access.lock()
        # It may have entered a campaign while this waited.
        _check(access)
        if token and any(entry.token == token for entry in entries(character)):
            return
        stamp = Stamp(character.revision, from_gm=True)
        try:
            outcome = write(character, access.user, stamp, _credit(access, grants, token, reverses))
        except EditRefused as refusal:
            raise Refused(f"{character.title}: {refusal}") from None
        if campaign := character.campaign:
            text = f"{character.title}: {outcome.summary}"
            tell(
                [character.owner], access.user, campaign, text, reverse("ledger", args=[character])
            )


def _credit(access: Access, grants: Sequence[Grant], token: str, reverses: int | None) -> Command:
    def command(moment: Moment) -> Outcome:
        character, version = moment.character, moment.version
        if len(character.awards) + len(grants) > MAX_ENTRIES:
            raise EditRefused(f"A ledger holds at most {MAX_ENTRIES:,} entries.")
        made = []
        for number, grant in enumerate(grants, len(character.awards) + 1):
            if not (grant.amount and grant.reason):
                raise EditRefused("An award needs a reason, and an amount other than 0.")
            pool = version.awards.pool(grant.pool)
            version = version.after(version.awards.crediting(grant), moment.next_revision)
            entry = Entry(
                number=number,
                **grant._replace(pool=pool.field)._asdict(),
                by="" if access.user.is_guest else access.user.username,
                campaign=character.campaign.name if character.campaign else "",
                when=timezone.now().isoformat(timespec="seconds"),
                revision=moment.next_revision,
                reverses=reverses,
                token=token,
            )
            made.append(entry._asdict())
        summary = f"{told(version.ruleset.awards, grants)}. {clipped(grants[0].reason, 120)}"
        return Outcome(version, summary, moment.stacks, awards=tuple(made))

    return command


def reverse_entry(access: Access, number: int) -> None:
    with writing():
        ledger = entries(access.lock())
        if not 0 < number <= len(ledger):
            raise Http404
        if ledger[number - 1].reverses:
            raise Refused(f"Entry {number} is itself a reversal. Make a new award instead.")
        if any(entry.reverses == number for entry in ledger):
            raise OutOfDate(f"Entry {number} has already been reversed.")
        award(access, [ledger[number - 1].reversal], reverses=number)

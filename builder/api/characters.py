"""The routes to a character. Their docstrings are the OpenAPI descriptions."""

from typing import Literal

from django.http import HttpResponse
from ninja import Router, Status

from builder.addresses import origin
from builder.api import dice, schemas
from builder.api.callers import Call
from builder.api.revising import revise
from builder.api.schemas import failing
from builder.campaigns.access import as_member
from builder.characters.access import Access, reach, to_edit, to_review
from builder.characters.readings import reading_for
from builder.characters.writer import Stamp, create, write
from builder.ledger.awarding import award, to_award
from builder.ledger.entries import entries
from builder.limits.rates import charge, charger
from builder.printing.copies import Copy
from builder.printing.service import sheet_pdf
from builder.review import workflow
from builder.review.rebuilds import rebuilds
from rulesets.core.awards import Grant
from sheets import character_files
from sheets.record_sheet import Extras
from sheets.results import result

router = Router(tags=["Characters"])

_PDF = {"application/pdf": {"schema": {"type": "string", "format": "binary"}}}


@router.post("/characters", response={201: schemas.Character, **failing(403, 413, 422, 429)})
def create_character(request: Call, file: schemas.File) -> Status[schemas.Character]:
    """A character that breaks the rules is saved, with findings. 422 if it is unreadable."""
    charge(request, "creations")
    character = create(request.auth, character_files.from_data(file.root), "Created by the API")
    return Status(201, _reply(Access(request.auth, character)))


@router.get("/characters/{id}", response={200: schemas.Character, **failing(404, 422)})
def get_character(request: Call, id: str, savings: bool = False) -> schemas.Character:
    """For its player and GMs. Teammates get it without its notes, if the campaign shows sheets.

    With `savings`, its findings include hints at cheaper builds, which take a search.
    """
    return _reply(reach(request.auth, id), savings)


@router.put(
    "/characters/{id}",
    response={200: schemas.Character, **failing(403, 404, 413, 422), 409: schemas.Conflict},
)
def update_character(request: Call, id: str, body: schemas.Revising) -> schemas.Character:
    """Applies the difference between `base_revision` and `character`, and keeps later changes.

    No difference makes no revision. A change to the build sets the status to `draft`, unless it
    is to a part that needs no approval and adds no error. 403 if the campaign's lock forbids it.

    409, saving nothing, if a later revision changed the same field to something else. A field is
    one scalar, one characteristic, or one list entry matched by name and subject.
    """
    access = to_edit(request.auth, id)
    write(access.character, access.user, Stamp(body.base_revision), revise(body.character.root))
    return _reply(access)


@router.post("/characters/{id}/roll", response={200: schemas.Character, **failing(403, 404, 422)})
def roll_dice(request: Call, id: str, body: schemas.Rolling) -> schemas.Character:
    """The server rolls the dice that one occasion lacks. Asking again gives the same faces.

    Faces in a file or a body never count as the server's, unless it rolled them for this character.
    422 if the character has no such occasion.
    """
    access = to_edit(request.auth, id)
    write(access.character, access.user, Stamp(access.character.revision), dice.rolling(body))
    return _reply(access)


@router.get(
    "/characters/{id}/pdf",
    response={200: None, **failing(404, 422, 429, 503)},
    openapi_extra={"responses": {200: {"description": "The printed sheet", "content": _PDF}}},
)
def print_character(
    request: Call,
    id: str,
    paper: Literal["a4", "letter"] = "a4",
    approved: bool = False,
    fillable: bool = False,
    arithmetic: bool = False,
) -> HttpResponse:
    """The printed sheet, with the character file attached.

    With `approved`, the version that was last approved, or else 404. `fillable` adds form fields
    for what changes in play, and `arithmetic` an appendix with the working.
    """
    reading = reading_for(reach(request.auth, id), approved)
    copy = Copy(reading, Extras(fillable, arithmetic), origin(request))
    return HttpResponse(sheet_pdf(copy, paper, charger(request, "pdfs")), "application/pdf")


@router.post(
    "/characters/{id}/submit", response={200: schemas.Character, **failing(403, 404, 409, 422)}
)
def submit_character(request: Call, id: str, body: schemas.Submitting) -> schemas.Character:
    """Brings it into the campaign, under its house rules, and asks for approval, legal or not.

    404 if you are not a member. 422 if the campaign plays another game.
    """
    access = to_edit(request.auth, id)
    workflow.submit(access, as_member(request.auth, body.campaign))
    return _reply(access)


@router.post(
    "/characters/{id}/approve", response={200: schemas.Character, **failing(403, 404, 409, 422)}
)
def approve_character(request: Call, id: str, body: schemas.Approving) -> schemas.Character:
    """For the campaign's GM and co-GMs.

    409 if it is not submitted, or its build or house rules have changed since `revision`.
    422 if it has errors that are not waived.
    """
    access = to_review(request.auth, id)
    workflow.approve(access, body.revision)
    return _reply(access)


@router.post("/characters/{id}/awards", response={201: schemas.Character, **failing(403, 404, 422)})
def award_character(request: Call, id: str, body: schemas.Awarding) -> Status[schemas.Character]:
    """Adds an entry to its ledger, and the amount to its balance. The status stays as it is.

    For the campaign's GM and co-GMs, or for the owner of a character that is in no campaign.
    A negative amount takes back a mistake. 422 if the balance cannot go that far.
    """
    access = to_award(request.auth, id)
    award(access, [Grant(body.pool, body.amount, body.reason, body.subject)])
    return Status(201, _reply(access))


def _reply(access: Access, with_savings: bool = False) -> schemas.Character:
    character, reading = access.character, reading_for(access)
    file = reading.file
    stored = {
        "id": character.pk,
        "revision": character.revision,
        "status": character.status,
        "campaign": character.campaign_id,
        "rolls": dice.made(reading.whole) if access.in_confidence else None,
        "to_roll": dice.lacking(reading.whole),
        "awards": [one._asdict() for one in entries(character)] if access.in_confidence else None,
        "character": character_files.to_data(file),
    }
    more = [*rebuilds(character, reading.whole)]
    if with_savings:
        more += file.ruleset.savings(file.version.evaluation)
    return schemas.Character.model_validate(stored | result(file, more))

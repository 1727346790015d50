from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from builder.accounts.guests import player_of
from builder.characters.access import to_edit
from builder.characters.portraits import add_portrait
from builder.refusals import Refused
from sheets.portraits import MAX_UPLOAD_BYTES, BadPortrait, reencode


@require_POST
def upload(request: HttpRequest, character_id: str) -> HttpResponse:
    """Keeps the picture and names it. Putting that name in the profile is an ordinary edit."""
    character = to_edit(player_of(request), character_id).character
    picture = request.FILES.get("picture")
    try:
        content = picture.read(MAX_UPLOAD_BYTES + 1) if picture else b""
        return JsonResponse({"portrait": add_portrait(character, reencode(content))})
    except BadPortrait as failure:
        return JsonResponse({"message": str(failure)}, status=422)
    except Refused as refusal:
        return JsonResponse({"message": str(refusal)}, status=refusal.status)

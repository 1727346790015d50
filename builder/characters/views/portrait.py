from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST, require_safe

from builder.characters.access import own_character
from builder.characters.portraits import load_portrait, store_portrait
from sheets.portraits import MAX_UPLOAD_BYTES, BadPortrait, reencode


@require_POST
def upload(request: HttpRequest, character_id: str) -> HttpResponse:
    """Keeps the picture and names it. Putting that name in the profile is an ordinary edit."""
    own_character(request, character_id)
    picture = request.FILES.get("picture")
    try:
        content = picture.read(MAX_UPLOAD_BYTES + 1) if picture else b""
        return JsonResponse({"portrait": store_portrait(reencode(content))})
    except BadPortrait as failure:
        return JsonResponse({"message": str(failure)}, status=422)


@require_safe
def show(request: HttpRequest, character_id: str, digest: str) -> HttpResponse:
    _, character = own_character(request, character_id)
    jpeg = load_portrait(digest) if character.version().profile.portrait == digest else None
    if jpeg is None:
        raise Http404
    return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "private, max-age=31536000"})

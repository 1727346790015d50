from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from builder.accounts.models import User
from builder.database import writing
from builder.feedback import posted_number
from builder.review.queue import waiting_for

PAGE_SIZE = 50


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not isinstance(user, User):
        return redirect("campaigns")
    waiting = waiting_for(user).select_related("campaign", "owner").order_by("changed")
    events = Paginator(user.events.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"waiting": Paginator(waiting, PAGE_SIZE).page(1), "events": events}
    return render(request, "review/inbox.html", context)


@require_POST
def mark_seen(request: HttpRequest) -> HttpResponse:
    """Sent by the inbox once it is on screen. What has arrived since it was drawn stays new."""
    if isinstance(request.user, User):
        with writing():
            shown = request.user.events.filter(pk__lte=posted_number(request, "newest"))
            shown.filter(seen=False).update(seen=True)
    return HttpResponse(status=204)

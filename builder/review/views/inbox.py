from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from builder.accounts.models import User
from builder.database import writing
from builder.review.queue import waiting_for

PAGE_SIZE = 50


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not isinstance(user, User):
        return redirect("campaigns")
    waiting = waiting_for(user).select_related("campaign", "owner").order_by("changed")
    events = Paginator(user.events.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    unseen = [event.pk for event in events if not event.seen]
    with writing():
        user.events.filter(pk__in=unseen).update(seen=True)
    context = {"waiting": Paginator(waiting, PAGE_SIZE).page(1), "events": events}
    return render(request, "review/inbox.html", context)

from django.urls import path

from builder.adviser.views import finishing, muster, savings
from builder.limits.rates import limited

urlpatterns = [
    path(
        "characters/<slug:character_id>/adviser",
        limited("searches", finishing.finish),
        name="adviser",
    ),
    path("characters/<slug:character_id>/adviser/take", finishing.take_advice, name="take_advice"),
    path(
        "characters/<slug:character_id>/adviser/savings",
        limited("searches", savings.savings),
        name="savings",
    ),
    path("campaigns/<slug:campaign_id>/muster", limited("searches", muster.muster), name="muster"),
]

from django.urls import path

from builder.adviser.views import finishing, muster, savings

urlpatterns = [
    path("characters/<slug:character_id>/adviser", finishing.finish, name="adviser"),
    path("characters/<slug:character_id>/adviser/take", finishing.take_advice, name="take_advice"),
    path("characters/<slug:character_id>/adviser/savings", savings.savings, name="savings"),
    path("campaigns/<slug:campaign_id>/muster", muster.muster, name="muster"),
]

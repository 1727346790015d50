from django.urls import include, path

from builder.campaigns.views import campaigns, invites, people, roster

one_campaign = [
    path("", roster.campaign, name="campaign"),
    path("new", roster.new_character, name="new_in_campaign"),
    path("bring", roster.bring, name="bring"),
    path("settings", campaigns.settings, name="campaign_settings"),
    path("rules", campaigns.rules, name="campaign_rules"),
    path("close", campaigns.close, name="close_campaign"),
    path("invites", invites.make, name="make_invite"),
    path("invites/<slug:code>/revoke", invites.revoke, name="revoke_invite"),
    path("leave", people.leave, name="leave"),
    path("members/<slug:user_id>/role", people.set_role, name="set_role"),
    path("members/<slug:user_id>/remove", people.remove, name="remove_member"),
]

urlpatterns = [
    path("campaigns", campaigns.campaigns, name="campaigns"),
    path("campaigns/new", campaigns.found, name="found"),
    path("campaigns/<slug:campaign_id>/", include(one_campaign)),
    path("join/<slug:code>", invites.join, name="join"),
    path("characters/<slug:character_id>/offer", roster.offer, name="offer"),
    path("characters/<slug:character_id>/claim", roster.claim, name="claim"),
    path("characters/<slug:character_id>/withdraw", roster.withdraw, name="withdraw"),
]

from django.urls import include, path

from builder import licences
from builder.accounts import admin

urlpatterns = [
    path("", include("builder.characters.urls")),
    path("", include("builder.adviser.urls")),
    path("", include("builder.play.urls")),
    path("", include("builder.campaigns.urls")),
    path("campaigns/<slug:campaign_id>/party/", include("builder.party.urls")),
    path("", include("builder.review.urls")),
    path("", include("builder.ledger.urls")),
    path("", include("builder.printing.urls")),
    path("", include("builder.transfer.urls")),
    path("", include("builder.converting.urls")),
    path("accounts/", include("builder.accounts.urls")),
    path("licence/<slug:system>", licences.licence, name="licence"),
    path("", include("builder.api.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "builder.errors.bad_request"
handler403 = "builder.errors.forbidden"
handler404 = "builder.errors.not_found"
handler500 = "builder.errors.server_error"

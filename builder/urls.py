from django.urls import include, path

urlpatterns = [
    path("", include("builder.characters.urls")),
    path("accounts/", include("builder.accounts.urls")),
]

handler400 = "builder.errors.bad_request"
handler404 = "builder.errors.not_found"
handler500 = "builder.errors.server_error"

from django.urls import path

from builder.party import views

urlpatterns = [
    path("", views.front_door, name="party"),
    path("edit/<slug:section_id>", views.section, name="party_section"),
    path("history/<int:newest>", views.section, name="party_history"),
    path("save", views.save, name="party_save"),
    path("explain/<str:key>", views.explain, name="party_explain"),
    path("offers/<slug:catalogue>", views.offers, name="party_offers"),
    path("dialog/<slug:name>", views.dialog, name="party_dialog"),
    path("pdf", views.pdf, name="party_pdf"),
]

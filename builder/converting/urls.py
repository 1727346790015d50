from django.urls import path

from builder.converting import views

urlpatterns = [path("characters/<slug:character_id>/convert", views.convert, name="convert")]

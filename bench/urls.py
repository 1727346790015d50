from django.urls import path

from bench.floor import floor
from builder import urls as site

urlpatterns = [path("floor/<int:row_id>", floor), *site.urlpatterns]

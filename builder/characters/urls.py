from django.urls import include, path

from builder.characters.views import (
    creation,
    downloads,
    editor,
    history,
    library,
    lookups,
    portrait,
)

one_character = [
    path("save", editor.save, name="save"),
    path("", editor.first_section, name="character"),
    path("edit/<slug:section_id>", editor.section, name="section"),
    path("explain/<str:key>", lookups.explain, name="explain"),
    path("term/<slug:term_id>", lookups.term, name="term"),
    path("offers/<slug:catalogue>", lookups.offers, name="offers"),
    path("dialog/<slug:name>", lookups.dialog, name="dialog"),
    path("portrait", portrait.upload, name="upload_portrait"),
    path("portrait/<slug:digest>", portrait.show, name="portrait"),
    path("history", history.history, name="history"),
    path("history/<int:newest>", history.history, name="older_history"),
    path("history/<int:number>/restore", history.restore, name="restore_revision"),
    path("pdf", downloads.pdf, name="pdf"),
    path("export/<slug:form>", downloads.export, name="export"),
    path("duplicate", library.duplicate, name="duplicate"),
    path("rename", library.rename, name="rename"),
    path("delete", library.delete, name="delete"),
    path("restore", library.undelete, name="undelete"),
]

urlpatterns = [
    path("characters/<slug:character_id>/", include(one_character)),
    path("", library.home, name="home"),
    path("deleted", library.home, {"deleted": True}, name="deleted"),
    path("new", creation.start, name="start"),
    path("new/<slug:system>", creation.begin, name="begin"),
    path("import", creation.import_file, name="import"),
]

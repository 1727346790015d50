from django.urls import URLPattern, URLResolver, include, path

from builder.characters.views import (
    creation,
    editor,
    history,
    library,
    lookups,
    portrait,
    reading,
    sharing,
)

readable = [
    path("sheet", reading.sheet, name="sheet"),
    path("explain/<str:key>", reading.explain, name="explain"),
    path("portrait/<slug:digest>", reading.portrait, name="portrait"),
    path("print", reading.print_options, name="print_options"),
    path("pdf", reading.pdf, name="pdf"),
    path("export/<slug:form>", reading.export, name="export"),
]

one_character: list[URLPattern | URLResolver] = [
    path("save", editor.save, name="save"),
    path("", editor.front_door, name="character"),
    path("edit/<slug:section_id>", editor.section, name="section"),
    path("term/<slug:term_id>", lookups.term, name="term"),
    path("offers/<slug:catalogue>", lookups.offers, name="offers"),
    path("dialog/<slug:name>", lookups.dialog, name="dialog"),
    path("portrait", portrait.upload, name="upload_portrait"),
    path("history", history.history, name="history"),
    path("history/<int:newest>", history.history, name="older_history"),
    path("history/<int:number>/restore", history.restore, name="restore_revision"),
    path("duplicate", library.duplicate, name="duplicate"),
    path("rename", library.rename, name="rename"),
    path("delete", library.delete, name="delete"),
    path("restore", library.undelete, name="undelete"),
    path("rules", sharing.rules, name="own_rules"),
    path("share", sharing.share, name="share"),
    path("unshare", sharing.unshare, name="unshare"),
    *readable,
    path("approved/", include((readable, "approved")), {"approved": True}),
]

urlpatterns = [
    path("characters/<slug:character_id>/", include(one_character)),
    path("shared/<slug:code>/", include((readable, "shared"))),
    path("", library.home, name="home"),
    path("deleted", library.home, {"deleted": True}, name="deleted"),
    path("deleted/for-good", library.delete_for_good, name="delete_for_good"),
    path("new", creation.start, name="start"),
    path("new/<slug:system>", creation.begin, name="begin"),
]

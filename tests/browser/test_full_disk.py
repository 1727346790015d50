from playwright.sync_api import expect

from tests.builder.outages import full_disk


def test_the_editor_says_that_the_disk_is_full_and_saves_once_there_is_room(editor):
    with full_disk():
        editor.field("Description").fill("Typed with no room.")
        expect(editor.trouble).to_contain_text("The server's disk is full. Your changes are still")
    editor.saved()
    expect(editor.trouble).to_be_empty()
    assert editor.stored.profile.description == "Typed with no room."

"""Short cuts to a page, for tests that are not about how one gets there."""

from django.test import Client

from tests.builder.site import import_example


def visit(page, client, address):
    """As the visitor whom this test client has been."""
    session = client.cookies["sessionid"].value
    origin = "/".join(address.split("/")[:3])
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": origin}])
    page.goto(address)
    return page


def visit_example(page, site, name, section="identity"):
    """As a guest who has imported it."""
    guest = Client()
    character = import_example(guest, name)
    return visit(page, guest, f"{site}/characters/{character.pk}/edit/{section}")

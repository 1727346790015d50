"""The script and CSS that the editor loads, as they are served."""

import gzip
import re
from urllib.parse import urljoin

from django.test import Client

from builder.characters.models import Character

LIMIT = 100_000
# In a tag, or in an import from a script or a stylesheet.
_NAMED = re.compile(r"""(?:src=|href=|from|import(?: url)?)[ (]*["']([^"']+\.(?:js|css))["']""")


def loaded_by_editor(client: Client, character: Character) -> dict[str, bytes]:
    """By address: each file that any of its pages needs."""
    pages = [f"/characters/{character.pk}/edit/{one.id}" for one in character.ruleset.sections]
    waiting, bodies = [*pages], {}
    while waiting:
        if (address := waiting.pop()) in bodies:
            continue
        response = client.get(address, headers={"Accept-Encoding": "gzip"})
        assert response.status_code == 200, address
        bodies[address] = body = response.getvalue()
        text = gzip.decompress(body) if response.get("Content-Encoding") == "gzip" else body
        waiting += [urljoin(address, name) for name in _NAMED.findall(text.decode())]
    return {address: body for address, body in bodies.items() if address not in pages}

import json

import pytest

from builder.api import characters
from sheets.plain_data import MAX_BYTES
from tests.builder.calling import Script, example

pytestmark = pytest.mark.django_db

BAD_BODIES = [
    b"",
    b"{",
    b"null",
    b"[]",
    b"7",
    b'"text"',
    b"{}",
    b"\xff\xfe\x00",
    b'{"a": "\x00"}',
    b'{"a": 1, "a": 2}',
    b'{"\\ud800": 1}',
    b'{"a": NaN}',
    b"[" * 100_000,
    b'{"a":' * 100_000,
    b'{"a": [' + b"0," * 80_000 + b"0]}",
]
# As JSON text, since Python would refuse to write some of them.
ODD_VALUES = [
    *("null", "true", "[]", "{}", '[{"a": []}]', '{"\\ud800": 1}', '""', "-1", "1.5", "1e999"),
    *("9" * 30, "9" * 5_000, '"a\\u0000b"', '"\\ud800"', f'"{"x" * 300}"'),
]


@pytest.fixture
def script():
    return Script("gm")


@pytest.fixture
def calls(script):
    """A good call to each route that takes a body."""
    campaign, rick = script.found(), script.create()
    script.submit(rick, campaign)
    path = f"/characters/{rick['id']}"
    return [
        ("POST", "/characters", example(experience=0, portrait="", house_rules={})),
        ("POST", "/campaigns", {"name": "Moles", "system": "espionage"}),
        ("POST", f"{path}/submit", {"campaign": campaign["id"]}),
        ("POST", f"{path}/approve", {"revision": 1}),
        ("PUT", path, {"base_revision": 1, "character": example()}),
    ]


def cause(reply, status):
    assert reply.status_code == status, reply.text
    assert reply["Content-Type"] == "application/json"
    return reply.json()["detail"]


@pytest.mark.parametrize("body", BAD_BODIES, ids=lambda body: ascii(body[:12]))
def test_an_unreadable_body_is_refused_in_json_but_only_after_the_token(script, calls, body):
    for method, path, _ in calls:
        assert cause(script.call(method, path, body), 422)
        assert cause(Script().call(method, path, body), 401)


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: value[:14])
def test_no_value_in_any_field_is_a_server_error(script, calls, value):
    *_, (_, put_path, _) = calls
    bodies = [(m, path, body | {key: "ODD"}) for m, path, body in calls for key in body]
    for _, _, file in [call for call in bodies if call[1] == "/characters"]:
        bodies.append(("PUT", put_path, {"base_revision": 1, "character": file}))
    for method, path, body in bodies:
        reply = script.call(method, path, json.dumps(body).replace('"ODD"', value).encode())
        assert reply.status_code < 500
        assert reply.status_code < 400 or reply.json()["detail"]


def test_a_refusal_names_the_place_and_the_cause(script, calls):
    def refusal(path, body):
        return cause(script.call("POST", path, body), 422)

    assert "not valid JSON" in refusal("/characters", b'{"name": }')
    assert "Did you mean “skills”" in refusal("/characters", example(skils=[]))
    assert refusal("/characters", []) == "The body must be a JSON object."
    assert refusal("/campaigns", {"name": "Moles"}) == "system: Field required."
    assert "not a known game" in refusal("/campaigns", {"name": "Moles", "system": "chess"})
    assert "cannot be empty" in refusal("/campaigns", {"name": " ", "system": "espionage"})
    paper = calls[-1][1] + "/pdf?paper=a3"
    assert cause(script.call("GET", paper), 422).startswith("paper:")


def test_a_body_may_be_as_large_as_a_file_and_no_larger(script):
    body = json.dumps(example()).encode()
    assert script.call("POST", "/characters", body.ljust(MAX_BYTES)).status_code == 201
    assert "15 MB" in cause(script.call("POST", "/characters", body.ljust(MAX_BYTES + 1)), 413)


@pytest.mark.parametrize("method", ["GET", "POST", "DELETE"])
@pytest.mark.parametrize("path", ["", "/", "/nothing", "/characters/", "/characters/a/b"])
def test_an_unknown_route_is_json_too(script, method, path):
    assert "no such route" in cause(script.call(method, path), 404)
    assert "No token" in cause(Script().call(method, path), 401)


def test_an_unknown_method_says_which_are_allowed(script):
    reply = script.call("DELETE", "/characters/a")
    assert cause(reply, 405)
    assert set(reply["Allow"].split(", ")) == {"GET", "PUT"}
    assert cause(script.call("POST", "/docs"), 405)
    assert cause(Script().call("DELETE", "/characters/a"), 401)


@pytest.mark.parametrize("odd", ["%00", "%ff", "é", "x" * 5_000], ids=lambda odd: odd[:4])
def test_an_odd_id_is_not_found(script, odd):
    assert cause(script.call("GET", f"/characters/{odd}"), 404)
    assert cause(script.call("POST", f"/invites/{odd}/accept"), 404)


def test_even_a_fault_of_ours_is_json(script, monkeypatch):
    monkeypatch.setattr(characters, "reach", None)
    script.client.raise_request_exception = False
    assert "logged" in cause(script.call("GET", "/characters/a"), 500)


def test_an_unknown_host_is_a_bad_request_here_and_on_the_pages(script):
    unknown = {"Host": "unknown.invalid"}
    assert "Host" in cause(script.client.get("/api/v1/characters/a", headers=unknown), 400)
    assert script.client.get("/", headers=unknown).status_code == 400

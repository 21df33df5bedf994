"""The cookies that hold a second copy of a browser's seats."""

import json

import pytest

from fleetlog.store import StoreError
from tests.service.transport.wire import fetch, post_json, post_seats
from tests.support.servers import ADMIN_TOKEN


@pytest.fixture
def made(admin):
    return admin.create_game(sample="space/duel")


def cookies_of(page):
    return "; ".join(each.partition(";")[0] for each in page.headers.get_all("set-cookie", []))


def tokens_of(page):
    return [key["token"] for key in json.loads(page.body)]


def test_only_a_seat_is_kept_and_only_for_this_path(server, made):
    red = made.tokens.seats["red"]
    page = post_seats(server, keep=[ADMIN_TOKEN, made.tokens.judge, "a\r\nb; я\ud800", red])
    (cookie,) = page.headers.get_all("set-cookie")
    assert cookie.endswith(f"={red}; Max-Age=34560000; Path=/seats; HttpOnly; SameSite=Strict")
    assert page.headers["cache-control"] == "no-store"
    back = post_seats(server, cookie=f'odd={{"a b"}}; {cookies_of(page)}')
    seat = {"token": red, "scope": made.game.id, "role": "seat", "seat": "red"}
    assert json.loads(back.body) == [seat]


def test_a_page_under_tls_gets_a_secure_cookie(server, made):
    page = post_seats(server, keep=[made.tokens.seats["red"]], origin="https://games.example")
    assert page.headers["set-cookie"].endswith("; Secure")


def test_no_call_accepts_a_cookie(server, made):
    cookie = cookies_of(post_seats(server, keep=[made.tokens.seats["red"]]))
    assert post_json(server, "AccessService/WhoAmI", b"{}", cookie=cookie).status == 401


def test_even_an_allowed_origin_cannot_read_or_change_them(site):
    origin = {"origin": "http://localhost:5173"}
    preflight = fetch(site, "/seats", headers=origin, method="OPTIONS")
    simple = post_seats(site, **origin, **{"content-type": "text/plain"})
    assert (preflight.status, simple.status, fetch(site, "/seats").status) == (405, 403, 404)
    for page in (preflight, simple, post_seats(site, **origin)):
        assert "access-control-allow-origin" not in page.headers


def test_an_unknown_token_is_neither_given_back_nor_removed(server, admin, made):
    issued = admin.issue_token("seat", game=made.game.id, seat="red")
    cookie = cookies_of(post_seats(server, keep=[issued.token]))
    admin.revoke_token(issued.credential.id)
    page = post_seats(server, cookie=cookie)
    assert (tokens_of(page), cookies_of(page)) == ([], "")


def test_the_oldest_seat_makes_way_for_the_fifty_first(server, admin, made):
    tokens = [admin.issue_token("seat", game=made.game.id, seat="red").token for _ in range(51)]
    jar = [cookies_of(post_seats(server, keep=[token])) for token in tokens[:50]]
    page = post_seats(server, keep=tokens[50:], cookie="; ".join(jar))
    assert tokens_of(page) == tokens[:0:-1]
    assert f"{jar[0].partition('=')[0]}=; Max-Age=0" in str(page.headers)


def test_a_store_that_is_down_loses_no_seat(server, made, monkeypatch):
    def fail(_):
        raise StoreError("the disk is gone")

    monkeypatch.setattr(server.app.node.store, "credential_for", fail)
    page = post_seats(server, keep=[made.tokens.seats["red"]])
    assert (page.status, cookies_of(page)) == (503, "")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"[]",
        b'{"keep": "a", "leave": []}',
        b'{"keep": [1], "leave": []}',
        b"[" * 70_000,
    ],
    ids=["empty", "bytes", "list", "string", "number", "long"],
)
def test_a_malformed_request_is_told_the_form(site, body):
    page = fetch(site, "/seats", body, {"content-type": "application/json"})
    assert (page.status, b"keep" in page.body) == (400, True)

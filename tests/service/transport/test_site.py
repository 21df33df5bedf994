"""The HTTP port's pages, headers and policy for other sites."""

import pytest

from fleetlog.engine import Refusal
from fleetlog.service.transport.http import static
from fleetlog.store import StoreError
from tests.service.transport.wire import call, fetch, path_of, post_json
from tests.support.servers import serve

LIST = "GameService/ListGames"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "app"
    (folder / "ui").mkdir(parents=True)
    for name in ("index.html", "ui/board.js", "style.css", "notes.py", ".hidden.js", "../out.js"):
        (folder / name).write_text(name, encoding="utf-8")
    monkeypatch.setattr(static, "FOLDER", folder)
    return folder


@pytest.mark.parametrize(
    ("path", "body", "kind"),
    [
        ("/", b"index.html", "text/html"),
        ("/app/ui/board.js", b"ui/board.js", "text/javascript"),
        ("/app/style.css?v=2", b"style.css", "text/css"),
    ],
)
def test_the_apps_files_are_served_with_their_types(site, folder, path, body, kind):
    page = fetch(site, path)
    assert (page.body, page.headers["content-type"]) == (body, f"{kind}; charset=utf-8")
    assert fetch(site, path, method="HEAD").headers["content-length"] == str(len(body))


def test_every_file_of_the_real_app_can_be_fetched(site):
    files = [path for path in static.FOLDER.rglob("*") if path.is_file()]
    assert files
    for path in files:
        assert fetch(site, f"/app/{path.relative_to(static.FOLDER).as_posix()}").status == 200, path


def test_a_file_is_sent_again_only_when_it_has_changed(site, folder):
    cached = {"if-none-match": fetch(site, "/").headers["etag"]}
    assert fetch(site, "/", headers=cached)[::2] == (304, b"")
    (folder / "index.html").write_bytes(b"edited")
    assert fetch(site, "/", headers=cached)[::2] == (200, b"edited")


@pytest.mark.parametrize(
    "name",
    ["../out.js", "%2e%2e/out.js", "ui/../../out.js", "..%5cout.js", "ui", "", "a%00.js"],
)
def test_no_path_leads_out_of_the_app(site, folder, name):
    assert fetch(site, f"/app/{name}").status == 404


def test_only_web_files_are_served(site, folder):
    for name in ("notes.py", ".hidden.js", "a" * 300 + ".js", folder.parent / "out.js"):
        assert fetch(site, f"/app/{name}").status == 404


@pytest.mark.parametrize("path", ["/", "/missing", "/metrics", path_of(LIST)])
def test_every_reply_has_the_strict_headers(site, folder, path):
    headers = fetch(site, path).headers
    policy = headers["content-security-policy"]
    assert {"default-src 'none'", "frame-ancestors 'none'"} < set(policy.split("; "))
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"


def test_a_call_in_the_wrong_form_is_told_the_right_one(site):
    assert fetch(site, path_of(LIST) + "?message={}&encoding=json").headers["allow"] == "POST"
    assert post_json(site, "GameService/Missing", b"{}").status == 404
    for kind in ("text/plain", "application/grpc", "application/grpc-web-text"):
        page = post_json(site, LIST, b"{}", content_type=kind)
        assert (page.status, b"application/json" in page.body) == (415, True)


def preflight(server, origin):
    asked = {"origin": origin, "access-control-request-headers": "authorization,content-type"}
    return fetch(server, path_of(LIST), headers=asked, method="OPTIONS")


@pytest.mark.parametrize("origin", ["https://club.example", "http://localhost:5173"])
def test_an_allowed_origin_may_call_and_read_refusals(site, origin):
    page = preflight(site, origin)
    assert (page.status, page.headers["access-control-allow-origin"]) == (204, origin)
    assert "authorization" in page.headers["access-control-allow-headers"]
    refused = post_json(site, LIST, b"{", origin=origin).headers
    assert refused["access-control-allow-origin"] == origin
    assert "grpc-status-details-bin" in refused["access-control-expose-headers"]


@pytest.mark.parametrize("origin", ["http://club.example", "https://club.example.org", "null"])
def test_other_origins_may_not(site, origin):
    assert preflight(site, origin).status == 403
    assert "access-control-allow-origin" not in post_json(site, LIST, b"{}", origin=origin).headers


def test_a_star_allows_every_origin(tmp_path):
    with serve(tmp_path, allow_origins=("*",)) as server:
        assert preflight(server, "https://any.example").status == 204


@pytest.mark.parametrize("url", ["club.example", "https://club.example/app", "ftp://club", ""])
def test_a_malformed_origin_is_refused_at_the_start(tmp_path, url):
    with pytest.raises(Refusal, match="is not an address"), serve(tmp_path, allow_origins=(url,)):
        pass


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8080", 200),
        ("app.localhost", 200),
        ("[::1]:8080", 200),
        ("club.example", 200),
        ("rebound.example:8080", 421),
        ("127.0.0.1.rebound.example", 421),
        ("[", 421),
    ],
)
def test_loopback_answers_only_to_names_that_it_knows(site, host, status):
    assert post_json(site, LIST, b"{}", host=host).status == status


def test_a_proxys_name_is_answered_to_and_shared(tmp_path):
    with serve(tmp_path, public_url="https://games.example/") as server:
        assert fetch(server, "/healthz", headers={"host": "games.example"}).status == 200
        about = call(server, "ShareService/DescribeServer", token=None)
    assert (about.url, about.local_only) == ("https://games.example", False)


def test_a_loopback_server_says_that_its_links_are_local(site):
    about = call(site, "ShareService/DescribeServer", token=None)
    assert (about.url, about.local_only, about.demo) == (site.url, True, False)
    assert about.key_id == call(site, "AccessService/ListKeys").keys[0].id


def test_a_qr_code_is_a_square_with_a_finder_in_three_corners(site):
    rows = call(site, "ShareService/MakeQrCode", token=None, text="я" * 256).rows
    assert {len(row) for row in rows} == {len(rows)}
    assert rows[2][:8] == rows[2][:-9:-1] == rows[-3][:8] == "10111010"


@pytest.mark.parametrize("text", ["", "я" * 257], ids=["empty", "long"])
def test_a_qr_codes_text_is_bounded(site, text):
    refusal = call(site, "ShareService/MakeQrCode", text=text).detail
    assert (refusal.code, refusal.field) == ("invalid", "text")


def test_anyone_may_have_a_files_text_read_but_no_code_page_is_guessed(site):
    def read(encoding):
        file = 'ruleset = "space"\r\ntitle = "Дуэль"\r\n'.encode(encoding)
        return call(site, "ShareService/DecodeText", token=None, file=file)

    assert read("utf-16").text == 'ruleset = "space"\ntitle = "Дуэль"\n'
    assert read("cp1251").detail.code == "invalid"


def test_a_file_to_be_read_is_bounded_like_any_request(site):
    file = b"a" * (2 * 2**20 + 1)
    refusal = call(site, "ShareService/DecodeText", "proto", token=None, file=file).detail
    assert refusal.field == "request"
    assert "request_bytes" in refusal.message


def test_metrics_count_calls_from_browsers(site):
    call(site, "AccessService/WhoAmI")
    figures = fetch(site, "/metrics").body
    assert b'fleetlog_call_seconds_count{method="WhoAmI",outcome="ok"} 1.0' in figures


def test_health_follows_the_store(site, monkeypatch):
    def fail():
        raise StoreError("the disk is gone")

    assert fetch(site, "/healthz").status == 200
    monkeypatch.setattr(site.app.node.store, "ping", fail)
    assert fetch(site, "/healthz").status == 503

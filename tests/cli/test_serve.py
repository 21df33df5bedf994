"""`fleetlog serve`, as its operator sees it."""

import http.client
import re
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from itertools import islice

import attrs
import ifaddr
import pytest

from fleetlog.catalog import RULESETS, samples
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.start.greeting import greet
from fleetlog.reports.qr import qr_rows, qr_svg
from fleetlog.service import Settings
from fleetlog.service.transport.http.origins import Origins
from tests.service.transport.wire import call, post_json
from tests.support.servers import (
    ADMIN_TOKEN,
    FLEETLOG,
    ServerProcess,
    connect,
    environment,
    self_signed,
    serve,
)


def greeting(server, capsys):
    greet(Terminal(), server)
    return capsys.readouterr().out


def have_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_only_a_terminal_is_shown_the_admins_link(site, capsys, monkeypatch):
    logged = greeting(site, capsys)
    assert site.url in logged
    assert ADMIN_TOKEN not in logged
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert f"{site.url}/#/?token={ADMIN_TOKEN}" in greeting(site, capsys)


def as_if_on_lan(server):
    """What the server would say under --lan. It still listens on loopback alone."""
    return attrs.evolve(server, settings=attrs.evolve(server.settings, lan=True))


def test_lan_shows_the_likeliest_address_as_a_qr_code_and_warns(site, capsys, monkeypatch):
    have_adapters(
        monkeypatch, lo="127.0.0.1", docker0="192.168.0.1", eth0="169.254.3.3", wlan0="10.0.0.7"
    )
    url, printed = f"http://10.0.0.7:{site.http_port}", greeting(as_if_on_lan(site), capsys)
    assert f"open {url}\n" in printed
    assert "tokens travel unencrypted" in printed
    drawn = [
        "".join("01"[block in dark] for block in line[4:-4])
        for line in printed.splitlines()
        if re.fullmatch("[ ▄▀█]+", line)
        for dark in ("▀█", "▄█")
    ]
    assert drawn[4:-3] == qr_rows(url)


def test_lan_with_no_network_says_so(site, capsys, monkeypatch):
    have_adapters(monkeypatch, lo="127.0.0.1")
    assert "on no network" in greeting(as_if_on_lan(site), capsys)


def test_lan_answers_to_the_laptops_own_name(tmp_path):
    assert Origins(Settings(data=tmp_path, lan=True)).answers_to("laptop.local")
    assert not Origins(Settings(data=tmp_path)).answers_to("laptop.local")


def test_the_lan_flag_warns(tmp_path):
    with ServerProcess(tmp_path / "data", "--lan", "--host", "127.0.0.1") as server:
        assert any("tokens travel unencrypted" in line for line in islice(server.process.stdout, 6))


def test_a_printed_qr_code_holds_none_of_its_text_as_markup():
    assert re.fullmatch(r"<svg [^<>]*>(<path [^<>]*/>)+</svg>", qr_svg("<script>"))


def test_the_demo_has_games_to_watch_play_and_judge_and_a_restart_adds_none(tmp_path, capsys):
    starts = []
    for _ in range(2):
        with serve(tmp_path, demo=True) as server, connect(server, None) as visitor:
            printed = greeting(server, capsys)
            links = re.findall(r"/#/(?:(?:game|replay)/(\w+))?(?:\?token=(\w+))?\n", printed)
            games = [game for game in visitor.games() if game.seats and not game.tournament]
            starts.append((links, [game.id for game in games]))
            assert call(server, "ShareService/DescribeServer").demo
            for name in ("space", "squadrons"):
                own = [game for game in games if game.ruleset == name]
                assert len(own) == len(samples(RULESETS[name])) + 2
                (finished,) = (game.id for game in own if game.finished)
                events = [
                    e.name for entry in visitor.game(finished).entries() for e in entry.events
                ]
                assert "undone" in events
                (disputed,) = (game.id for game in own if game.open_disputes)
                assert f"/#/replay/{finished}\n" in printed
                assert f"/#/replay/{disputed}?token=" in printed
                judge = visitor.game(disputed, dict(links)[disputed])
                assert list(judge.actions(name="ruling"))
            with connect(server, links[-1][1]) as organiser:
                assert organiser.create_game(sample="space/duel", command_id="own").game.seats
    assert starts[0] == starts[1]


def test_a_demos_visitors_make_games_that_are_their_own(tmp_path):
    rulesets = {"space": RULESETS["space"]}
    with serve(tmp_path, demo=True, rulesets=rulesets) as server:
        one, other = (call(server, "ShareService/JoinDemo", token=None).token for _ in range(2))
        made = call(
            server, "GameService/CreateGame", token=one, command_id="a", sample="space/duel"
        )
        assert call(server, "GameService/GetGame", token=one, game=made.game.id).game == made.game
        refused = call(server, "GameService/GetGame", token=other, game=made.game.id)
        assert refused.detail.code == "forbidden"


def test_a_visitors_token_ends_with_the_demo(tmp_path):
    with serve(tmp_path, demo=True, rulesets={}) as server:
        token = call(server, "ShareService/JoinDemo", token=None).token
    with serve(tmp_path) as server:
        refused = call(server, "GameService/ListGames", token=token)
    assert refused.detail.code == "unauthenticated"


def test_an_ordinary_server_gives_a_visitor_no_token(site):
    assert call(site, "ShareService/JoinDemo", token=None).detail.code == "forbidden"


def test_the_demo_starts_under_a_new_admin_token(tmp_path):
    routes = []
    for token in ("first", "second"):
        with serve(tmp_path, demo=True, admin_token=token, rulesets={}) as server:
            routes.append(server.showcase[-1].route)
    assert routes[0] != routes[1]


def test_a_port_in_use_is_refused_by_name(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [*FLEETLOG, "serve", "--data", str(tmp_path), "--grpc-port", "0"]
        env = environment(FLEETLOG_HTTP_PORT=port, FLEETLOG_ADMIN_TOKEN=ADMIN_TOKEN)
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Cannot listen on 127.0.0.1:{port}")


def test_variables_set_the_origins_and_requests_leave_no_log(tmp_path):
    origins = "https://a.example https://b.example"
    with ServerProcess(tmp_path / "data", FLEETLOG_ALLOW_ORIGIN=origins) as server:
        headers = {"origin": "https://b.example", "authorization": f"Bearer {ADMIN_TOKEN}"}
        page = post_json(server, "AccessService/WhoAmI", b"{}", **headers)
    assert (page.status, page.headers["access-control-allow-origin"]) == (200, "https://b.example")
    assert "WhoAmI" not in (log := server.log.read_text(encoding="utf-8"))
    assert ADMIN_TOKEN not in log


@pytest.fixture
def certificate(tmp_path):
    cert, key = self_signed(tmp_path)
    return {"tls_cert": cert, "tls_key": key}


def test_tls_covers_the_http_port(tmp_path, certificate):
    trust = ssl.create_default_context(cafile=certificate["tls_cert"])
    with serve(tmp_path / "data", **certificate) as server:
        assert server.url == f"https://127.0.0.1:{server.http_port}"
        line = http.client.HTTPSConnection("127.0.0.1", server.http_port, context=trust)
        with closing(line):
            line.request("GET", "/healthz")
            assert line.getresponse().read() == b"ok\n"

"""A server behind real nginx, set up as the operator's page says."""

import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from fleetlog.client import Client
from tests.service.transport.wire import eventually, fetch, framed, path_of, post_seats, replies
from tests.support.pages import page
from tests.support.programs import program
from tests.support.proxy import Proxy
from tests.support.servers import ADMIN_TOKEN, self_signed, serve

NOTE = {"note": {"text": "Once."}}
FOLDERS = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data", trusted_proxies=("127.0.0.1",)) as started:
        yield started


@pytest.fixture
def nginx(server, tmp_path):
    """Its `link` carries gRPC from nginx to the server, and can be cut."""
    plain, web, grpc = free_ports(3)
    cert, key = self_signed(tmp_path)
    recipe = page("docs/examples/deploy/nginx.conf")
    with Proxy(server.grpc_port) as link:
        for printed, ours in {
            "127.0.0.1:8080;": f"127.0.0.1:{server.http_port};",
            "127.0.0.1:50051;": f"{link.address};",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{web} ",
            "listen 50052 ": f"listen 127.0.0.1:{grpc} ",
            "/etc/letsencrypt/live/games.example/fullchain.pem": str(cert),
            "/etc/letsencrypt/live/games.example/privkey.pem": str(key),
        }.items():
            assert printed in recipe
            recipe = recipe.replace(printed, ours)
        folders = "".join(f"{name}_temp_path {name};" for name in FOLDERS)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log off; {folders} {recipe} }}",
            encoding="utf-8",
        )
        command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: is_listening(web))
                yield SimpleNamespace(
                    url=f"https://127.0.0.1:{web}",
                    plain=SimpleNamespace(url=f"http://127.0.0.1:{plain}"),
                    address=f"127.0.0.1:{grpc}",
                    link=link,
                    trust=ssl.create_default_context(cafile=cert),
                    pem=cert.read_bytes(),
                )
            finally:
                process.kill()


@pytest.fixture
def game(admin):
    return admin.game(admin.create_game(sample="space/duel").game.id)


@pytest.mark.parametrize("protocol", ["json", "grpc-web"])
def test_a_browsers_watch_is_not_held_back(nginx, game, protocol):
    with closing(replies(nginx, "GameService/Watch", protocol, game=game.id, from_seq=1)) as watch:
        assert next(watch).HasField("caught_up")
        played = game.play(NOTE)
        assert next(watch).entry.receipt == played.receipt


def test_a_watch_that_nginx_resets_resumes_with_no_gap(nginx, game):
    with Client(nginx.address, ADMIN_TOKEN, tls=nginx.pem) as far:
        watch = far.game(game.id).watch()
        assert next(watch).seq == 0
        nginx.link.drop_replies()
        played = game.play(NOTE)
        nginx.link.cut()
        assert next(watch) == played


def test_a_command_whose_reply_nginx_loses_is_played_once(nginx, game):
    with Client(nginx.address, ADMIN_TOKEN, tls=nginx.pem) as far, ThreadPoolExecutor() as pool:
        far.who_am_i()
        nginx.link.drop_replies()
        reply = pool.submit(far.game(game.id).play, NOTE)
        eventually(lambda: game.read().game.seq == 1)
        nginx.link.cut()
        assert reply.result().seq == game.read().game.seq == 1


def test_the_cookies_of_many_seats_fit_through(nginx, admin, game):
    tokens = [admin.issue_token("seat", game=game.id, seat="red").token for _ in range(60)]
    assert post_seats(nginx, keep=tokens, origin="https://games.example").status == 200


def test_plain_http_leads_to_https_and_the_metrics_stay_inside(nginx):
    assert fetch(nginx.plain, "/app/").headers["location"] == "https://games.example/app/"
    assert fetch(nginx, "/healthz").status == 200
    assert {fetch(nginx, path).status for path in ("/metrics", "/%6detrics?")} == {404}


@pytest.mark.skipif(sys.platform != "linux", reason="it calls from 127.0.0.2")
@pytest.mark.parametrize("port", ["web", "grpc"])
def test_the_server_learns_the_callers_address_and_not_the_one_they_claim(nginx, caplog, port):
    url = nginx.url if port == "web" else f"https://{nginx.address}"
    kind, body = ("application/json", b"{}") if port == "web" else ("application/grpc", framed(b""))
    headers = [f"content-type: {kind}", "authorization: Bearer x", "x-forwarded-for: 192.0.2.7"]
    curl = [program("curl"), "--insecure", "--noproxy", "*", "--interface", "127.0.0.2"]
    request = [f"-H{each}" for each in (*headers, "te: trailers")] + ["--data-binary", "@-"]
    whole = [*curl, *request, url + path_of("AccessService/WhoAmI")]
    subprocess.run(whole, input=body, capture_output=True, check=True)
    assert caplog.messages == ["failed sign-in from 127.0.0.2: server.bad_token"]

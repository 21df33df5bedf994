"""A server behind real nginx, set up as the operator's page says."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from fleetlog.client import Client
from tests.service.transport.wire import eventually, post_seats, replies
from tests.support.pages import blocks
from tests.support.programs import program
from tests.support.proxy import Proxy
from tests.support.servers import ADMIN_TOKEN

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
def nginx(server, tmp_path):
    """Its `link` carries gRPC from nginx to the server, and can be cut."""
    web, grpc = free_ports(2)
    (recipe,) = blocks("docs/operations.md", "nginx")
    with Proxy(server.grpc_port) as link:
        for printed, ours in {
            "127.0.0.1:8080;": f"127.0.0.1:{server.http_port};",
            "127.0.0.1:50051;": f"{link.address};",
            "listen 80;": f"listen 127.0.0.1:{web};",
            "listen 50052 ": f"listen 127.0.0.1:{grpc} ",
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
                url, address = f"http://127.0.0.1:{web}", f"127.0.0.1:{grpc}"
                yield SimpleNamespace(url=url, address=address, link=link)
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
    with Client(nginx.address, ADMIN_TOKEN) as far:
        watch = far.game(game.id).watch()
        assert next(watch).seq == 0
        nginx.link.drop_replies()
        played = game.play(NOTE)
        nginx.link.cut()
        assert next(watch) == played


def test_a_command_whose_reply_nginx_loses_is_played_once(nginx, game):
    with Client(nginx.address, ADMIN_TOKEN) as far, ThreadPoolExecutor() as pool:
        far.who_am_i()
        nginx.link.drop_replies()
        reply = pool.submit(far.game(game.id).play, NOTE)
        eventually(lambda: game.read().game.seq == 1)
        nginx.link.cut()
        assert reply.result().seq == game.read().game.seq == 1


def test_the_cookies_of_many_seats_fit_through(nginx, admin, game):
    tokens = [admin.issue_token("seat", game=game.id, seat="red").token for _ in range(60)]
    assert post_seats(nginx, keep=tokens, origin="https://games.example").status == 200

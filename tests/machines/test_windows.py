"""What Windows does differently, acted out on any system."""

import errno
import os
import socket
import sys

import click
import pytest

from fleetlog.cli import main
from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.output import console
from fleetlog.engine import Language, Refusal
from tests.service.transport.wire import fetch
from tests.support.servers import serve


@pytest.fixture
def run(monkeypatch):
    """Runs `main` with a command of the test's own."""
    module = sys.modules["fleetlog.cli.main"]
    monkeypatch.setattr(module.gc, "set_threshold", lambda _: None)
    monkeypatch.setenv("GRPC_VERBOSITY", "NONE")

    def running(command, *words):
        monkeypatch.setattr(module, "fleetlog", command)
        monkeypatch.setattr(sys, "argv", ["fleetlog", *words])
        with pytest.raises(SystemExit, match="0"):
            main()

    return running


def test_the_http_port_keeps_listening_after_a_failed_accept(server, monkeypatch, caplog):
    accept, faults = socket.socket.accept, [OSError(64, "The network name is no longer available")]

    def fail_once(listener):
        if faults:
            raise faults.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", fail_once)
    assert [fetch(server, "/healthz").status for _ in range(2)] == [200, 200]
    assert "still listening: [Errno 64]" in caplog.text


def test_names_and_reasons_are_not_expanded(run, monkeypatch):
    words, heard = ("*", "~", "$PATH", "%PATH%"), {}
    command = click.Command(
        "say", params=[click.Argument(["said"], nargs=-1)], callback=heard.update
    )
    windows = type("Windows", (), {"name": "nt", "path": os.path, "environ": os.environ})
    monkeypatch.setattr(click.core, "os", windows)
    run(command, *words)
    assert heard == {"said": words}


def test_a_folder_may_still_start_at_home(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    assert FILE.convert("~/cup", None, None) == tmp_path / "cup"
    assert FILE.convert("~$list.xlsx", None, None).name == "~$list.xlsx"


@pytest.mark.parametrize(("able", "shown"), [(True, "\x1b[1mRound\x1b[0m\n"), (False, "Round\n")])
def test_a_console_gets_styles_only_if_it_can_show_them(run, monkeypatch, capsys, able, shown):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(console, "_turn_styles_on", lambda _: able)
    run(click.Command("say", callback=lambda: click.secho("Round", bold=True)))
    assert capsys.readouterr().out == shown


@pytest.mark.parametrize(
    ("setting", "way_out"),
    [("grpc_port", ["--grpc-port 15051", "--server localhost:15051"]), ("http_port", ["18080"])],
)
def test_a_reserved_port_is_named_with_the_way_out(tmp_path, monkeypatch, setting, way_out):
    def forbid(*_, **__):
        raise OSError(errno.EACCES, "Access to the socket is forbidden")

    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = {"http_port": None, setting: taken.getsockname()[1]}
        monkeypatch.setattr(socket, "create_server", forbid)
        with pytest.raises(Refusal, match="reserved") as refused, serve(tmp_path, **ports):
            pass
    for language in Language:
        assert all(words in refused.value.message(language) for words in way_out)

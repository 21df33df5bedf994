"""The systemd unit and the container file, as far as they can be tried without their engines."""

import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from fleetlog.cli.start.serve import serve
from tests.service.transport.wire import fetch
from tests.support.pages import page
from tests.support.programs import program
from tests.support.servers import ServerProcess

UNIT = page("docs/examples/deploy/fleetlog.service")
CONTAINER = page("docs/examples/deploy/Containerfile")


def settings_in(text):
    return dict(re.findall(r"(FLEETLOG_\w+)=(\S+)", text))


@pytest.mark.parametrize("text", [UNIT, CONTAINER], ids=["unit", "container"])
def test_a_server_with_its_settings_hides_its_metrics_and_stops_when_told(text, tmp_path):
    settings = settings_in(text)
    assert settings.keys() <= {option.envvar for option in serve.params}
    loopback = {"FLEETLOG_HOST": "127.0.0.1", "FLEETLOG_METRICS_HOST": "127.0.0.1"}
    ours = settings | loopback | {"FLEETLOG_METRICS_PORT": "0"}
    assert "FLEETLOG_METRICS_PORT" in settings
    with ServerProcess(tmp_path / "data", **ours) as server:
        address = re.fullmatch(r"Metrics: (\S+)/metrics\n", server.process.stdout.readline())[1]
        assert fetch(SimpleNamespace(url=f"http://{address}"), "/metrics").status == 200
        assert fetch(server, "/metrics").status == 404
        server.process.terminate()
        assert server.process.wait() == 0 or sys.platform == "win32"


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = tmp_path / "fleetlog.service"
    unit.write_text(UNIT.replace("/opt/fleetlog/bin", str(Path(sys.executable).parent)), "utf-8")
    verify = [program("systemd-analyze"), "verify", "--recursive-errors=no", unit]
    done = subprocess.run(verify, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stderr) == (0, "")

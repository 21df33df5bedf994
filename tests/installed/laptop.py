"""An installed `fleetlog`, run as on somebody else's laptop."""

import re
import signal
import subprocess
from contextlib import contextmanager
from typing import NamedTuple

from tests.service.helpers import until
from tests.support.programs import program
from tests.support.servers import environment

OPEN_FILES = 256
"""What macOS allows a program, until the program asks for more."""
DEAD_PROXY = "http://127.0.0.1:9"

_PATIENCE_SECONDS = 120
_UNSET = (
    "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH",
    "PYTHONPATH",
    "no_proxy",
    "NO_PROXY",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
)


class Outcome(NamedTuple):
    """Reads like the result of click's test runner."""

    exit_code: int
    stdout: str
    stderr: str

    @property
    def output(self):
        return self.stdout + self.stderr


class Laptop:
    """It has a home folder of its own, few open files, and a proxy that does not answer."""

    def __init__(self, fleetlog, home):
        self.home = home
        self.command = [
            *(program("prlimit"), f"--nofile={OPEN_FILES}:"),
            *("env", *(f"--unset={name}" for name in _UNSET), f"HOME={home}"),
            *(f"http_proxy={DEAD_PROXY}", f"https_proxy={DEAD_PROXY}"),
            str(fleetlog),
        ]

    def invoke(self, words, variables):
        """Runs a command to its end. A variable that is None is left unset."""
        done = subprocess.run(
            [*self.command, *words],
            env=environment(**{k: v for k, v in variables.items() if v is not None}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=_PATIENCE_SECONDS,
            check=False,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Outcome(done.returncode, done.stdout, done.stderr)

    @contextmanager
    def serving(self, words, **variables):
        """Leaves `fleetlog serve` running. Unless the test kills it, Ctrl+C must stop it."""
        log = self.home / "serve.log"
        with log.open("wb") as file:
            process = subprocess.Popen(
                [*self.command, *words], env=environment(**variables), stdout=file, stderr=file
            )
        server = RunningServer(process, log)
        try:
            server.says("Key fingerprint")
            yield server
            if not server.killed:
                process.send_signal(signal.SIGINT)
                assert process.wait(_PATIENCE_SECONDS) == 0, server.printed()
            assert "Traceback" not in server.printed(), server.printed()
        finally:
            server.kill()


class RunningServer:
    def __init__(self, process, log):
        self._process = process
        self._log = log
        self.killed = False

    def printed(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def says(self, pattern):
        """Waits for it to print this, and gives the match."""

        def said():
            assert self._process.poll() is None, self.printed()
            return re.search(pattern, self.printed())

        until(said)
        return said()

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.killed = True

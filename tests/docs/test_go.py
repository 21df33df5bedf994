"""Every proto compiles as Go, with Debian's packages, and the Go example plays on a server."""

import shlex
import subprocess
import sys
from pathlib import Path

from tests.support.pages import ROOT, blocks
from tests.support.programs import missing, program
from tests.support.servers import ADMIN_TOKEN, environment


def test_the_go_example_plays_is_refused_and_watches(server, tmp_path):
    program("go")
    program("protoc-gen-go-grpc")
    if not Path("/usr/share/gocode/src/google.golang.org/grpc").exists():
        missing("Debian's golang-google-grpc-dev is not installed")
    (recipe,) = blocks("docs/clients.md", "sh")
    protoc = f'protoc() {{ {shlex.quote(sys.executable)} -m grpc_tools.protoc "$@"; }}\n'
    variables = environment(
        FLEETLOG_SERVER=server.address, FLEETLOG_TOKEN=ADMIN_TOKEN, TMPDIR=str(tmp_path)
    )
    run = [program("bash"), "-ec", protoc + recipe]
    printed = subprocess.check_output(run, cwd=ROOT, env=variables, encoding="utf-8")
    assert printed == "refused: illegal\nred activates gyros.\n"

"""Every proto compiles as Go, with Debian's packages, and the Go example plays on a server."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.pages import ROOT
from tests.support.programs import missing, program
from tests.support.servers import ADMIN_TOKEN, environment

LIBRARIES = Path("/usr/share/gocode")


def test_the_go_example_plays_is_refused_and_watches(server, tmp_path):
    go, copy = program("go"), tmp_path / "src/example"
    program("protoc-gen-go-grpc")
    if not (LIBRARIES / "src/google.golang.org/grpc").exists():
        missing("Debian's golang-google-grpc-dev is not installed")
    shutil.copytree(ROOT / "docs/examples/go", copy, ignore=shutil.ignore_patterns("fleetlog"))
    protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT / 'proto'}"]
    protos = sorted((ROOT / "proto").rglob("*.proto"))
    subprocess.run([*protoc, "--go_out=.", "--go-grpc_out=.", *protos], cwd=copy, check=True)

    variables = environment(
        FLEETLOG_SERVER=server.address,
        FLEETLOG_TOKEN=ADMIN_TOKEN,
        GO111MODULE="off",
        GOPATH=f"{tmp_path}:{LIBRARIES}",
    )
    # With -trimpath, Go's cache holds from one temporary folder to the next.
    run = [go, "run", "-trimpath", "."]
    printed = subprocess.check_output(run, cwd=copy, env=variables, encoding="utf-8")
    assert printed == "refused: illegal\nred activates gyros.\n"

"""The frontend guide's examples run as they are printed."""

import shutil
import subprocess

from tests.support.pages import ROOT, blocks
from tests.support.programs import missing, program
from tests.support.servers import ADMIN_TOKEN, environment

EXAMPLE = "docs/examples/typescript"


def run(server, *command, cwd=None):
    env = environment(FLEETLOG_URL=server.url, FLEETLOG_TOKEN=ADMIN_TOKEN)
    return subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", check=False, timeout=300
    )


def output_of(server, *command, cwd=None):
    done = run(server, *command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_curl_examples_play_and_watch(server):
    program("curl")
    script = "".join(blocks("docs/frontend.md", "sh"))
    printed = output_of(server, program("bash"), "-ec", script)
    expected = [
        "['red', 'blue']",
        '"name":"salted"',
        "'outline': 'M",
        "red-",
        "'label': 'Activate'",
        "'label': 'Sixes in a break test'",
        "'fields': ['broken', 'owes_test', 'tested']",
        "2",
        "2",
        "3",
        '{"entry":{"seq":1,',
        "'sides': 6",
        "The test is passed.",
        '"caughtUp":3',
        '{"entries":[{"seq":2,',
        "Did you mean “commandId”?",
        '{"credential":{"id":"bot-',
    ]
    for line, words in zip(printed.splitlines(), expected, strict=True):
        assert words in line if len(words) > 1 else words == line


def test_the_typescript_example_compiles_and_plays_over_both_protocols(server, tmp_path):
    node, npm, copy = program("node"), program("npm"), tmp_path / EXAMPLE
    built = shutil.ignore_patterns("node_modules", "dist", "gen", "__pycache__")
    for folder in ("proto", EXAMPLE):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=built)
    quietly = ["--no-audit", "--no-fund", "--prefer-offline", "--ignore-scripts"]
    if (installed := run(server, npm, "install", *quietly, cwd=copy)).returncode:
        missing(f"npm cannot install the example's packages: {installed.stderr}")
    output_of(server, npm, "run", "build", cwd=copy)

    for flags in ([], ["--grpc-web"]):
        printed = output_of(server, node, "dist/main.js", *flags, cwd=copy)
        assert " as entry 2\nrefused: conflict, the latest entry is 2\nred rolls " in printed
        assert f"receipt for entry 2, by key {server.app.signer.key_id}" in printed
        watched = [line[6:] for line in printed.splitlines() if line.startswith("watch ")]
        assert watched == [line[5:] for line in printed.splitlines() if line.startswith("poll ")]
        assert "The test is passed." in "".join(watched)

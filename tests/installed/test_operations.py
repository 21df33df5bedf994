"""The operator's guide, block by block, with its own ports and addresses."""

import re
import shlex
from contextlib import ExitStack

import pytest

from tests.installed.kit import succeed
from tests.installed.network import own_network
from tests.support.commands import fleetlog
from tests.support.pages import blocks
from tests.support.postgres import new_cluster
from tests.support.programs import program
from tests.support.servers import ADMIN_TOKEN

pytestmark = pytest.mark.installed

BLOCKS = [
    block.replace("\\\n", "")
    for block in blocks("docs/operations.md", "sh")
    if re.search("^fleetlog ", block, re.MULTILINE)
]
SAMPLE_DATABASE = r"postgresql://\S+"


def follow(block, laptop, **variables):
    """A server runs until the next one starts, as if in a window of its own."""
    with ExitStack() as window:
        for line in block.splitlines():
            match shlex.split(line, comments=True):
                case ["export", setting]:
                    name, _, value = setting.partition("=")
                    variables[name] = value
                case ["fleetlog", "serve", *flags]:
                    window.close()
                    window.enter_context(laptop.serving(["serve", *flags], **variables))
                    trust = ["--ca", "chain.pem"] if "--tls-cert" in flags else []
                    assert "Fingerprint" in fleetlog("keys", *trust).stdout
                case ["fleetlog", *words]:
                    fleetlog(*words, **variables)
                case ["openssl" | "curl" as name, *words]:
                    succeed(program(name), *words, no_proxy="*")
                case ["pip", "install", ".[postgres]"]:
                    pass  # `with_postgres` has it.
                case [_, *_]:
                    pytest.fail(f"Nothing runs this line: {line}")


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: " ".join(block.split()[:3]))
def test_the_block_runs_as_printed(block, switch_to, bare, with_postgres):
    block = block.replace("games.example", "localhost").replace("=…", f"={ADMIN_TOKEN}")
    needs_database = re.search(SAMPLE_DATABASE, block)
    laptop = switch_to(with_postgres if needs_database else bare)
    with ExitStack() as stack:
        stack.enter_context(own_network())
        if needs_database:
            block = re.sub(SAMPLE_DATABASE, stack.enter_context(new_cluster()).url(), block)
        # A block may take for granted a certificate, an earlier day's store, or a running server.
        follow(re.search("^openssl .*", "".join(BLOCKS), re.MULTILINE)[0], laptop)
        if block.startswith("fleetlog store"):
            follow("fleetlog serve\nfleetlog run space/duel --server localhost:50051", laptop)
        if block.startswith("fleetlog backups"):
            block = f"fleetlog serve\n{block}"
        follow(block, laptop, SSL_CERT_FILE="chain.pem")

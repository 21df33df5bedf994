"""Every command runs from the wheel."""

import re
import shlex
from pathlib import Path
from string import Template

import click
import pytest

from fleetlog.cli.main import fleetlog as command_line
from tests.cli.test_organiser import save_the_guides_files
from tests.installed import tour
from tests.support.commands import fleetlog
from tests.support.pages import blocks
from tests.support.servers import ADMIN_TOKEN, ServerProcess


def command_names(command, path=()):
    if not isinstance(command, click.Group):
        return [" ".join(path)]
    return [
        name
        for word in command.list_commands(None)
        for name in command_names(command.get_command(None, word), (*path, word))
    ]


def test_the_tour_has_a_run_of_every_command():
    parts = [part for name, part in vars(tour).items() if name.isupper()]
    # The tour's server is a run of `serve`.
    lines = ["serve ", *(f"{line} " for part in parts for line, _ in part)]
    not_run = [
        name
        for name in command_names(command_line)
        if not any(line.startswith(f"{name} ") for line in lines)
    ]
    assert not_run == [], "Add a line for each to tests/installed/tour.py."


@pytest.mark.installed
def test_every_command_runs(laptop, switch_to, with_postgres, database):
    save_the_guides_files(Path())
    Path("dispute.toml").write_text(blocks("docs/judge.md", "toml")[0], encoding="utf-8")
    names = {"database": database}

    def run(part, **variables):
        for line, pattern in part:
            output = fleetlog(*shlex.split(Template(line).substitute(names)), **variables).output
            found = re.search(pattern, output)
            assert found, f"fleetlog {line}\n{output}"
            names.update(found.groupdict())

    run(tour.WITH_NO_SERVER)
    with ServerProcess(Path("data")) as server:
        names["server"] = server.address
        run(tour.WITH_A_SERVER, token=ADMIN_TOKEN, FLEETLOG_SERVER=server.address)
    run(tour.WITH_THE_SERVER_STOPPED)
    switch_to(with_postgres)
    run(tour.WITH_POSTGRES)


@pytest.mark.installed
def test_postgresql_without_its_extra_is_refused_with_the_way_out(laptop):
    refused = fleetlog("store", "audit", "--store", "postgresql://127.0.0.1:9/none", status=1)
    assert "[postgres]" in refused.stderr

"""Runs `fleetlog` commands."""

import json

from click.testing import CliRunner

from fleetlog.cli.main import fleetlog as command_line


def invoke(words, env):
    """In this process. The tests of the wheel put the installed command in its place."""
    return CliRunner().invoke(command_line, words, env=env, catch_exceptions=False)


def fleetlog(*words, status=0, token=None, **variables):
    """Runs a command, and checks its exit status. A traceback fails the test."""
    env = {"FLEETLOG_TOKEN": token, "FLEETLOG_LANG": None, "FLEETLOG_SERVER": None, **variables}
    done = invoke(list(map(str, words)), env)
    assert done.exit_code in (status if isinstance(status, tuple) else (status,)), done.output
    return done


def fleetlog_json(*words, **options):
    return json.loads(fleetlog(*words, "--json", **options).stdout)

"""A server that is upgraded between a request and its retry."""

import pytest

from fleetlog.engine import Refusal, commands
from tests.support.servers import connect, serve
from tests.support.toy import FIRST_RULES, RULESETS

RACE = {"ruleset": "toy", "seats": ["red", "blue"]}


def test_a_retry_finds_its_game_after_the_kernel_and_the_rules_are_raised(tmp_path, monkeypatch):
    with serve(tmp_path, rulesets={"toy": FIRST_RULES}) as server, connect(server) as admin:
        made = admin.create_game(RACE, command_id="once")
    monkeypatch.setattr(commands, "KERNEL_VERSION", commands.KERNEL_VERSION + 1)
    with serve(tmp_path, rulesets=RULESETS) as server, connect(server) as admin:
        assert admin.create_game(RACE, command_id="once") == made
        with pytest.raises(Refusal) as caught:
            admin.create_game(RACE | {"goal": 7}, command_id="once")
        assert caught.value.field == "command_id"

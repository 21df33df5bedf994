"""What must not leave the server, or rest in it."""

import json
import logging

import attrs
import grpc
import pytest

from fleetlog.engine import audit
from tests.service import helpers as h
from tests.support import toy
from tests.support.servers import ServerProcess, connect, serve


def all_that_is_shown(admin, race):
    """Every reply about a game, in every form, and some errors, as bytes."""
    shown = [h.exported(race.judge)]
    for as_json in (False, True):
        detail = {"json": as_json, "situation": True, "sentences": True, "data": True}
        replies = [
            h.call(admin.line, "ListEntries", game=race.id, detail=detail),
            next(h.call(admin.line, "Watch", game=race.id, detail=detail)),
            h.call(admin.line, "GetGame", game=race.id, json=as_json),
            h.call(race.red.line, "ListActions", game=race.id, json=as_json),
            h.call(admin.line, "ListGames"),
            h.call(admin.line, "ListTokens", game=race.id),
            h.call(admin.line, "ListKeys"),
        ]
        shown += [reply.SerializeToString() for reply in replies]
    for command in ({"walk": {"steps": 9}}, {"salt": {"value": "late"}}, {"redo": {}}):
        with pytest.raises(grpc.RpcError) as caught:
            message = race.red.message(command)
            h.call(race.red.line, "Submit", game=race.id, command_id="x", command=message)
        shown += [value for key, value in caught.value.trailing_metadata() if key.endswith("-bin")]
    return b"".join(shown)


def holds(data, secret):
    return secret in data or secret.hex().encode() in data


def test_the_dice_secret_is_shown_only_after_the_end(admin, race, store, caplog):
    caplog.set_level(logging.DEBUG)
    (secret,) = store.secrets(race.id)
    roll = race.red.play(h.RUN, situation=True)
    assert not holds(roll.SerializeToString() + all_that_is_shown(admin, race), secret)
    assert not holds(caplog.text.encode(), secret)

    race.blue.play({"concede": {}})
    assert holds(all_that_is_shown(admin, race), secret)
    assert audit(h.exported(race.red), toy.RULESETS).ok


def test_a_reopened_game_has_a_new_hidden_secret(admin, race, store):
    (first,) = store.secrets(race.id)
    race.blue.play({"concede": {}})
    race.judge.play({"undo": {"to": 0, "reason": "A slip."}})
    race.red.play(h.RUN)
    (second,) = set(store.secrets(race.id)) - {first}
    assert not holds(all_that_is_shown(admin, race), second)


def test_rules_that_fail_after_a_roll_give_no_die_away(tmp_path, caplog):
    def decide(state, actor, command, dice):
        raise ValueError(f"the die showed {dice.roll(1, seat='red', purpose='run', subject='red')}")

    rulesets = {"toy": attrs.evolve(toy.RULES, decide=decide)}
    with serve(tmp_path, rulesets=rulesets) as server, connect(server) as admin:
        race = h.new_race(admin)
        with h.refused("internal") as caught:
            race.red.play(h.RUN)
        assert race.red.read().game.seq == 0
    assert "toy raised ValueError" in caplog.text
    assert "showed" not in caplog.text + str(caught.value)


def test_tokens_are_stored_hashed(server, admin, race):
    issued = admin.issue_token("organiser", name="A sample organiser")
    files = [path for path in server.settings.data.iterdir() if path.suffix != ".lock"]
    on_disk = b"".join(path.read_bytes() for path in files)
    assert b"A sample organiser" in on_disk
    for token in (issued.token, admin.line.token, *(game.line.token for game in race[1:])):
        assert token.encode() not in on_disk


def test_json_logs_hold_no_secret(tmp_path):
    process = ServerProcess(tmp_path / "data", "--log-json")
    with process as server, connect(server, patience=0) as admin:
        made = admin.create_game(sample="squadrons/skirmish")
        red = admin.join(made.game.id, made.tokens.seats["red"])
        with h.beside(server.data) as db:
            hidden = list(db.execute("SELECT secret, seed FROM secrets, keys").fetchone())
            db.execute("DROP TABLE entries")
        with h.refused("unavailable"):
            red.play(h.NOTE)
    log = server.log.read_bytes()
    lines = [json.loads(line) for line in log.splitlines()]
    assert any(line["level"] == "warning" and "Submit" in line["message"] for line in lines)
    hidden += [red.line.token.encode(), admin.line.token.encode(), h.NOTE["note"]["text"].encode()]
    assert not [secret for secret in hidden if holds(log, secret)]

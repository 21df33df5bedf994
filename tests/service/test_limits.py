"""Past a limit comes a refusal that names it. The numbers are the documented defaults."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import grpc
import pytest

from fleetlog.catalog import sample
from fleetlog.engine import Refusal, audit
from fleetlog.service.node.limits import known_limits
from fleetlog.v1.game_pb2 import Command
from tests.service import helpers as h
from tests.support import toy
from tests.support.servers import ServerProcess, connect

MIB = 2**20


def fleets(models, pool=1):
    model = {"at": [1, 1], "hull": 1, "damage_rating": 1, "critical_rating": 2, "counter": pool}
    listed = [{"id": f"{number:064}", **model} for number in range(models)]
    squadrons = [
        {"id": "red", "seat": "red", "models": listed[::2]},
        {"id": "blue", "seat": "blue", "models": listed[1::2]},
    ]
    return {"ruleset": "squadrons", "seats": ["red", "blue"], "squadrons": squadrons}


def duel(radius=6, **first_unit):
    scenario = sample("space/duel").scenario
    scenario["options"]["radius"] = radius
    scenario["units"][0] |= first_unit
    return scenario


def padded(size):
    """A scenario whose request has this many bytes, given an id of one letter."""
    return json.dumps(h.RACE).ljust(size - 7)


def guns(count):
    return [{"id": f"g{n}", "kind": "rail", "damage": 1, "range": 1} for n in range(count)]


def asteroids(count):
    bodies = [{"id": f"a{n}", "kind": "asteroid", "entry": [[n, 50]]} for n in range(count)]
    return duel(200) | {"bodies": bodies}


def armada(count):
    ship = {"kind": "corvette", "armour": 1, "speed": 64, "weapons": guns(2)}
    units = [
        {"id": f"u{n}", "seat": ("red", "blue")[n % 2], "at": [n // 50, n % 50], **ship}
        for n in range(count)
    ]
    return duel(200) | {"units": units}


def entrants(count):
    return {"players": [{"id": f"p{n}"} for n in range(count)]}


AT_AND_PAST = {
    "request_bytes": (2 * MIB, lambda admin, n: admin.create_game(padded(n), command_id="a")),
    "id_length": (64, lambda admin, n: h.new_race(admin).red.play(h.WALK, command_id="я" * n)),
    "text_length": (2000, lambda admin, n: h.new_race(admin).red.play({"note": {"text": "я" * n}})),
    "number": (10**6, lambda admin, n: admin.create_game(h.RACE | {"goal": n})),
    "units": (2000, lambda admin, n: admin.create_game(fleets(n))),
    "dice_pool": (200, lambda admin, n: admin.create_game(fleets(2, pool=n))),
    "radius": (200, lambda admin, n: admin.create_game(duel(radius=n))),
    "speed": (64, lambda admin, n: admin.create_game(duel(speed=n))),
    "segments": (64, lambda admin, n: admin.create_game(duel(200, segments=n, armour=640))),
    "fittings": (64, lambda admin, n: admin.create_game(duel(weapons=guns(n)))),
    "bodies": (32, lambda admin, n: admin.create_game(asteroids(n))),
    "players": (1024, lambda admin, n: admin.create_tournament(entrants(n))),
}


@pytest.mark.parametrize("name", AT_AND_PAST)
def test_the_limit_is_allowed_and_one_more_is_refused(admin, name):
    most, attempt = AT_AND_PAST[name]
    attempt(admin, most)
    with h.refused("invalid", rf"{most} \({name}\)"):
        attempt(admin, most + 1)


def test_late_entries_count_towards_the_players_that_the_operator_allows(tmp_path):
    with h.served(tmp_path, limits={"players": 3}) as (_, admin):
        cup = admin.create_tournament(entrants(2))
        cup.import_roster(b"name\nAnna Sample")
        with h.refused("limit", "at most 3 players"):
            cup.import_roster(b"name\nBoris Sample")


@pytest.mark.parametrize(
    ("name", "attempt"),
    [
        ("file_bytes", lambda admin: admin.preview_roster(b"name\n" + b"a" * 96)),
        ("template_length", lambda admin: admin.create_tournament({"template": duel()})),
        (
            "force_length",
            lambda admin: admin.create_tournament(
                {"players": [{"id": "p1", "force": {"units": duel()["units"]}}]}
            ),
        ),
    ],
)
def test_a_size_that_the_operator_sets_is_enforced(tmp_path, name, attempt):
    with (
        h.served(tmp_path, limits={name: 100}) as (_, admin),
        h.refused("invalid", rf"100 \({name}"),
    ):
        attempt(admin)


def test_nesting_stops_at_32_levels(admin):
    for depth in (32, 33):
        with h.refused("invalid") as caught:
            admin.create_game('{"a":' * depth + "1" + "}" * depth)
        assert ("(nesting)" in str(caught.value)) == (depth == 33)


def test_the_limits_that_tests_lower_have_the_documented_defaults():
    known = known_limits(h.RULESETS)
    wanted = {"log_bytes": 256 * MIB, "command_rate": 100, "node_watches": 10_000}
    assert {name: known[name].default for name in wanted} == wanted


def test_a_state_too_large_for_a_message_is_refused(tmp_path):
    with h.served(tmp_path, limits={"state_bytes": 9_000}) as (_, admin):
        admin.create_game(fleets(2))
        with h.refused("invalid", "state_bytes"):
            admin.create_game(fleets(100))


def test_a_full_log_keeps_room_for_a_judge_to_finish(tmp_path):
    with h.served(tmp_path, limits={"log_bytes": 8_000}) as (_, admin):
        race = h.new_race(admin)
        for writer in (race.red, race.judge):
            before = writer.read().game.seq
            with h.refused("limit", "log_bytes"):
                for _ in range(200):
                    writer.play(h.NOTE)
            assert writer.read().game.seq > before
        race.judge.play({"finish": {"reason": "The log is full."}})
        with h.refused("limit"):
            race.judge.play({"finish": {"reason": "Again.", "draw": True}})
        assert audit(h.exported(race.red), toy.RULESETS).game.result


def test_a_lowered_limit_stops_no_replay(tmp_path):
    with h.served(tmp_path) as (_, admin):
        game = admin.game(admin.create_game(fleets(10)).game.id)
        game.play(h.NOTE)
        log = list(game.entries(situation=True))
    with h.served(tmp_path, limits={"units": 2, "text_length": 2, "log_bytes": 2}) as (_, admin):
        assert list(admin.game(game.id).entries(situation=True)) == log


def test_a_seat_that_is_too_fast_is_told_to_retry_and_a_judge_is_not(tmp_path):
    with h.served(tmp_path, limits={"command_rate": 1}) as (_, admin):
        race = h.new_race(admin)
        with h.refused("limit", "command_rate") as caught:
            for _ in range(50):
                race.red.play(h.WALK)
        assert caught.value.retry
        for game in (race.blue, *[race.judge] * 5):
            game.play(h.NOTE)


def test_watches_are_limited_by_token_and_by_node(tmp_path):
    with h.served(tmp_path, limits={"node_watches": 128}) as (server, admin):
        race = h.new_race(admin, public=True)
        watches = [h.caught_up(race.red) for _ in range(64)]
        with h.refused("limit", "64.*token_watches"):
            next(race.red.watch())
        watches += [h.caught_up(game) for game in (race.blue, h.without_token(race.red)) * 32]
        with pytest.raises(grpc.RpcError, match="node_watches"):
            h.call(race.blue.line, "ListEntries", game=race.id, from_seq=1, wait_seconds=9)
        watches[0].cancel()
        h.until(lambda: len(server.app.watches) == 127)
        assert next(race.red.watch()).seq == 0


def test_calls_do_not_pile_up_behind_a_stalled_store(tmp_path):
    with h.served(tmp_path, limits={"node_calls": 1}) as (server, admin):
        race = h.new_race(admin)
        with ThreadPoolExecutor() as pool, h.held(server.app.node.store, "append") as reached:
            walking = pool.submit(race.red.play, h.WALK)
            reached()
            with pytest.raises(grpc.RpcError, match="node_calls"):
                h.call(race.blue.line, "GetGame", game=race.id)
        assert walking.result().seq == race.blue.read().game.seq == 1


def test_the_cache_of_games_is_bounded_and_a_watched_game_stays_live(tmp_path):
    with h.served(tmp_path, limits={"cached_games": 2}) as (server, admin):
        races = [h.new_race(admin) for _ in range(8)]
        updates = h.caught_up(races[0].blue)
        for seq in (1, 2):
            assert [race.red.play(h.WALK).seq for race in races] == [seq] * 8
            assert next(updates).entry.seq == seq
        h.until(lambda: len(server.app.cache) == 3)


def test_callers_who_hang_up_leave_one_append_waiting_at_most(admin, race, store, monkeypatch):
    batches, append = [], store.append
    monkeypatch.setattr(store, "append", lambda batch: batches.append(len(batch)) or append(batch))
    with h.held(store, "append") as reached:
        for number in range(10):
            play = h.send(race.red.line, "Play", iter([h.play_request(race.red, str(number))]))
            reached()
            race.red.read()
            play.cancel()
    race.red.play(h.WALK)
    assert set(batches) == {1}


@pytest.mark.skipif(sys.platform != "linux", reason="caps another process's memory")
def test_the_largest_and_the_worst_inputs_fit_in_a_capped_server(tmp_path):
    import resource

    with ExitStack() as stack:
        server = stack.enter_context(ServerProcess(tmp_path / "data"))
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (768 * MIB, 768 * MIB))
        # Seconds of the processor, which a busy machine does not stretch.
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (60, 60))
        admin = stack.enter_context(connect(server, patience=0))
        game = admin.game(admin.create_game(fleets(2_000, pool=200)).game.id)
        admin.create_game(armada(2_000))
        cup = admin.create_tournament(entrants(1_024))
        cup.submit({"pair_round": {}})
        assert len(cup.read().rounds[0].tables) == 512
        near = 2 * MIB - 100
        for worst in (
            "[" * near,
            "a." * (near // 2),
            '{"a":' + "9" * near + "}",
            '{"a":[' + "{}," * (near // 3) + "{}]}",
            '"' * near,
            " " * 20 * MIB,
        ):
            for attempt in (
                admin.create_game,
                admin.create_tournament,
                lambda text: game.play(Command(json=text)),
                lambda text: admin.preview_roster(text.encode()),
            ):
                with pytest.raises(Refusal) as caught:
                    attempt(worst)
                assert caught.value.code in ("invalid", "limit"), caught.value
        (first,) = game.entries(situation=True, data=True)
        assert first.ByteSize() < 4 * MIB
        assert audit(h.exported(game), h.RULESETS).ok

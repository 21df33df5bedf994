"""Following a game, by stream and by page."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from queue import SimpleQueue

import attrs
import grpc
import pytest

from fleetlog.client import Client
from tests.service import helpers as h
from tests.support.servers import DIRECT, connect

Status = grpc.StatusCode


def brief(update):
    kind = update.WhichOneof("update")
    return update.entry.seq if kind == "entry" else (kind, getattr(update, kind))


def end_of(stream):
    with pytest.raises(grpc.RpcError) as caught:
        next(stream)
    return caught.value.code()


def test_a_watch_resumes_at_any_entry_with_no_gap_or_repeat(race):
    log = [*race.red.entries(), *(race.red.play(h.RUN) for _ in range(70))]
    detail = {"sentences": True}
    for start in range(72):
        updates = h.call(race.blue.line, "Watch", game=race.id, from_seq=start, detail=detail)
        assert [update.entry for update in islice(updates, 71 - start)] == log[start:]
        assert brief(next(updates)) == ("caught_up", 70)
        updates.cancel()


def test_a_watch_that_joins_during_play_misses_nothing(race):
    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(race.red.play, h.WALK) for _ in range(60)]
        playing[15].result()
        seen = [brief(u) for u in islice(h.call(race.blue.line, "Watch", game=race.id), 62)]
    (mark,) = (update for update in seen if isinstance(update, tuple))
    assert seen == [*range(mark[1] + 1), ("caught_up", mark[1]), *range(mark[1] + 1, 61)]


def test_a_quiet_watch_sends_heartbeats(tmp_path):
    with h.served(tmp_path, heartbeat=0.02) as (_, admin):
        race = h.new_race(admin)
        updates = map(brief, h.caught_up(race.blue))
        assert list(islice(updates, 2)) == [("heartbeat", 0)] * 2
        race.red.play(h.WALK)
        news = (update for update in updates if update != ("heartbeat", 0))
        assert list(islice(news, 2)) == [1, ("heartbeat", 1)]


def test_a_watch_adds_the_situation_and_sentences_on_request(race):
    bare = h.caught_up(race.blue)
    full = h.caught_up(race.blue, detail={"situation": True, "sentences": True})
    race.red.play({"walk": {"steps": 2}})
    entry = next(full).entry
    assert json.loads(entry.situation.state.json)["scores"] == {"red": 2, "blue": 0}
    assert entry.situation.to_act == ["red", "blue"]
    assert entry.events[0].sentence == "red is at 2."
    entry = next(bare).entry
    assert not entry.HasField("situation") and not entry.events[0].sentence


@pytest.mark.parametrize("rpc", ["Watch", "ListEntries"])
def test_a_position_past_the_end_is_an_error(race, rpc):
    with pytest.raises(grpc.RpcError, match="the latest is 0") as caught:
        h.first_reply(race.red.line, rpc, h.request_for(rpc, game=race.id, from_seq=2))
    assert caught.value.code() == Status.OUT_OF_RANGE


def test_pages_begin_at_any_entry(race):
    for _ in range(20):
        race.red.play(h.WALK)
    for start in range(22):
        page = h.call(race.blue.line, "ListEntries", game=race.id, from_seq=start, page_size=3)
        assert ([entry.seq for entry in page.entries], page.seq) == ([*range(21)][start:][:3], 20)


def test_a_waiting_page_comes_with_the_next_entry_or_else_empty(server, race):
    def wait(seconds):
        return h.call(race.blue.line, "ListEntries", game=race.id, from_seq=1, wait_seconds=seconds)

    assert not wait(1).entries
    with ThreadPoolExecutor() as pool:
        page = pool.submit(wait, 60)
        h.until(lambda: len(server.app.watches) == 1)
        race.red.play(h.WALK)
    assert [entry.seq for entry in page.result().entries] == [1]


def test_a_reader_that_never_reads_holds_up_nobody(server, admin):
    models = [{"id": f"{number:064}"} for number in range(1_000)]
    squadrons = [
        {"id": seat, "seat": seat, "models": half}
        for seat, half in (("red", models[:500]), ("blue", models[500:]))
    ]
    scenario = {"ruleset": "squadrons", "seats": ["red", "blue"], "squadrons": squadrons}
    game = admin.game(admin.create_game(scenario | {"options": {"mode": "referee"}}).game.id)
    # Without this, gRPC would widen the window and take in megabytes that nobody asked for.
    options = [("grpc.http2.bdp_probe", 0)]
    with grpc.insecure_channel(server.address, [*options, DIRECT]) as channel:
        line = attrs.evolve(admin.line, channel=channel)
        stalled = h.call(line, "Watch", game=game.id, detail={"situation": True, "json": True})
        lively = h.caught_up(game)
        for seq in range(1, 21):
            assert game.play(h.NOTE).seq == brief(next(lively)) == seq
        seen = [brief(update) for update in islice(stalled, 22)]
    assert [update for update in seen if isinstance(update, int)] == list(range(21))


def test_a_watch_that_is_dropped_is_let_go(server, race):
    with connect(server) as client:
        updates = h.caught_up(client.game(race.id))
        assert len(server.app.watches) == 1
        updates.cancel()
    h.until(lambda: len(server.app.watches) == 0)


def test_revoking_ends_a_tokens_watches_and_play_streams(server, admin, race):
    requests = SimpleQueue()
    requests.put(h.play_request(race.red, "first"))
    play = h.send(race.red.line, "Play", iter(requests.get, None))
    credential = next(play).entry.actor.credential
    watch, others = h.caught_up(race.red), h.caught_up(race.blue)
    with ThreadPoolExecutor() as pool:
        page = pool.submit(
            h.call, race.red.line, "ListEntries", game=race.id, from_seq=2, wait_seconds=60
        )
        h.until(lambda: len(server.app.watches) == 3)
        admin.revoke_token(credential)
    assert end_of(watch) == end_of(play) == page.exception().code() == Status.UNAUTHENTICATED
    requests.put(None)
    race.blue.play(h.WALK)
    assert brief(next(others)) == 2


def test_closing_a_public_game_ends_the_watches_of_strangers(admin):
    race = h.new_race(admin, public=True)
    strangers = [h.caught_up(h.without_token(race.red)) for _ in range(5)]
    outsider = h.caught_up(admin.game(race.id, h.new_race(admin).red.line.token))
    seated = h.caught_up(race.blue)
    admin.game(race.id).set_public(False)
    race.red.play(h.WALK)
    assert [end_of(watch) for watch in strangers] == [Status.UNAUTHENTICATED] * 5
    assert end_of(outsider) == Status.PERMISSION_DENIED
    assert brief(next(seated)) == 1


def test_a_stopping_server_tells_its_streams_to_come_back(tmp_path):
    requests = SimpleQueue()
    with h.served(tmp_path) as (server, admin):
        client = Client(server.address, admin.line.token)
        race = h.new_race(client)
        requests.put(h.play_request(race.red, "first"))
        play = h.send(race.red.line, "Play", iter(requests.get, None))
        next(play)
        watch = h.caught_up(race.blue)
    with client:
        for stream in (watch, play):
            assert (end_of(stream), stream.details()) == (
                Status.UNAVAILABLE,
                "The server is stopping.",
            )
    requests.put(None)

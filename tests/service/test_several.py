"""Several commands in one message of `Play`."""

import asyncio

import grpc
import pytest

from fleetlog.client import AsyncClient
from fleetlog.client.errors import refusal_from
from tests.service import helpers as h
from tests.support.servers import connect

NONSENSE = {"fly": {}}


def several(game, commands, **detail):
    submits = [h.play_request(game, f"id-{n}", each).submit for n, each in enumerate(commands)]
    for submit in submits:
        submit.detail.MergeFrom(type(submit.detail)(**detail))
    return h.request_for("Play", several=submits)


def outcomes(game, *requests):
    return [reply.several for reply in h.send(game.line, "Play", iter(requests))]


def seqs(entries):
    return [entry.seq for entry in entries]


def test_the_entries_are_those_that_a_reader_gets_and_a_retry_gets_them_again(race):
    request = several(race.red, [h.NOTE, h.WALK, h.NOTE], sentences=True)
    first, again = outcomes(race.red, request, request)
    assert list(first.entries) == list(race.spectator.entries(1))
    assert seqs(first.entries) == [1, 2, 3]
    assert first == again
    assert not (first.more or first.HasField("refusal"))


def test_a_refusal_stops_its_message_and_leaves_the_stream_open(race):
    stopped, mended = outcomes(
        race.red, several(race.red, [h.NOTE, NONSENSE, h.NOTE]), several(race.red, [h.NOTE] * 2)
    )
    assert (seqs(stopped.entries), stopped.refusal.code) == ([1], "invalid")
    assert seqs(mended.entries) == [1, 2]
    assert race.red.read().game.seq == 2


def test_a_message_with_both_fields_is_refused_whole(race):
    request = several(race.red, [h.NOTE])
    request.submit.CopyFrom(request.several[0])
    [outcome] = outcomes(race.red, request)
    assert outcome.refusal.id == "server.one_or_several"
    assert race.red.read().game.seq == 0


def test_large_entries_come_in_several_replies(race):
    long_note = {"note": {"text": "n" * 2_000}}
    replies = outcomes(race.red, several(race.red, [long_note] * 30, data=True))
    assert [reply.more for reply in replies] == [True] * (len(replies) - 1) + [False]
    assert max(reply.ByteSize() for reply in replies) < 80 * 2**10
    assert [seq for reply in replies for seq in seqs(reply.entries)] == list(range(1, 31))


def test_each_command_counts_against_the_rate_limit(tmp_path):
    with h.served(tmp_path / "data", limits={"command_rate": 1}) as (_, admin):
        race = h.new_race(admin)
        [outcome] = outcomes(race.red, several(race.red, [h.NOTE] * 100))
    assert (outcome.refusal.id, outcome.refusal.retry) == ("server.too_fast", True)
    assert 0 < len(outcome.entries) < 100


def test_a_revocation_stops_a_message_and_acknowledges_what_was_stored(admin, store, race):
    credential = race.red.read().you.credential
    with h.held(store, "append", after=True) as reached:
        replies = h.send(race.red.line, "Play", iter([several(race.red, [h.NOTE] * 3)]))
        reached()
        admin.revoke_token(credential)
    outcome = next(replies).several
    assert (seqs(outcome.entries), outcome.refusal.code) == ([1], "unauthenticated")
    with pytest.raises(grpc.RpcError) as ended:
        next(replies)
    assert refusal_from(ended.value, "").code == "unauthenticated"


def test_the_client_plays_more_than_a_message_holds_and_keeps_each_receipt(race):
    assert race.red.play_all([]) == []
    assert seqs(race.red.play_all([h.NOTE] * 70)) == list(race.red.receipts) == list(range(1, 71))
    [entry] = race.judge.play_all([h.WALK], acting_for="red")
    assert entry.actor.seat == "red"


def test_the_client_names_the_command_that_was_refused(race):
    with h.refused("invalid") as caught:
        race.red.play_all([h.NOTE, h.NOTE, NONSENSE, h.NOTE])
    assert caught.value.field.startswith("commands[2]")
    assert race.red.receipt.seq == race.red.read().game.seq == 2


def test_the_client_waits_out_the_rate_limit(tmp_path):
    with h.served(tmp_path / "data", limits={"command_rate": 20}) as (server, admin):
        race = h.new_race(admin)
        with connect(server, race.red.line.token) as patient:
            assert seqs(patient.game(race.id).play_all([h.NOTE] * 30)) == list(range(1, 31))


def test_the_asyncio_client_plays_several_too(server, race):
    async def play():
        async with AsyncClient(server.address, race.red.line.token) as client:
            return await client.game(race.id).play_all([h.NOTE, h.WALK])

    assert seqs(asyncio.run(play())) == [1, 2]

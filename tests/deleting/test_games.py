"""Deleting a game or a fork, on each kind of store."""

import pytest

from fleetlog.engine import Code
from fleetlog.engine.record import audit_tombstone
from fleetlog.v1.deletion_service_pb2 import DeleteGameRequest
from fleetlog.v1.deletion_service_pb2_grpc import DeletionServiceStub
from tests.deleting.helpers import deleted, is_bare, refused_as, remains
from tests.service.helpers import (
    RACE,
    WALK,
    at_once,
    exported,
    held,
    new_race,
    refused,
    until,
    without_token,
)
from tests.service.transport.wire import call
from tests.store.play import CONCEDE, watching
from tests.support.servers import ADMIN_TOKEN, connect


def test_only_the_owner_or_the_admin_may_delete_or_ask_again(server, admin):
    owner, other = (admin.issue_token("organiser").token for _ in range(2))
    with connect(server, owner) as client:
        race, second = new_race(client, public=True), new_race(client)
    outsiders = [other, admin.issue_token("judge").token, second.red.line.token]
    insiders = [game.line.token for game in (race.red, race.judge, race.spectator)]

    def codes(rpc, tokens):
        replies = (call(server, f"DeletionService/{rpc}", game=race.id, token=t) for t in tokens)
        return {reply.detail.code for reply in replies}

    for rpc in ("PreviewDeletion", "DeleteGame"):
        assert codes(rpc, outsiders + insiders) == {"forbidden"}
        assert codes(rpc, [None]) == {"unauthenticated"}
    with connect(server, owner) as client:
        assert client.game(race.id).read().game.id == race.id
        tombstone = client.delete(race.id)
        assert tombstone.deleted_by == client.who_am_i().id
        assert client.delete(race.id) == admin.delete(race.id) == tombstone
    assert codes("DeleteGame", outsiders) == {"forbidden"}
    assert admin.delete(second.id).deleted_by == "admin"


def test_a_receipts_holder_can_tell_a_deletion_from_a_denial(server, admin, race):
    race.red.play(WALK)
    with refused_as("deletion.not_deleted"):
        admin.tombstone(race.id)
    for ask in (admin.tombstone, admin.delete, admin.preview_deletion):
        with refused_as("server.no_such_game"):
            ask("never")
    admin.delete(race.id)
    with connect(server, race.red.line.token) as player:
        tombstone = player.tombstone(race.id)
    receipt = race.red.receipt
    assert (tombstone.game, tombstone.seq, tombstone.hash) == (race.id, 1, receipt.hash)
    assert audit_tombstone(tombstone, key=receipt.key_id, receipts=[receipt]).flaw is None


def test_every_way_to_a_deleted_game_says_so_and_nothing_is_left(server, admin):
    race = new_race(admin, public=True)
    admin.issue_token("judge", game=race.id, name="Анна")
    race.red.play(WALK, command_id="first")
    admin.delete(race.id)
    for game in (race.red, admin.game(race.id), without_token(race.red)):
        with deleted():
            game.read()
        with deleted():
            exported(game)
    with deleted():
        admin.game(race.id).fork()
    with deleted():
        race.red.play(WALK, command_id="first")
    with deleted():
        admin.issue_token("judge", game=race.id)
    with deleted(), connect(server, race.judge.line.token) as judge:
        judge.who_am_i()
    store = server.app.node.store
    assert (list(admin.games()), remains(store, race.id), is_bare(store)) == ([], [], True)
    assert len(server.app.cache) == 0


def test_watches_end(server, admin):
    race = new_race(admin, public=True)
    watches = [watching(game) for game in (race.red, admin.game(race.id), without_token(race.red))]
    assert [seen() for seen in watches] == [0] * 3
    admin.delete(race.id)
    assert [seen() for seen in watches] == [Code.NOT_FOUND] * 3


def test_a_late_retry_does_not_bring_a_game_or_a_fork_back(admin):
    game = admin.create_game(RACE, command_id="once").game.id
    fork = admin.game(game).fork(command_id="twig").game.id
    admin.delete(fork)
    with deleted():
        admin.game(game).fork(command_id="twig")
    admin.delete(game)
    with deleted():
        admin.create_game(RACE, command_id="once")
    assert list(admin.games()) == []


def test_forks_go_with_their_game_but_not_the_game_with_a_fork(server, admin, race):
    spare, fork = race.red.fork(), race.blue.fork()
    twig = admin.game(fork.game.id, fork.tokens.judge).fork()
    admin.delete(spare.game.id)
    race.red.play(WALK)
    preview = admin.preview_deletion(race.id)
    assert (preview.game.id, preview.games, preview.forks) == (race.id, 0, 2)
    admin.delete(race.id)
    assert [admin.tombstone(made.game.id).seq for made in (fork, twig)] == [1, 2]
    assert is_bare(server.app.node.store)


def test_a_fork_that_is_being_copied_is_refused(server, admin, race):
    def delete():
        reached()
        admin.delete(race.id)
        stall.__exit__(None, None, None)

    reached = (stall := held(server.app.node.store, "create")).__enter__()
    refusal, _ = at_once(race.red.fork, delete)
    assert (refusal.id, is_bare(server.app.node.store)) == ("store.deleted", True)


def test_a_game_that_was_being_opened_does_not_stay_in_the_cache(server, admin):
    race, store = new_race(admin, public=True), server.app.node.store

    def delete():
        reached()
        admin.delete(race.id)

    def release():
        until(lambda: store.deletion(race.id))
        stall.__exit__(None, None, None)

    reached = (stall := held(store, "secrets", after=True)).__enter__()
    at_once(without_token(race.red).read, delete, release)
    with deleted():
        without_token(race.red).read()


def test_a_deletion_goes_on_after_its_caller_hangs_up(server, race):
    store, line = server.app.node.store, race.red.line
    race.red.fork()
    with held(store, "set_entries_aside") as reached:
        request, token = DeleteGameRequest(game=race.id), f"Bearer {ADMIN_TOKEN}"
        stub = DeletionServiceStub(line.channel)
        asking = stub.DeleteGame.future(request, metadata=[("authorization", token)])
        reached()
        assert asking.cancel()
        until(lambda: server.app.node.owners.admin.calls.held == 0)
    until(lambda: is_bare(store))


def test_the_judges_queue_passes_over_a_game_that_is_deleted_meanwhile(server, admin, race):
    def delete():
        reached()
        admin.delete(race.id)
        stall.__exit__(None, None, None)

    race.blue.play({"dispute": {"entry": race.red.play(WALK).seq, "text": "Too far."}})
    reached = (stall := held(server.app.node.store, "games", after=True)).__enter__()
    assert at_once(lambda: list(admin.disputes()), delete)[0] == []


def test_a_damaged_game_can_be_deleted(server, admin, race):
    with server.app.node.store.writing() as db:
        db.change("UPDATE entries SET data = ?", (b"rubbish",))
    with refused(Code.INTERNAL):
        race.red.read()
    admin.delete(race.id)
    assert is_bare(server.app.node.store)


def test_a_rematch_outlives_its_game_and_can_be_started_again_if_deleted(server, admin):
    made = admin.create_game(sample="space/duel")
    red = made.tokens.seats["red"]
    admin.game(made.game.id, red).play(CONCEDE)
    first = call(server, "LobbyService/PlayAgain", game=made.game.id, token=red)
    admin.delete(first.game)
    second = call(server, "LobbyService/PlayAgain", game=made.game.id, token=red)
    admin.delete(made.game.id)
    assert second.game != first.game
    assert admin.game(second.game, second.token).play(CONCEDE).seq == 1


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_the_bot_leaves_quietly(server, admin, caplog):
    game = admin.create_game(sample="space/duel").game.id
    for seat in ("red", "blue"):
        call(server, "BotService/SeatBot", game=game, seat=seat)
    admin.delete(game)
    until(lambda: not any("_attend" in repr(task) for task in list(server.app._tasks)))
    assert (caplog.messages, is_bare(server.app.node.store)) == ([], True)

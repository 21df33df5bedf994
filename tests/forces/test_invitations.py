import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.service.invitations import keeping
from fleetlog.v1.bot_service_pb2 import JoinDemoRequest, SeatBotRequest
from fleetlog.v1.bot_service_pb2_grpc import BotServiceStub, ShareServiceStub
from fleetlog.v1.invitation_service_pb2 import Invitation
from tests.forces.fleets import REAL_TABLE, SPACE, fleet, navy, ship
from tests.support.commands import fleetlog
from tests.support.servers import connect, serve

SCOUT, ARK = fleet(ship()), fleet(ship("ark", points=80), name="Second thoughts")


def invite(client, table=SPACE, **options):
    """The invitation as the host sees it, and as each seat does."""
    made = client.create_invitation(table, **options)
    game, seats = made.invitation.game, made.tokens.seats
    return (client.invitation(game, token) for token in (None, seats["red"], seats["blue"]))


def refusal_of(call, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        call(*arguments, **options)
    return refused.value


def units(client, game):
    state = client.game(game).state()
    return {name: unit["seat"] for name, unit in state["units"].items()}


def test_the_last_force_starts_the_game_and_the_same_tokens_play_it(admin):
    made = admin.create_invitation(SPACE | {"title": "Friday", "points_limit": 60})
    game, seats = made.invitation.game, made.tokens.seats
    red, blue = (admin.invitation(game, seats[seat]) for seat in ("red", "blue"))
    assert (
        red.bring(SCOUT, {"scout": {"at": [-5, 1], "facing": 1}}).status == Invitation.STATUS_OPEN
    )
    assert refusal_of(admin.game(game).read).code is Code.NOT_FOUND

    seen = blue.get()
    assert (seen.you, seen.title, seen.points_limit) == ("blue", "Friday", 60)
    assert [(s.ready, s.points, s.force_name, s.force) for s in seen.sides] == [
        (True, 50, "Sample fleet", ""),
        (False, 0, "", ""),
    ]
    assert json.loads(red.get().sides[0].force) == SCOUT
    assert refusal_of(blue.bring, ARK).id == "forces.over_points"

    assert blue.bring(SCOUT).status == red.get().status == Invitation.STATUS_STARTED
    assert units(admin, game) == {"red-scout": "red", "blue-scout": "blue"}
    move = {"move": {"unit": "red-scout", "steps": ["left"]}}
    assert refusal_of(admin.game(game, seats["blue"]).play, move).code is Code.ILLEGAL
    assert admin.game(game, seats["red"]).play({"end_turn": {}}).seq == 1


def test_a_change_of_mind_stands_even_if_the_first_request_comes_again(admin):
    host, red, blue = invite(admin)
    red.bring(SCOUT, command_id="first")
    red.bring(ARK)
    assert red.bring(SCOUT, command_id="first").sides[0].force_name == "Second thoughts"
    assert not red.withdraw().sides[0].ready
    assert blue.bring(SCOUT).status == Invitation.STATUS_OPEN
    red.bring(ARK)
    assert units(admin, host.id) == {"ark": "red", "scout": "blue"}


def test_after_the_start_only_the_same_force_is_accepted(admin, server):
    host, red, blue = invite(admin)
    red.bring(SCOUT)
    blue.bring(ARK)
    assert blue.bring(ARK).status == Invitation.STATUS_STARTED
    for late in (lambda: blue.bring(SCOUT), blue.withdraw, host.cancel):
        assert refusal_of(late).id == "invitation.started"
    assert "Second thoughts" not in str(server.app.node.store.labels(host.id))


def test_a_guest_is_told_that_the_host_has_cancelled(admin):
    host, _, blue = invite(admin)
    host.cancel()
    assert host.cancel().status == blue.get().status == Invitation.STATUS_CANCELLED
    assert refusal_of(blue.bring, SCOUT).id == "invitation.cancelled"


def test_a_retry_gets_the_same_invitation_and_tokens(admin):
    first = admin.create_invitation(SPACE, command_id="once")
    assert admin.create_invitation(SPACE, command_id="once") == first
    assert refusal_of(admin.create_invitation, REAL_TABLE, command_id="once").code is Code.ID_REUSED
    assert (
        admin.create_game(sample="space/duel", command_id="once").game.id != first.invitation.game
    )


def test_each_token_does_only_its_own_part(admin, server):
    made, (_, other, _) = admin.create_invitation(SPACE), invite(admin)
    game, keys = made.invitation.game, made.tokens
    organiser = admin.issue_token("organiser").token
    stranger = admin.create_invitation(SPACE).tokens.seats["red"]
    for token in (keys.seats["blue"], keys.judge, keys.spectator, organiser, stranger):
        seen = admin.invitation(game, token)
        assert refusal_of(seen.bring, SCOUT, seat="red").code is Code.FORBIDDEN
        assert refusal_of(seen.withdraw, seat="red").code is Code.FORBIDDEN
        assert refusal_of(seen.cancel).code is Code.FORBIDDEN
    for token in (organiser, stranger):
        assert refusal_of(admin.invitation(game, token).get).code is Code.FORBIDDEN
    with connect(server, None) as nobody, connect(server, stranger) as seat:
        assert refusal_of(nobody.invitation(other.id).get).code is Code.UNAUTHENTICATED
        assert refusal_of(seat.create_invitation, SPACE).code is Code.FORBIDDEN
    assert refusal_of(admin.invitation(game).bring, SCOUT).field == "seat"
    assert refusal_of(admin.invitation("nothing").get).id == "invitation.not_found"


def test_a_demos_visitor_brings_both_forces_and_seats_the_bot(tmp_path):
    with serve(tmp_path, demo=True) as server, connect(server, None) as nobody:
        token = nobody.line.call(
            ShareServiceStub(nobody.line.channel).JoinDemo, JoinDemoRequest()
        ).token
        with connect(server, token) as visitor:
            host, _, _ = invite(visitor, REAL_TABLE)
            for seat in ("red", "blue"):
                host.bring(navy({"id": "flag", "points": 100}), seat=seat)
            seat_bot = BotServiceStub(visitor.line.channel).SeatBot
            bot = visitor.line.call(seat_bot, SeatBotRequest(game=host.id, seat="blue"))
            assert bot.credential.game == host.id


def test_a_stop_before_the_game_is_made_loses_nothing(tmp_path, url, monkeypatch):
    with serve(tmp_path, store=url) as server, connect(server, patience=0) as admin:
        host, red, blue = invite(admin)
        red.bring(SCOUT)
        with monkeypatch.context() as patched:
            patched.setattr(keeping, "create_game", None)
            assert refusal_of(blue.bring, ARK).code is Code.INTERNAL
    with serve(tmp_path, store=url) as server, connect(server) as admin:
        assert admin.invitation(host.id).get().status == Invitation.STATUS_STARTED
        assert units(admin, host.id) == {"scout": "red", "ark": "blue"}


def test_forces_that_cannot_start_a_game_are_asked_for_again(tmp_path):
    with serve(tmp_path, limits={"state_bytes": 100}) as server, connect(server) as admin:
        host, red, blue = invite(admin)
        red.bring(SCOUT)
        assert refusal_of(blue.bring, ARK).id == "input.over_limit"
        assert [side.ready for side in host.get().sides] == [False, False]


def test_a_withdrawal_on_one_node_and_a_force_on_another_never_both_win(tmp_path, database):
    with ExitStack() as stack, ThreadPoolExecutor(3) as threads:
        nodes = [stack.enter_context(serve(tmp_path / name, store=database)) for name in "ab"]
        here, there = (stack.enter_context(connect(node)) for node in nodes)
        for _ in range(8):
            host, red, blue = invite(here)
            red.bring(SCOUT)
            taps = [threads.submit(blue.bring, ARK)]
            taps.append(threads.submit(there.invitation(host.id).bring, ARK, seat="blue"))
            withdrawal = threads.submit(there.invitation(host.id).withdraw, seat="red")
            assert all(tap.result().sides[1].ready for tap in taps)
            started = host.get().status == Invitation.STATUS_STARTED
            assert started == (withdrawal.exception() is not None)
            red.bring(SCOUT)
            assert units(there, host.id) == {"scout": "red", "ark": "blue"}


def test_a_copy_of_the_store_keeps_an_open_invitation(tmp_path):
    with serve(tmp_path / "old") as server, connect(server) as admin:
        made = admin.create_invitation(SPACE)
        admin.invitation(made.invitation.game).bring(SCOUT, seat="red")
        fleetlog("store", "backup", "--data", tmp_path / "old", tmp_path / "copy")
    fleetlog("store", "restore", "--data", tmp_path / "new", tmp_path / "copy")
    with serve(tmp_path / "new") as server, connect(server, made.tokens.seats["blue"]) as guest:
        assert guest.invitation(made.invitation.game).bring(ARK).status == Invitation.STATUS_STARTED


def test_invitations_count_against_their_hosts_share_of_the_store(tmp_path):
    with (
        serve(tmp_path, limits={"store_rate": 1}) as server,
        connect(server) as admin,
        connect(server, admin.issue_token("organiser").token, patience=0) as host,
    ):
        made = host.create_invitation(SPACE, command_id="first")
        assert refusal_of(host.create_invitation, SPACE).code is Code.LIMIT
        assert host.create_invitation(SPACE, command_id="first") == made

"""A league on two nodes, and in the copies of a store."""

from fleetlog.catalog import RULESETS
from fleetlog.engine import Refusal
from fleetlog.service.upkeep.backups import back_up, move, restore
from fleetlog.store import open_store
from fleetlog.store.sqlite import SqliteStore
from fleetlog.v1.invitation_service_pb2 import Invitation
from tests.forces.fleets import SPACE
from tests.leagues.club import ARK, END_TURN, NAMES, SCOUT, Club, new_club, refusal
from tests.service.helpers import at_once
from tests.support.servers import connect, serve


def unseen(*_):
    pass


def test_what_is_done_on_one_node_holds_on_the_other(tmp_path, database):
    with (
        serve(tmp_path / "a", store=database) as first,
        serve(tmp_path / "b", store=database) as second,
        connect(first) as admin,
        new_club(first, admin) as here,
        connect(second, here.organiser.line.token) as organiser,
    ):
        there = Club(here.id, organiser, here.tokens)
        game = here.league("ann").challenge(SPACE, SCOUT).game
        assert there.waiting("cat") == [game]
        answers = at_once(
            lambda: here.league("bob").accept(game, ARK),
            lambda: there.league("cat").accept(game, ARK),
        )
        assert [each.id for each in answers if isinstance(each, Refusal)] == ["challenge.taken"]
        assert there.game(game, "ann").play(END_TURN).seq == 1

        made = at_once(*(lambda c=club: c.league().register("dan").token for club in (here, there)))
        assert made[0] == made[1] != ""
        at_once(*(lambda c=club: c.league().replace_token("ann") for club in (here, there) * 2))
        assert len([t for t in admin.tokens() if t.seat == "ann" and not t.revoked_by]) == 1
        assert refusal(there.game(game, "ann").read).id == "server.bad_token"
        here.league("bob").erase()
        assert there.league("bob").player().player.name == ""


def filled(data):
    """A store with a game, a challenge that waits, and a token that has been replaced."""
    with serve(data) as server, connect(server) as admin, new_club(server, admin) as club:
        game, challenge = club.new_game(), club.league("bob").challenge(SPACE, SCOUT).game
        old = club.tokens["ann"]
        club.tokens["ann"] = club.league().replace_token("ann").token

    def check(data, store):
        with serve(data, store=store) as server, connect(server, club.organiser.line.token) as new:
            copy = Club(club.id, new, club.tokens)
            assert {each.id: each.name for each in copy.league().players()} == NAMES
            assert copy.game(game, "ann").read().you.seat == "red"
            assert refusal(new.game(game, old).read).id == "server.bad_token"
            assert copy.waiting("cat") == [challenge]
            assert copy.league("cat").accept(challenge, ARK).status == Invitation.STATUS_STARTED

    return check


def test_a_restored_backup_has_the_league(tmp_path, url):
    check, path = filled(tmp_path / "old"), tmp_path / "friday.backup"
    with open_store(tmp_path / "old", None) as store:
        assert back_up(store, path, unseen).damage == []
    with SqliteStore(path, read_only=True) as backup, open_store(tmp_path, url) as target:
        restore(backup, target, RULESETS, unseen)
    check(tmp_path / "new", url)


def test_a_league_moves_to_postgresql(tmp_path, database):
    check = filled(tmp_path / "old")
    with open_store(tmp_path / "old", None) as store, open_store(tmp_path, database) as target:
        move(store, target, unseen)
    check(tmp_path / "new", database)

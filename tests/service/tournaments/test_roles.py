"""Each role is refused what is not its own."""

import io

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.v1 import tournament_service_pb2 as pb
from tests.service.helpers import refused
from tests.service.tournaments.cups import Cup
from tests.store.play import CONCEDE
from tests.support.servers import ADMIN_TOKEN, connect

ORGANISERS = {"admin", "organiser"}
OFFICIALS = ORGANISERS | {"judge"}
READERS = OFFICIALS | {"player", "spectator"}
EVERYONE = READERS | {"other organiser", "other player", "other judge", "nobody"}


def sending(tag, **fields):
    return lambda event: event.submit({tag: fields})


def exporting(document):
    return lambda event: event.export(document, io.BytesIO())


# Any answer but a refusal of the caller counts as being let in, so a call need not succeed.
CALLS = {
    "read": (READERS, lambda event: event.read()),
    "log": (READERS, lambda event: list(event.log.entries())),
    "hall": (READERS, lambda event: next(event.watch_hall())),
    "force": (READERS, lambda event: event.force("p2")),
    "pairings": (READERS, exporting("pairings")),
    "standings": (READERS, exporting("standings")),
    "archive": (READERS, exporting("archive")),
    "own table": ({"player"}, lambda event: event.own_table()),
    "own table, live": ({"player"}, lambda event: next(event.watch_hall(own_table=True))),
    "slips": (ORGANISERS, lambda event: event.slips(["p2"])),
    "slips page": (ORGANISERS, exporting("slips")),
    "reissue": (ORGANISERS, lambda event: event.slips(["p9"], reissue=True)),
    "import": (ORGANISERS, lambda event: event.import_roster(b"name\nAda Sample")),
    "rename": (ORGANISERS, lambda event: event.rename("p9", "Sample")),
    "rename club": (ORGANISERS, lambda event: event.rename_club("c9", "Sample")),
    "erase": (ORGANISERS, lambda event: event.erase("p9")),
    "appoint": (ORGANISERS, lambda event: event.appoint_judge("Sample")),
    "dismiss": (ORGANISERS, lambda event: event.dismiss_judge("none")),
    "public": (ORGANISERS, lambda event: event.set_public(False)),
    "add": (ORGANISERS, sending("add_players", players=[{"id": "p1"}])),
    "pair": (ORGANISERS, sending("pair_round")),
    "preview": (ORGANISERS, lambda event: event.preview_round()),
    "end": (ORGANISERS, sending("end_event")),
    "rounds": (ORGANISERS, sending("set_rounds", rounds=3)),
    "template": (ORGANISERS, sending("set_template")),
    "readmit": (ORGANISERS, sending("readmit", player="p1")),
    "another's force": (ORGANISERS, sending("set_force", player="p2")),
    "another's drop": (OFFICIALS, sending("drop", player="p9")),
    "forfeit": (OFFICIALS, sending("forfeit", table=9, players=["p2"])),
    "no-show": (OFFICIALS, sending("no_show", table=9, players=["p2"])),
    "clock": (OFFICIALS, sending("start_clock", minutes=5)),
    "time": (OFFICIALS, sending("call_time")),
    "a game's word": (set(), sending("record_game", round=1, table=1, game="g", seq=1, hash="")),
}


@pytest.fixture(scope="module")
def views(shared):
    """One tournament, under each kind of token."""
    cup, other = Cup(shared).paired(), Cup(shared)
    with connect(shared.line, ADMIN_TOKEN) as admin, connect(shared.line, None) as nobody:
        tokens = {
            "admin": ADMIN_TOKEN,
            "organiser": shared.line.token,
            "judge": cup.tournament.appoint_judge("Sample Judge").token,
            "player": cup.slips["p1"],
            "spectator": shared.issue_token("spectator", game=cup.id).token,
            "other organiser": admin.issue_token("organiser").token,
            "other player": other.slips["p1"],
            "other judge": other.tournament.appoint_judge("Sample Judge").token,
            "nobody": None,
        }
        yield {who: nobody.tournament(cup.id, token) for who, token in tokens.items()}


@pytest.mark.parametrize("name", CALLS)
def test_a_call_is_open_to_its_roles_only(views, name):
    allowed, call = CALLS[name]
    let_in = set()
    for who in sorted(EVERYONE):
        try:
            call(views[who])
        except Refusal as refusal:
            assert refusal.code is not Code.INTERNAL
            if refusal.code in (Code.FORBIDDEN, Code.UNAUTHENTICATED):
                continue
        let_in.add(who)
    assert let_in == allowed


@pytest.mark.parametrize("who", ["judge", "player", "spectator"])
def test_only_organisers_make_tournaments_and_preview_lists(views, who):
    with connect(views[who].line, views[who].line.token) as client:
        with refused(Code.FORBIDDEN):
            client.create_tournament(pb.CreateTournamentRequest.Terms())
        with refused(Code.FORBIDDEN):
            client.preview_roster(b"name\nAda Sample")
        assert [each.id for each in client.tournaments()] == [views[who].id]


def test_a_slip_plays_its_own_seat_and_only_watches_other_tables(cup):
    first, _ = cup.players(1)
    assert cup.seat(1, 0).read().you.seat == "red"
    elsewhere = cup.client.game(cup.table(2).game.id, cup.slips[first])
    assert elsewhere.read().game.seq == 0
    with refused(Code.FORBIDDEN):
        elsewhere.play(CONCEDE)
    with refused(Code.FORBIDDEN):
        cup.seat(1, 0).play(CONCEDE, acting_for="blue")
    with refused(Code.FORBIDDEN):
        cup.report(2, 1, 0, by=cup.of(first))


def test_making_an_event_public_opens_its_games_and_closing_it_shuts_them(cup):
    with connect(cup.client.line, None) as nobody:
        event, game = nobody.tournament(cup.id), nobody.game(cup.table(1).game.id)
        cup.tournament.set_public(True)
        assert event.read().tournament.public
        assert game.read().game.public
        cup.tournament.set_public(False)
        for closed in (event, game):
            with refused(Code.UNAUTHENTICATED):
                closed.read()

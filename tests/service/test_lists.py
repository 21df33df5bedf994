"""ListGames: summaries and filters."""

import pytest

from fleetlog.engine import Code
from tests.service import helpers as h
from tests.store.play import CONCEDE, END_TURN, NOTE, duel
from tests.support.commands import fleetlog
from tests.support.servers import ADMIN_TOKEN, connect


@pytest.fixture
def admin(tmp_path, url):
    with h.served(tmp_path / "data", store=url) as (server, client):
        client.server = server
        yield client


def ids(games):
    return [game.id for game in games]


def test_a_summary_follows_the_game(admin):
    for name in ("ann", "bob"):
        admin.league().register(name)
    players, labels = {"red": "ann", "blue": "bob"}, {"сезон": "2027 = 🎲", "round": ""}
    made = admin.create_game(duel() | {"clock": {"bank": 60}}, players=players, labels=labels)
    red, blue = (admin.game(made.game.id, made.tokens.seats[seat]) for seat in players)

    def summary():
        [game] = admin.games(label="сезон=2027 = 🎲")
        return game.summary

    assert (summary().to_act, summary().turn, summary().deadlines) == (["red"], 1, {})
    assert (summary().players, summary().labels) == (players, labels)
    ended = red.play(END_TURN)
    assert (summary().to_act, summary().scores) == (["blue"], {"red": 0, "blue": 0})
    assert summary().deadlines["blue"].ToMilliseconds() == ended.time.ToMilliseconds() + 60_000
    assert (summary().league, summary().HasField("ended")) == ("admin", False)
    conceded = blue.play(CONCEDE)
    blue.play(NOTE)
    assert summary().ended == conceded.time
    assert (summary().to_act, summary().result.winner, summary().deadlines) == ([], "red", {})


def test_the_filters_choose_among_the_games_that_a_token_may_read(admin):
    with connect(admin.server, admin.issue_token("organiser").token) as club:
        ann, _ = (club.league().register(name).token for name in ("ann", "bob"))
        first = club.create_game(duel(), players={"red": "ann", "blue": "bob"}, labels={"k": "1"})
        second = club.create_game(duel(), players={"red": "bob", "blue": "ann"}, labels={"k": "2"})
        a, b, league = first.game.id, second.game.id, club.who_am_i().id
        admin.league().register("ann")
        namesake = admin.create_game(duel(), players={"red": "ann"}, public=True).game.id
        assert ids(club.games(player="ann")) == ids(club.games(own=True)) == [b, a]
        assert ids(club.games(player="bob", my_move=True)) == [b]
    assert ids(admin.games(player="ann")) == [namesake]
    assert ids(admin.games(player="ann", league=league, ruleset="space")) == [b, a]
    assert ids(admin.games(player="ann", league=league, ruleset="toy")) == []
    with connect(admin.server, ann) as player:
        assert ids(player.games()) == [namesake, b, a]
        assert [game.summary.seat for game in player.games(own=True)] == ["blue", "red"]
        assert ids(player.games(my_move=True)) == ids(player.games(label="k=1")) == [a]
        player.game(a).play(END_TURN)
        assert ids(player.games(my_move=True)) == []
        admin.game(a, first.tokens.seats["blue"]).play({"undo": {"to": 0, "reason": "Sample"}})
        assert ids(player.games(my_move=True)) == [a], "an answer to a proposal is a move too"
        player.game(b).play(CONCEDE)
        assert ids(player.games(finished=True)) == [b]
        assert ids(player.games(finished=False, own=True)) == [a]
    with connect(admin.server, None) as visitor:
        assert ids(visitor.games(player="ann", league=league)) == ids(visitor.games(own=True)) == []

    flags = ("--server", admin.server.address, "--player", "ann", "--league", league)
    told = fleetlog("games", *flags, "--status", "finished", FLEETLOG_TOKEN=ADMIN_TOKEN)
    assert "finished, bob won" in told.stdout
    assert a not in told.stdout


@pytest.mark.parametrize(
    ("labels", "complaint"),
    [
        ({"a=b": "c"}, "cannot contain"),
        ({"": "c"}, "labels"),
        ({"a": "c" * 201}, r"labels\.a.*200"),
        ({"a": "\0"}, r"labels\.a"),
        (dict.fromkeys("abcdefghijklmnopq", ""), "at most 16"),
    ],
)
def test_bad_labels_are_refused(site, labels, complaint):
    with connect(site) as admin, h.refused(Code.INVALID, complaint):
        admin.create_game(duel(), labels=labels)


@pytest.mark.parametrize(
    ("filters", "complaint"),
    [
        ({"label": "season"}, "label: Write a label as key=value"),
        ({"my_move": True}, "player: This token is not a player’s"),
        ({"player": "ann"}, "league: This token has no league"),
        ({"player": ""}, "player: "),
        ({"ruleset": "\0"}, "ruleset: "),
    ],
)
def test_bad_filters_are_refused(site, filters, complaint):
    with connect(site, None) as visitor, h.refused(Code.INVALID, complaint):
        list(visitor.games(**filters))


def test_a_retry_must_bring_the_same_labels(site):
    with connect(site) as admin:
        made = admin.create_game(duel(), labels={"a": "1", "b": "2"}, command_id="labelled")
        assert admin.create_game(duel(), labels={"b": "2", "a": "1"}, command_id="labelled") == made
        with h.refused(Code.ID_REUSED):
            admin.create_game(duel(), labels={"a": "1"}, command_id="labelled")

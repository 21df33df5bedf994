"""A deleted game in a league: its feed, its challenge and its players."""

import json

from tests.deleting.helpers import deleted, is_bare
from tests.forces.fleets import SPACE
from tests.leagues.club import ARK, END_TURN, SCOUT, new_club
from tests.service.transport.wire import post_seats
from tests.support.servers import connect


def cursor_of(feed):
    return next(update.cursor for update in feed if update.cursor)


def removal_in(feed):
    return next(list(update.removed) for update in feed if update.removed)


def test_a_players_feed_reports_it_live_and_after_a_break_and_they_play_on(server, admin):
    with new_club(server, admin) as club, connect(server, club.tokens["ann"]) as ann:
        gone, kept = club.new_game(), club.new_game()
        cursor = cursor_of(feed := ann.watch_games())
        club.organiser.delete(gone)
        assert removal_in(feed) == removal_in(ann.watch_games(cursor)) == [gone]
        assert [game.id for game in ann.games()] == [kept]
        assert ann.game(kept).play(END_TURN).seq == 1


def test_a_challenge_does_not_start_its_game_again(server, admin):
    with new_club(server, admin) as club:
        ann, bob = club.league("ann"), club.league("bob")
        game = ann.challenge(SPACE, SCOUT, opponent="bob", command_id="offer").game
        bob.accept(game, ARK, command_id="yes")
        club.organiser.delete(game)
        for late in (
            club.invitation(game, "ann").get,
            lambda: bob.accept(game, ARK, command_id="yes"),
            lambda: ann.challenge(SPACE, SCOUT, opponent="bob", command_id="offer"),
        ):
            with deleted():
                late()
        assert (club.waiting(), is_bare(server.app.node.store)) == ([], True)


def test_a_browser_keeps_its_other_seats(server, admin):
    gone, kept = (admin.create_game(sample="space/duel") for _ in range(2))
    admin.delete(gone.game.id)
    page = post_seats(server, keep=[made.tokens.seats["red"] for made in (gone, kept)])
    assert [seat["scope"] for seat in json.loads(page.body)] == [kept.game.id]

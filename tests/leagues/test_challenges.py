import json

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.service.invitations import keeping
from fleetlog.v1.invitation_service_pb2 import Invitation
from tests.forces.fleets import SPACE
from tests.leagues.club import ARK, END_TURN, SCOUT, new_club, refusal
from tests.service.helpers import at_once, call
from tests.support.servers import connect, serve


def players_of(invitation):
    return {side.seat: side.player for side in invitation.sides}


def test_accepting_with_a_force_starts_a_game_that_the_players_own_tokens_play(club):
    game = club.league("ann").challenge(SPACE, SCOUT, opponent="bob", seat="blue").game
    [seen] = club.league("bob").challenges()
    assert (seen.game, seen.you, seen.challenge.challenger) == (game, "red", "ann")
    assert (seen.sides[1].points, seen.sides[1].force) == (50, "")
    assert json.loads(club.invitation(game, "ann").get().sides[1].force) == SCOUT

    assert club.league("bob").accept(game, ARK).status == Invitation.STATUS_STARTED
    assert club.game(game, "bob").play(END_TURN).actor.seat == "red"
    assert club.game(game, "ann").play(END_TURN).actor.seat == "blue"
    assert [each.id for each in club.organiser.games()] == [game]
    assert club.waiting() == club.waiting("ann") == club.waiting("bob") == []


def test_a_challenge_by_name_is_nobody_elses_business(club):
    game = club.league("ann").challenge(SPACE, SCOUT, opponent="bob").game
    assert (club.waiting("cat"), club.waiting()) == ([], [game])
    cat = club.league("cat")
    assert refusal(club.invitation(game, "cat").get).code is Code.FORBIDDEN
    assert refusal(cat.accept, game, ARK).id == "challenge.not_challenged"
    assert refusal(cat.decline, game).id == "challenge.not_challenged"
    assert refusal(cat.accept, game, ARK, player="bob").id == "league.other_player"
    assert refusal(club.league("bob").cancel, game).id == "challenge.not_challenger"
    assert refusal(club.league("ann").decline, game).id == "challenge.not_challenged"
    assert refusal(club.invitation(game, "ann").bring, ARK, seat="blue").code is Code.FORBIDDEN


def test_nobody_outside_the_league_sees_or_answers_its_challenges(club, server, admin):
    game = club.league("ann").challenge(SPACE, SCOUT).game
    with new_club(server, admin) as other:
        assert other.waiting() == other.waiting("bob") == []
        assert refusal(other.invitation(game, "bob").get).code is Code.FORBIDDEN
        for league, player in ((other.league("bob"), None), (other.league(), "bob")):
            assert refusal(league.accept, game, ARK, player=player).id == "league.other_league"
            assert refusal(league.decline, game, player=player).id == "league.other_league"
            assert refusal(league.cancel, game).code is Code.FORBIDDEN
    judge = admin.league(admin.issue_token("judge").token)
    assert refusal(judge.challenge, SPACE, player="ann").id == "server.wrong_role"
    assert refusal(list, judge.challenges()).id == "server.wrong_role"
    assert refusal(judge.accept, game, ARK, player="bob").id == "server.wrong_role"
    assert [each.game for each in admin.league(league=club.id).challenges()] == [game]


def test_of_two_who_accept_an_open_game_at_once_one_gets_it(club):
    game = club.league("ann").challenge(SPACE, SCOUT).game
    assert club.waiting("ann") == club.waiting("bob") == club.waiting("cat") == [game]
    answers = at_once(*(lambda p=p: club.league(p).accept(game, ARK) for p in ("bob", "cat")))
    [lost] = (each for each in answers if isinstance(each, Refusal))
    winner, loser = ("cat", "bob") if answers[0] is lost else ("bob", "cat")
    assert lost.id == "challenge.taken"
    assert players_of(club.invitation(game, loser).get()) == {"red": "ann", "blue": winner}
    assert club.game(game, winner).read().you.seat == "blue"
    assert refusal(club.game(game, loser).read).code is Code.FORBIDDEN


def test_an_open_game_is_open_again_when_its_taker_takes_their_force_back(club):
    game = club.league("ann").challenge(SPACE).game
    club.league("bob").accept(game, ARK, command_id="first")
    assert (club.waiting("bob"), club.waiting("cat")) == ([game], [])
    club.invitation(game, "bob").withdraw()
    assert players_of(club.league("bob").accept(game, ARK, command_id="first"))["blue"] == ""
    club.league("cat").accept(game, ARK)
    started = club.invitation(game, "ann").bring(SCOUT)
    assert (started.status, players_of(started)["blue"]) == (Invitation.STATUS_STARTED, "cat")


def test_a_challenger_cannot_accept_their_own_challenge_but_can_change_their_force(club):
    game = club.league("ann").challenge(SPACE, SCOUT).game
    assert refusal(club.league("ann").accept, game, ARK).id == "challenge.own_challenge"
    assert club.invitation(game, "ann").get().sides[0].force_name == SCOUT["name"]
    assert club.invitation(game, "ann").bring(ARK).sides[0].force_name == ARK["name"]


def test_a_force_that_does_not_fit_takes_no_seat(club):
    game = club.league("ann").challenge(SPACE | {"points_limit": 60}, SCOUT).game
    assert refusal(club.league("bob").accept, game, ARK).id == "forces.over_points"
    assert club.waiting("cat") == [game]


def test_a_challenger_learns_of_a_refusal_until_they_put_it_away(club):
    ann, bob = club.league("ann"), club.league("bob")
    game = ann.challenge(SPACE, SCOUT, opponent="bob").game
    assert bob.decline(game).status == bob.decline(game).status == Invitation.STATUS_DECLINED
    assert refusal(bob.accept, game, ARK).id == "challenge.declined"
    assert club.waiting() == club.waiting("ann") == club.waiting("bob", with_declined=True) == []
    assert club.waiting("ann", with_declined=True) == [game]
    ann.cancel(game)
    assert club.waiting("ann", with_declined=True) == []


def test_a_challenge_is_withdrawn_only_before_its_game_starts(club):
    ann, bob = club.league("ann"), club.league("bob")
    early, late = (ann.challenge(SPACE, SCOUT, opponent="bob").game for _ in range(2))
    assert ann.cancel(early).status == Invitation.STATUS_CANCELLED
    assert refusal(bob.accept, early, ARK).id == "challenge.withdrawn"
    assert club.waiting("bob") == [late]
    bob.accept(late, ARK)
    assert refusal(ann.cancel, late).id == refusal(bob.decline, late).id == "invitation.started"


def test_an_organiser_makes_its_players_calls_and_is_held_to_their_rights(club):
    league = club.league()
    assert refusal(league.challenge, SPACE, SCOUT).field == "player"
    game = league.challenge(SPACE, SCOUT, player="ann", opponent="bob").game
    assert (club.waiting(player="bob"), club.waiting(player="cat")) == ([game], [])
    assert refusal(league.accept, game, ARK).field == "player"
    assert refusal(league.accept, game, ARK, player="cat").id == "challenge.not_challenged"
    assert refusal(league.cancel, game, player="bob").id == "challenge.not_challenger"
    assert league.accept(game, ARK, player="bob").status == Invitation.STATUS_STARTED
    other = league.challenge(SPACE, player="cat").game
    assert league.cancel(other).status == Invitation.STATUS_CANCELLED


def test_only_the_organiser_labels_a_challenge_and_its_game_keeps_the_labels(club):
    labels = {"season": "2027"}
    assert refusal(club.league("ann").challenge, SPACE, labels=labels).code is Code.FORBIDDEN
    made = club.league().challenge(SPACE, SCOUT, player="ann", labels=labels)
    club.league("bob").accept(made.game, ARK)
    [game] = club.organiser.games()
    assert dict(made.labels) == dict(game.summary.labels) == labels
    assert dict(game.summary.players) == {"red": "ann", "blue": "bob"}


def test_a_deleted_game_is_not_made_again_from_its_challenge(club):
    game = club.league("ann").challenge(SPACE, SCOUT, command_id="once").game
    club.league("bob").accept(game, ARK)
    club.organiser.delete(game)
    assert (
        refusal(club.league("ann").challenge, SPACE, SCOUT, command_id="once").id == "store.deleted"
    )
    assert (club.waiting(), list(club.organiser.games())) == ([], [])


def test_a_player_cannot_sit_down_at_an_invitation_that_is_no_challenge(club):
    game = club.organiser.create_invitation(SPACE, public=True).invitation.game
    ann = club.league("ann")
    assert (
        refusal(ann.accept, game, SCOUT).id == refusal(ann.cancel, game).id == "challenge.not_one"
    )


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"opponent": "ann"}, ("challenge.own_opponent", "opponent")),
        ({"opponent": "zed"}, ("league.no_such_player", "opponent")),
        ({"seat": "green"}, ("game.no_such_seat", "seat")),
    ],
)
def test_a_challenge_that_cannot_be_played_is_not_made(club, options, told):
    refused = refusal(club.league("ann").challenge, SPACE, SCOUT, **options)
    assert ((refused.id, refused.field), club.waiting()) == (told, [])


def test_a_retry_finds_its_challenge_and_each_player_has_their_own_ids(club):
    ann, bob = club.league("ann"), club.league("bob")
    game = ann.challenge(SPACE, SCOUT, command_id="1").game
    assert bob.challenge(SPACE, SCOUT, command_id="1").game != game
    bob.accept(game, ARK)
    assert ann.challenge(SPACE, SCOUT, command_id="1").status == Invitation.STATUS_STARTED
    assert refusal(ann.challenge, SPACE, opponent="bob", command_id="1").code is Code.ID_REUSED


def test_pages_hold_each_challenge_once(club):
    made = [
        club.league(player).challenge(SPACE, opponent=opponent).game
        for player, opponent in [("ann", None), ("bob", "ann"), ("cat", None), ("ann", "cat")] * 2
    ]
    line, seen, token = club.game("any", "ann").line, [], ""
    while True:
        page = call(line, "ListChallenges", page_size=3, page_token=token)
        seen.append([each.game for each in page.invitations])
        if not (token := page.next_page_token):
            break
    assert seen == [made[:3], made[3:6], made[6:]]


def test_a_player_has_only_so_many_challenges_waiting(tmp_path):
    with (
        serve(tmp_path, limits={"open_challenges": 2}) as server,
        connect(server) as admin,
        new_club(server, admin) as club,
    ):
        ann = club.league("ann")
        first = ann.challenge(SPACE, command_id="1").game
        ann.challenge(SPACE)
        assert refusal(ann.challenge, SPACE).id == "challenge.too_many"
        assert ann.challenge(SPACE, command_id="1").game == first
        ann.cancel(first)
        ann.challenge(SPACE)


def test_listing_starts_a_game_whose_start_was_cut_short(club, monkeypatch):
    game = club.league("ann").challenge(SPACE, SCOUT).game
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "create_game", lambda *_: 1 / 0)
        assert refusal(club.league("bob").accept, game, ARK).code is Code.INTERNAL
    assert club.waiting("ann") == []
    assert club.game(game, "bob").read().you.seat == "blue"


def test_a_leagues_players_are_not_read_as_an_invitation(club):
    club.league().register("invitation", "{}")
    for group in ("players", "player-names"):
        asked = club.invitation(f"{group}/{club.id}", "ann")
        assert refusal(asked.get).id == "invitation.not_found"


def test_an_opponent_sees_that_the_game_would_be_public(club):
    for public in (False, True):
        game = club.league("ann").challenge(SPACE, SCOUT, opponent="bob", public=public).game
        assert club.invitation(game, "bob").get().public == public

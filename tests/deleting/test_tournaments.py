"""Deleting a tournament, and erasing judges' names."""

from fleetlog.engine import Code
from tests.deleting.helpers import deleted, is_bare, refused_as, remains
from tests.service.helpers import NOTE, refused
from tests.service.transport.wire import call
from tests.store.play import CONCEDE
from tests.support.cups import hold_cup
from tests.support.servers import connect


def test_a_tournament_goes_whole_and_its_games_never_alone(server, admin, caplog):
    cup, slips = hold_cup(admin)
    games = [game.id for game in admin.games(tournament=cup.id)]
    spare, fork = (admin.game(games[0]).fork().game.id for _ in range(2))
    admin.delete(spare)
    for ask in (admin.preview_deletion, admin.delete):
        with refused_as("deletion.in_a_tournament"):
            ask(games[0])
    preview = admin.preview_deletion(cup.id)
    assert (preview.games, preview.forks) == (4, 1)

    hall = cup.watch_hall()
    next(hall)
    admin.delete(cup.id)
    store = server.app.node.store
    for gone in (cup.id, *games, fork):
        assert (admin.tombstone(gone).game, remains(store, gone)) == (gone, [])
    for ask in (cup.read, admin.tournament(cup.id, slips["p1"]).own_table, lambda: list(hall)):
        with deleted():
            ask()
    assert (is_bare(store), caplog.messages) == (True, [])


def test_a_round_that_is_being_paired_leaves_no_game_behind(server, admin):
    players = [{"id": f"p{n}", "name": f"Player {n}"} for n in range(24)]
    terms = {"rounds": 2, "template": {"ruleset": "toy", "seats": ["red", "blue"]}}
    cup, store = admin.create_tournament(terms | {"players": players}), server.app.node.store
    create = store.create

    def create_and_delete(game):
        store.create = create
        made = create(game)
        with connect(server, owner) as client:
            client.delete(cup.id)
        return made

    owner, store.create = admin.line.token, create_and_delete
    with deleted():
        cup.submit({"pair_round": {}})
    assert is_bare(store)


def test_a_judges_name_is_in_no_log_and_can_be_erased(server, admin):
    cup, _ = hold_cup(admin)
    judge = cup.appoint_judge("Ольга Судейская", command_id="olga")
    admin.game(next(admin.games(tournament=cup.id)).id, judge.token).play(NOTE)
    admin.tournament(cup.id, judge.token).submit(NOTE)
    with server.app.node.store.reading() as db:
        logs = [cup.id, *(game.id for game in admin.games(tournament=cup.id))]
        entries = [e for log in logs for e in server.app.node.store.get_entries(db, log, 0, 99)]
    written = b"".join(entry.record.data for entry in entries)
    assert judge.credential.id.encode() in written
    assert "Ольга".encode() not in written

    with connect(server, judge.token) as olga:
        assert olga.who_am_i().name == "Ольга Судейская"
        assert admin.erase_token_name(judge.credential.id).name == ""
        assert olga.who_am_i().name == ""
    assert [each.name for each in cup.read().judges] == [""]
    again = cup.appoint_judge("Ольга Судейская", command_id="olga")
    assert (again.token, again.credential.name) == (judge.token, "")


def test_a_name_is_erased_by_whoever_may_revoke_its_token(server, admin):
    owner, other = (admin.issue_token("organiser", name="Owner") for _ in range(2))
    with connect(server, owner.token) as client, connect(server, other.token) as stranger:
        game = client.create_game(sample="space/duel").game.id
        judge = client.issue_token("judge", game=game, name="Judge")
        with connect(server, judge.token) as holder:
            for caller, token in ((stranger, judge), (holder, judge), (client, other)):
                with refused(Code.FORBIDDEN):
                    caller.erase_token_name(token.credential.id)
        assert client.erase_token_name(judge.credential.id).name == ""
    assert admin.erase_token_name(owner.credential.id).name == ""
    assert sorted(each.name for each in admin.tokens()) == ["", "Owner"]
    with refused(Code.NOT_FOUND):
        admin.erase_token_name("nobody")


def test_an_erased_name_leaves_the_tokens_for_rematches_too(server, admin):
    game = admin.create_game(sample="space/duel").game.id
    first = admin.issue_token("seat", game=game, seat="red", name="Анна")
    token = first.token
    for _ in range(2):
        admin.game(game, token).play(CONCEDE)
        rematch = call(server, "LobbyService/PlayAgain", game=game, token=token)
        game, token = rematch.game, rematch.token
    assert [each.name for each in admin.tokens(game)] == ["Анна"]
    admin.erase_token_name(first.credential.id)
    assert [each.name for each in admin.tokens(game)] == [""]

"""Forks through a real server."""

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, audit
from fleetlog.engine.events import DiceRevealed
from fleetlog.engine.play.vault import die
from tests.inquiry.cases import TEST
from tests.service.helpers import exported
from tests.service.judge.tables import TAKE_TEST, around, owing_a_test, refusal_of, seated
from tests.support.servers import connect, serve


def secrets_in(data):
    events = (event for step in Export(data, RULESETS).steps() for event in step.entry.events)
    return [event.secret for event in events if isinstance(event, DiceRevealed)]


def test_a_fork_plays_on_from_any_entry_and_leaves_its_parent_alone(admin, table):
    before = exported(table.judge)
    fork = around(admin, table.spectator.fork(TEST - 1))
    assert fork.red.state() == table.red.state(TEST - 1)
    assert fork.red.read().game.parent == table.id
    fork.red.play(TAKE_TEST, [4, 5, 2, 1])
    assert refusal_of(fork.judge.play, {"undo": {"to": 1, "reason": "x"}}).field == "to"
    assert [found.entry.seq for found in fork.red.search()] == [0, 1, 2, 3, 4]
    assert "unofficial fork" in " ".join(map(str, audit(exported(fork.red), RULESETS).not_proven))
    assert exported(table.judge) == before


def test_a_forks_dice_tell_nothing_of_its_parents(admin):
    table = owing_a_test(admin)
    fork = around(admin, table.red.fork())
    assert fork.red.read().situation.may_salt == ["red", "blue"]
    for game in (fork, table):
        game.faces = list(game.red.play(TAKE_TEST).rolls[0].faces)
        game.red.play({"concede": {}})
        (game.secret,) = secrets_in(exported(game.red))
        assert game.faces == [die(bytes.fromhex(game.secret), game.id, {}, n, 6) for n in range(4)]
    assert fork.secret != table.secret
    assert table.secret.encode() not in exported(fork.red)


def test_a_forks_tokens_open_only_it_and_its_parents_do_not(admin, table):
    fork = around(admin, table.red.fork())
    for game, tokens in ((table.id, fork.tokens), (fork.id, table.tokens)):
        for token in tokens.values():
            assert refusal_of(admin.game(game, token).read).code == "forbidden"


def test_a_fork_is_no_more_public_than_its_parent_and_takes_a_token(server, admin, table):
    assert refusal_of(table.judge.fork, public=True).code == "forbidden"
    public = seated(admin, public=True)
    assert public.red.fork(public=True).game.public
    assert not public.red.fork().game.public
    assert refusal_of(admin.game(table.id, public.tokens["red"]).fork).code == "forbidden"
    with connect(server, None) as stranger:
        assert refusal_of(stranger.game(public.id).fork).code == "unauthenticated"


def test_the_same_id_gives_the_same_fork_even_after_a_restart(tmp_path):
    with serve(tmp_path / "data") as server, connect(server) as admin:
        table = seated(admin)
        first = table.red.fork(command_id="once")
        table.red.play({"end_turn": {}})
        around(admin, first).red.play({"end_turn": {}})
    with serve(tmp_path / "data") as server, connect(server) as admin:
        game = admin.game(table.id, table.tokens["red"])
        assert game.fork(command_id="once") == first
        assert refusal_of(game.fork, TEST, command_id="once").code == "id_reused"


def test_a_command_id_used_in_the_parent_is_free_in_a_fork_and_in_its_fork(admin, table):
    game = admin.game(table.id)
    for _ in range(3):
        entry = game.play({"note": {"text": "Seen."}}, command_id="note")
        assert entry.seq == game.read().game.seq
        game = admin.game(game.fork(command_id="fork").game.id)
    assert audit(exported(game), RULESETS).ok


def test_a_fork_past_the_end_or_over_the_limit_is_refused(tmp_path):
    with serve(tmp_path / "data", limits={"fork_bytes": 3000}) as server, connect(server) as admin:
        game = seated(admin).red
        assert refusal_of(game.fork, 99).code == "out_of_range"
        assert "fork_bytes" in str(refusal_of(game.fork))
        assert len(list(admin.games())) == 1

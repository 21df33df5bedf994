"""What is acknowledged stays, and any past state can be read again."""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from fleetlog.engine import Refusal, audit
from fleetlog.store import StoreError
from tests.service import helpers as h
from tests.support.servers import ServerProcess, connect


def test_every_acknowledged_entry_survives_sigkill_under_load(tmp_path):
    def play_until_killed(game):
        with suppress(Refusal):
            for number in itertools.count():
                game.play({"note": {"text": str(number)}})

    process = ServerProcess(tmp_path / "data")
    with ThreadPoolExecutor(6) as pool, process, connect(process, patience=0) as admin:
        made = [admin.create_game(sample="squadrons/referee").game.id for _ in range(3)]
        players = [admin.game(game) for game in made * 2]
        playing = [pool.submit(play_until_killed, game) for game in players]
        h.until(lambda: all(len(game.receipts) >= 25 for game in players))
        process.kill()
        for player in playing:
            player.result()
        process.start()
        with connect(process) as again:
            for game in players:
                export = h.exported(again.game(game.id))
                assert audit(export, h.RULESETS, receipts=list(game.receipts.values())).ok


def test_a_failed_commit_says_retry_while_reads_go_on(race, store):
    updates = h.caught_up(race.blue)
    with store.writing() as db:
        db.change(
            "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
    with h.refused("unavailable", "Retry with the same id") as caught:
        race.red.play(h.WALK, command_id="once")
    assert caught.value.retry
    assert race.blue.state()["scores"]["red"] == 0

    with store.writing() as db:
        db.change("DROP TRIGGER full")
    assert race.red.play(h.WALK, command_id="once").seq == next(updates).entry.seq == 1


def test_a_commit_that_was_kept_but_seemed_to_fail_counts_once(race, store, monkeypatch):
    updates, append = h.caught_up(race.blue), store.append

    def uncertain(appends):
        append(appends)
        raise StoreError("the answer was lost")

    with monkeypatch.context() as patch, h.refused("unavailable"):
        patch.setattr(store, "append", uncertain)
        race.red.play(h.WALK, command_id="once")
    assert race.blue.state()["scores"]["red"] == 1
    assert next(updates).entry.seq == race.red.play(h.WALK, command_id="once").seq == 1


def long_race(admin):
    """A race with undos and redos, and the situation that the players saw after each entry."""
    race, luck = h.new_race(admin), random.Random(1)
    seen = [race.red.read().situation]
    for _ in range(25):
        entries = [luck.choice([race.red, race.blue]).play(h.RUN, situation=True) for _ in range(4)]
        undo = {"undo": {"to": luck.choice(entries[:-1]).seq, "reason": "A slip."}}
        for command in [undo, {"redo": {"reason": "No slip."}}][: luck.randint(1, 2)]:
            entries.append(race.judge.play(command, situation=True))
        seen += [entry.situation for entry in entries]
    return race.id, seen


def test_the_state_at_any_entry_is_what_was_seen_then_with_or_without_snapshots(tmp_path):
    def check(game):
        assert [game.read(seq).situation for seq in range(len(seen))] == seen
        assert [entry.situation for entry in game.entries(situation=True)] == seen
        assert h.exported(game) == export

    with h.served(tmp_path) as (_, admin):
        game, seen = long_race(admin)
        export = h.exported(admin.game(game))
        check(admin.game(game))
    for harm in ("UPDATE snapshots SET data = substr(data, 1, 9)", "DELETE FROM snapshots"):
        with h.beside(tmp_path) as db:
            assert db.execute(harm).rowcount > 25
        with h.served(tmp_path) as (_, admin):
            check(admin.game(game))


def test_a_state_past_the_end_is_refused_with_the_head(race):
    with h.refused("out_of_range", "seq") as caught:
        race.red.read(1)
    assert caught.value.seq == 0

"""Real kills and a second node lose and double nothing."""

import random
from contextlib import contextmanager

from fleetlog.client import Replica
from fleetlog.engine import Code, Refusal, bot
from tests.service.helpers import at_once, beside, refused, until
from tests.service.tournaments.cups import NAMES, TEMPLATE, Cup, audited
from tests.store.play import CONCEDE, node
from tests.support.postgres import sql
from tests.support.servers import ServerProcess, connect


@contextmanager
def killed_short_of(server, write):
    """The store turns one kind of write away, so the kill at the block's end comes before it."""
    with beside(server.data) as db:
        db.execute(f"CREATE TRIGGER bar BEFORE {write} BEGIN SELECT RAISE(ABORT, 'barred'); END")
    yield
    server.kill()
    with beside(server.data) as db:
        db.execute("DROP TRIGGER bar")
    server.start()


def test_a_kill_between_a_games_end_and_its_result_loses_and_doubles_nothing(tmp_path):
    with ServerProcess(tmp_path / "data") as server, connect(server) as admin:
        cup = Cup(admin).paired()
        with killed_short_of(server, f"UPDATE ON games WHEN old.id = '{cup.id}'"):
            entry = cup.seat(1, 0).play(CONCEDE)
            assert cup.table(1).game.finished
            assert not cup.table(1).HasField("result")
        until(lambda: cup.table(1).cited.hash == entry.receipt.hash.hex())

        server.kill()
        server.start()
        cup.concede(2)
        assert cup.citations() == 2
        assert sorted(cup.points().values()) == [0, 0, 3, 3]


def test_a_kill_between_a_pairing_and_its_games_leaves_each_table_one_game(tmp_path):
    with ServerProcess(tmp_path / "data") as server, connect(server) as admin:
        cup = Cup(admin)
        with killed_short_of(server, "INSERT ON games"), connect(server, patience=0) as hasty:
            with refused(Code.UNAVAILABLE):
                hasty.tournament(cup.id).submit({"pair_round": {}}, command_id="pair")
            assert not cup.table(1).HasField("game")
        until(lambda: all(cup.table(number).HasField("game") for number in (1, 2)))
        assert cup.tournament.submit({"pair_round": {}}, command_id="pair").seq == 1
        assert len(list(admin.games(tournament=cup.id))) == 2


def play_out(cup, table, luck):
    seats = {s.seat: cup.client.join(table.game.id, cup.slips[s.player]) for s in table.sides}
    replica = Replica(seats["red"])
    while (game := replica.catch_up()).result is None:
        seats[game.to_act[0]].play(bot.choose(game, game.to_act[0], luck))
    return {side.player: side.seat == game.result.winner for side in table.sides}


def test_bots_play_a_whole_event_with_a_dispute_a_restart_and_a_drop(tmp_path):
    gun = {"id": "gun", "kind": "rail", "damage": 9, "range": 20}
    ships = [ship | {"armour": 4, "shield": 3, "weapons": [gun]} for ship in TEMPLATE["units"]]
    template = TEMPLATE | {"units": ships, "options": {"rounds": 3}}
    luck, due = random.Random(1), {f"p{n}": 0 for n in range(1, 6)}
    with ServerProcess(tmp_path / "data") as server, connect(server) as admin:
        cup = Cup(admin, [*NAMES, "Eve Sample"], template=template)
        for round in (1, 2, 3):
            [paired] = cup.paired().tournament.read(round).rounds
            if round == 2:
                cup.seat(1, 1, 2).play({"dispute": {"entry": 0, "text": "A sample."}})
                server.kill()
                server.start()
                assert cup.table(1, 2).game.open_disputes == 1
                ruling = {"entry": 0, "verdict": "upheld", "reason": "It is the template."}
                cup.judged(1, 2).play({"ruling": ruling})
                cup.of("p5").submit({"drop": {"player": "p5"}})
            for table in paired.tables:
                won = play_out(cup, table, luck)
                for player in won:
                    due[player] += 3 * won[player] if any(won.values()) else 1
            for side in paired.byes:
                due[side.player] += 3
        cup.tournament.submit({"end_event": {}})
        assert (cup.points(), cup.citations()) == (due, 6)
        verdict = audited(cup.file("archive"), key=admin.signing_keys()[0].id)
    assert (verdict.findings.flaw, verdict.games) == (None, 6)


def test_two_nodes_racing_to_pair_and_reconcile_double_nothing(tmp_path, database):
    with node(tmp_path, database) as one, node(tmp_path, database) as two:
        cup = Cup(one, [f"Sample {n}" for n in range(8)])
        events = [cup.tournament, two.tournament(cup.id)]

        def pair_on_both(round):
            command = {"pair_round": {"round": round}}
            replies = at_once(*(lambda event=event: event.submit(command) for event in events))
            assert [r.code for r in replies if isinstance(r, Refusal)] == [Code.ILLEGAL]

        pair_on_both(1)
        for round in (1, 2):
            seats = [
                (one, two)[table.number % 2].game(table.game.id, cup.slips[table.sides[0].player])
                for table in cup.tournament.read(round).rounds[0].tables
            ]
            at_once(*(lambda seat=seat: seat.play(CONCEDE) for seat in seats))
            pair_on_both(round + 1)
        assert (cup.citations(), sum(cup.points().values())) == (8, 24)
        assert audited(cup.file("archive")).games == len(list(two.games(tournament=cup.id))) == 12

        cup.tournament.erase("p1")
        assert events[1].read(0).players[0].name == "p1"
        assert not sql(database, "SELECT 1 FROM labels WHERE value LIKE '%Sample 0%'")

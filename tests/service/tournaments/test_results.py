"""Results from games, from paper and from the organiser, and the hall that shows them."""

import csv
import io
from contextlib import closing

from openpyxl import load_workbook

from fleetlog.engine import Code
from fleetlog.service.tournaments.pairer import LARGE_FIELD
from fleetlog.tournament import RULES, pair_next, split_scenario
from fleetlog.v1 import tournament_service_pb2 as pb
from tests.service.helpers import refused, until
from tests.service.tournaments.cups import Cup, audited
from tests.store.play import END_TURN
from tests.support.games import start

View = pb.Tournament
REOPEN = {"undo": {"to": 0, "reason": "Conceded by mistake."}}


def test_a_finished_game_gives_the_result_and_is_cited_by_its_hash(cup):
    loser, winner = cup.players(1)
    entry, table = cup.concede(1), cup.table(1)
    assert (table.result.winner, table.source) == (winner, View.SOURCE_GAME)
    assert (table.cited.game, table.cited.hash) == (table.game.id, entry.receipt.hash.hex())
    assert (cup.points()[winner], cup.points()[loser]) == (3, 0)


def test_a_paper_result_counts_when_both_players_report_the_same(shared):
    cup = Cup(shared, template=None).paired()
    first, second = cup.players(1)
    assert not cup.table(1).HasField("game")
    cup.report(1, 10, 20, by=cup.of(first), winner=first)
    cup.report(1, 10, 20, by=cup.of(second))
    assert (cup.table(1).HasField("result"), cup.table(1).claim.player) == (False, second)
    cup.report(1, 10, 20, by=cup.of(second), winner=first)
    cup.report(1, 10, 20, by=cup.of(first), winner=first)
    assert (cup.table(1).result.winner, cup.table(1).source) == (first, View.SOURCE_PLAYERS)
    assert cup.points()[first] == 3


def test_the_organisers_result_outranks_the_games(cup):
    cup.report(1, 5, 0)
    cup.concede(1)
    assert cup.table(1).result.winner == cup.players(1)[0]


def test_reopening_a_game_takes_its_result_back_while_the_round_is_open(cup):
    cup.concede(1)
    cup.report(2, 1, 0)
    cup.judged(1).play(REOPEN)
    with refused(Code.ILLEGAL, "no result at these tables: 1"):
        cup.paired()


def test_a_game_changed_after_its_round_is_flagged_until_amended_and_pairings_stay(cup):
    first, second = cup.players(1)
    cup.concede(1)
    cup.concede(2)
    cup.paired()
    pairings = [cup.players(table, round) for round in (1, 2) for table in (1, 2)]

    cup.judged(1).play({"finish": {"winner": "red", "reason": "An appeal."}})
    until(lambda: cup.tournament.read(0).flagged)
    assert cup.table(1).result.winner == second
    doubts = audited(cup.file("archive")).findings.not_proven
    assert any(str(doubt).endswith("say something else (round/table): 1/1.") for doubt in doubts)

    cup.report(1, 0, 0, winner=first, reason="An appeal.")
    assert not cup.tournament.read(0).flagged
    assert (cup.points()[first], cup.points()[second]) == (3, 0)
    assert [cup.players(table, round) for round in (1, 2) for table in (1, 2)] == pairings


def test_a_retry_gives_the_first_reply_and_a_second_click_is_refused(shared):
    event = Cup(shared).tournament
    for command in ({"pair_round": {"round": 1}}, {"start_clock": {"minutes": 5}}):
        first = event.submit(pb.TournamentCommand(**command), command_id=str(command))
        assert event.submit(command, command_id=str(command)) == first
    with refused(Code.ID_REUSED):
        event.submit({"call_time": {}}, command_id=first.command_id)
    with refused(Code.ILLEGAL):
        event.submit({"pair_round": {"round": 1}})
    with refused(Code.CONFLICT):
        event.submit({"call_time": {}}, expected_seq=0)
    assert len(list(shared.games(tournament=event.id))) == 2


def test_the_hall_shows_turns_disputes_the_clock_and_each_new_round(cup):
    with closing(cup.tournament.watch_hall()) as hall:

        def glance(is_so):
            return next(seen for seen in hall if is_so(seen))

        assert [table.game.turn for table in next(hall).tables] == [1, 1]
        for side in (0, 1):
            cup.seat(2, side).play(END_TURN)
        cup.seat(2, 0).play({"dispute": {"entry": 2, "text": "A sample."}})
        [table] = glance(lambda seen: any(t.game.open_disputes for t in seen.tables)).tables
        assert (table.number, table.game.turn) == (2, cup.seat(2, 0).read().game.turn)
        assert table.game.turn > 1

        cup.tournament.submit({"start_clock": {"minutes": 90}})
        clock = glance(lambda seen: seen.tournament.clock.HasField("ends_at")).tournament.clock
        assert 80 * 60 < clock.ends_at.seconds - clock.now.seconds <= 90 * 60
        cup.tournament.submit({"call_time": {}})
        glance(lambda seen: seen.tournament.clock.HasField("time_called_at"))

        for number in (1, 2):
            cup.report(number, 1, 0)
        cup.paired()
        assert [table.round for table in glance(lambda seen: seen.whole).tables] == [2, 2]


def test_a_name_that_starts_with_an_equals_sign_stays_text(cup):
    for document in ("pairings", "standings"):
        rows = csv.reader(io.StringIO(cup.file(document, form="csv").decode("utf-8-sig")))
        assert "'=Dan Sample" in [cell for row in rows for cell in row]
        sheet = load_workbook(io.BytesIO(cup.file(document, form="xlsx"))).active
        cells = [cell for row in sheet.rows for cell in row if cell.value == "=Dan Sample"]
        assert [cell.data_type for cell in cells] == ["s"]


def test_a_large_field_is_paired_in_another_process_just_as_it_would_be_here(shared):
    players = [{"id": f"p{n}", "club": f"Club {n % 7}"} for n in range(LARGE_FIELD + 2)]
    scenario = {"ruleset": "tournament", "players": players, "seed": 3}
    event = shared.create_tournament(scenario)
    with refused(Code.ILLEGAL) as caught:
        event.submit({"pair_round": {"bye": "p0"}})
    assert (caught.value.field, caught.value.rule) == ("bye", "T5")
    event.submit({"pair_round": {}})
    here = pair_next(start(RULES, split_scenario(scenario)[0]).game.state)
    there = [tuple(side.player for side in t.sides) for t in event.read().rounds[0].tables]
    assert there == list(here.tables)

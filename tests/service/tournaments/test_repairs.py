"""Repairs on a server: what is said first, what phones see, and what the archive keeps."""

import io
from contextlib import closing
from zipfile import ZipFile

import pytest

from fleetlog.engine import Code
from fleetlog.v1 import tournament_service_pb2 as pb
from tests.service.helpers import refused, until
from tests.service.tournaments.cups import Cup, audited
from tests.store.play import END_TURN

WITHDRAW = {"withdraw_round": {"reason": "A wrong list."}}


def warnings(cup, command):
    return list(cup.tournament.preview(command).warnings)


def confirm(cup, number, first, second):
    for player in cup.players(number):
        cup.report(number, first, second, by=cup.of(player))


def test_a_preview_names_what_would_be_set_aside_and_changes_nothing(cup):
    cup.concede(1)
    before = cup.tournament.read()
    preview = cup.tournament.preview(WITHDRAW)
    assert [table.HasField("result") for table in preview.set_aside] == [True, False]
    assert before.rounds[0].tables[0].sides[1].name in preview.warnings[1]
    assert cup.tournament.read().tournament.seq == before.tournament.seq == preview.seq
    with refused(Code.FORBIDDEN):
        cup.of("p1").preview(WITHDRAW)


def test_a_round_paired_again_has_new_games_and_the_archive_keeps_the_old_ones_apart(cup):
    cup.concede(1)
    old, unfinished = cup.table(1).game.id, cup.seat(2, 0)
    cup.tournament.submit(WITHDRAW)
    assert not cup.of("p1").own_table().HasField("table")
    cup.paired()
    unfinished.play({"concede": {}})
    cup.concede(1)
    assert cup.table(1).game.id != old
    assert not cup.table(2).HasField("result")
    aside = cup.tournament.read(0).set_aside[0]
    assert aside.game.id == old
    assert aside.set_aside == "The round was withdrawn. Reason: A wrong list."

    archive = cup.file("archive")
    assert "set-aside/round-1/table-1-1.fleetlog" in ZipFile(io.BytesIO(archive)).namelist()
    checked = audited(archive)
    assert (checked.findings.flaw, checked.games) == (None, 4)
    assert any(str(line).endswith("(round/table): 1/1, 1/2.") for line in checked.findings.proven)
    assert str(checked.findings.not_proven[-1]).endswith("withdrawn. Reason: A wrong list.")


def test_a_players_phone_follows_a_swap(cup):
    mover, other = cup.players(1)[0], cup.players(2)[0]
    with closing(cup.of(mover).watch_hall()) as hall:
        next(hall)
        cup.tournament.submit({"swap": {"players": [mover, other]}})
        seen = next(seen for seen in hall if seen.whole)
    own = cup.of(mover).own_table().table
    assert (own.number, own.game.id) == (2, seen.tables[1].game.id)
    cup.concede(2)
    assert cup.table(2).result.winner == cup.players(2)[1]


def test_latecomers_wait_until_they_are_given_a_table_with_a_game(cup):
    games = [cup.table(number).game.id for number in (1, 2)]
    cup.tournament.submit({"add_players": {"players": [{"name": "Eve"}, {"name": "Fay"}]}})
    waiting = [each.id for each in cup.tournament.read(0).players if each.waiting]
    cup.tournament.submit(pb.TournamentCommand(add_table={"players": waiting}))
    *old, new = (table.game.id for table in cup.tournament.read().rounds[0].tables)
    assert old == games
    assert cup.client.game(new).read().game.turn == 1


@pytest.mark.parametrize("played", [False, True])
def test_closing_a_game_leaves_the_confirmed_result_and_flags_it_if_played(cup, played):
    confirm(cup, 1, 410, 60)
    if played:
        cup.seat(1, 0).play(END_TURN)
    cup.concede(1)
    first, table = cup.players(1)[0], cup.table(1)
    assert (table.result.winner, table.result.scores[first]) == (first, 410)
    assert table.flagged == played
    cup.report(2, 1, 0)
    assert len(warnings(cup, {"pair_round": {}})) == played
    assert audited(cup.file("archive")).findings.flaw is None


def test_keeping_a_flagged_result_clears_the_flag_and_is_no_appeal(cup):
    confirm(cup, 1, 410, 60)
    cup.seat(1, 0).play(END_TURN)
    cup.concede(1)
    result = cup.table(1).result
    cup.tournament.submit({"amend_result": {"table": 1, "scores": dict(result.scores)}})
    table = cup.table(1)
    assert (table.result, table.flagged, table.HasField("appeal")) == (result, False, False)


def test_a_score_below_zero_and_a_forfeit_entered_again_are_warned_of(cup):
    first, second = cup.players(1)
    cup.tournament.submit({"forfeit": {"table": 1, "players": [first]}})

    def entering(score, **more):
        fields = {"table": 1, "scores": {first: score, second: 0}, **more}
        return " ".join(warnings(cup, {"report_result": fields}))

    assert "below zero: -50" in entering(-50)
    assert "wins by forfeit. It will be: a draw" in entering(0)
    assert entering(50) == entering(0, draw=True) == ""


@pytest.mark.parametrize("closing_command", ["pair_round", "end_event"])
def test_closing_a_round_warns_of_an_open_dispute_by_its_players_names(cup, closing_command):
    cup.seat(2, 0).play(END_TURN)
    cup.seat(2, 1).play({"dispute": {"entry": 1, "text": "A sample."}})
    for number in (1, 2):
        cup.report(number, 1, 0)
    names = [side.name for side in cup.table(2).sides]
    said, *early = warnings(cup, {closing_command: {}})
    assert said == f"Round 1, table 2 ({', '.join(names)}) has an open dispute."
    ends_early = ["This is round 1 of 3. The rest will not be played."]
    assert early == (ends_early if closing_command == "end_event" else [])
    cup.tournament.submit({closing_command: {}})
    [table] = cup.tournament.read(0).disputed
    assert [side.name for side in table.sides] == names


def test_an_appeal_in_an_earlier_round_reaches_both_phones(cup):
    for number in (1, 2):
        cup.report(number, 5, 1)
    cup.paired().report(1, 1, 5, reason="A miscount.")
    for player in cup.players(1):
        [table] = cup.of(player).own_table().appealed
        assert (table.appeal.reason, table.appeal.before.winner) == (
            "A miscount.",
            cup.players(1)[0],
        )
    assert not cup.of(cup.players(2)[0]).own_table().appealed
    page = cup.file("pairings", round=1).decode()
    assert "Amended from 5 : 1 (win: " in page
    assert "A miscount." in page


def test_clubs_are_given_and_merged_by_name_and_no_name_enters_the_log(shared):
    cup = Cup(shared)
    for player, club in (("p1", "North"), ("p2", "Nort"), ("p3", " north"), ("p4", "Norht")):
        command = {"set_club": {"players": [player], "club": club}}
        entry = cup.tournament.submit(command, command_id=player)
        assert cup.tournament.submit(command, command_id=player) == entry
    cup.tournament.submit({"merge_clubs": {"club": "nort", "into": "North"}})
    cup.tournament.rename_club(cup.tournament.read(0).players[3].club_id, "North")
    assert {(each.club, each.club_id) for each in cup.tournament.read(0).players} == {
        ("North", "c1")
    }
    assert not any("Nor" in entry.command.json for entry in cup.tournament.log.entries())


def test_a_game_of_a_reopened_round_gives_its_result_again(cup):
    cup.concede(1)
    cup.concede(2)
    cup.paired().tournament.submit(WITHDRAW)
    cup.judged(1).play({"finish": {"winner": "red", "reason": "An appeal."}})
    until(lambda: cup.table(1).result.winner == cup.players(1)[0])

"""`fleetlog results`."""

import csv
import json

import pytest
from openpyxl import load_workbook

from tests.leagues.club import DUEL, new_club
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.cups import hold_cup
from tests.support.servers import ADMIN_TOKEN

CONCEDE = {"concede": {}}
FORMULA = '=HYPERLINK("x");+1'


@pytest.fixture
def club(server, admin):
    with new_club(server, admin) as made:
        yield made


@pytest.fixture
def results(server):
    def run(*words, token=ADMIN_TOKEN, fields=None, **options):
        whole = ("results", "--server", server.address, *words)
        if fields is None:
            return fleetlog(*whole, token=token, **options)
        rows = fleetlog_json(*whole, token=token)["results"]
        return [tuple(row[field] for field in fields.split()) for row in rows]

    return run


def test_each_side_of_each_finished_game_has_a_row(club, results):
    won, drawn = club.new_game(labels={"season": "1"}), club.new_game("bob", "cat")
    club.new_game()
    club.game(won, "bob").play(CONCEDE)
    offer = club.game(drawn, "bob").play({"finish": {}})
    club.game(drawn, "cat").play({"accept": {"proposal": offer.seq}})
    fork = club.organiser.game(won).fork(0)
    club.organiser.game(fork.game.id, fork.tokens.seats["red"]).play(CONCEDE)

    assert results(
        token=club.organiser.line.token, fields="game seat player opponents outcome"
    ) == [
        (drawn, "red", "bob", ["cat"], "draw"),
        (drawn, "blue", "cat", ["bob"], "draw"),
        (won, "red", "ann", ["bob"], "win"),
        (won, "blue", "bob", ["ann"], "loss"),
    ]
    assert results("--label", "season=1", fields="game labels") == [(won, {"season": "1"})] * 2
    assert results("--player", "cat", token=club.tokens["cat"], fields="game") == [(drawn,)] * 2
    (league, last), *_, (_, first) = results(fields="league ended")
    made = club.organiser.game(won).read().game.created.ToDatetime().isoformat(timespec="seconds")
    assert league == club.id and made <= first <= last
    assert results("--ruleset", "squadrons").stdout == "There are no such results.\n"


def test_another_organisers_public_game_is_not_among_ones_results(admin, club, results):
    made = admin.create_game(DUEL, public=True)
    admin.game(made.game.id, made.tokens.seats["red"]).play(CONCEDE)
    assert results(token=club.organiser.line.token, fields="game") == []
    assert results(token=None, fields="game") == [(made.game.id,)] * 2


def test_a_tournaments_rows_have_its_paper_results_and_leave_out_open_tables(admin, results):
    cup, _ = hold_cup(admin)
    assert results("-t", cup.id, fields="round table name outcome points") == [
        (1, 1, "Анна Примерова", "win", 3),
        (1, 1, "Boris Sample", "loss", 0),
        (1, 2, "Clara Sample", "draw", 1),
        (1, 2, "p4", "draw", 1),
    ]
    assert results("-t", cup.id, "--player", "p4", fields="player score") == [("p3", 5), ("p4", 5)]


def test_a_bye_has_a_row_with_no_table(admin, results):
    cup = admin.create_tournament({"players": [{"id": id, "name": id} for id in "abc"]})
    cup.submit({"pair_round": {"tables": [["a", "b"]]}})
    rows = results("-t", cup.id, fields="table game player opponents outcome points")
    assert rows == [(None, None, "c", [], "bye", 3)]


def test_no_title_becomes_a_formula_in_any_file(admin, results, tmp_path):
    made = admin.create_game(DUEL | {"title": FORMULA})
    admin.game(made.game.id, made.tokens.seats["red"]).play(CONCEDE)
    for name in ("r.CSV", "r.json", "r.xlsx"):
        assert "Строк: 2" in results("--out", tmp_path / name, "--lang", "ru").stdout

    text = (tmp_path / "r.CSV").read_text(encoding="utf-8-sig")
    red, _ = csv.DictReader(text.splitlines(), delimiter=";")
    assert (red["Название"], red["Итог"]) == ("'=HYPERLINK(\"x\");'+1", "поражение")
    cell = load_workbook(tmp_path / "r.xlsx").active["E2"]
    assert (cell.value, cell.data_type) == (FORMULA, "s")
    saved = json.loads((tmp_path / "r.json").read_bytes())["results"][0]
    assert (saved["title"], saved["outcome"], saved["opponents"]) == (FORMULA, "loss", ["blue"])


def test_a_refused_export_leaves_the_old_file(results, tmp_path):
    (path := tmp_path / "r.csv").write_bytes(b"old")
    assert ".csv, .json or .xlsx" in results("--out", tmp_path / "r.txt", status=1).stderr
    assert "--player" in results("-t", "x", "--label", "a=b", "--out", path, status=1).stderr
    results("-t", "nothing", "--out", path, status=1)
    assert path.read_bytes() == b"old"

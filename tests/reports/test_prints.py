import csv
import io
from html.parser import HTMLParser

import pytest
from attrs import evolve
from openpyxl import load_workbook

from fleetlog.engine import Language
from fleetlog.reports.qr import qr_svg
from fleetlog.reports.tournament import Form, Printout, pairings_file, slips_page, standings_file
from fleetlog.tournament import Names
from tests.tournament.hall import by_hand, do, report, tournament

FORMULA = '=HYPERLINK("x","Cleo")'
MARKUP = "<script>Dan</script>"
NAMES = {"a": "Ada", "b": "Борис", "c": FORMULA, "d": MARKUP, "e": "Eve"}
KEY = "0123456789abcdef"


@pytest.fixture
def cup():
    """Two rounds, with two byes, a draw, a drop, a forfeit and a winner who scored less."""
    match = tournament([{"id": "a", "club": "k"}, *"bcde"], rounds=3)
    by_hand(match, "ab", "cd", bye="e")
    do(match, "report_result", table=1, scores={"a": 2, "b": 5}, winner="a")
    report(match, 2, c=4, d=4)
    by_hand(match, "ae", "bc", bye="d")
    report(match, 1, a=7, e=1)
    do(match, "no_show", table=2, players=["b"])
    return Printout("<i>Cup</i>", match.game.state, Names(NAMES, {"k": "North"}), KEY, Language.EN)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.pieces = set(), []
        self.feed(html.decode())
        self.text = " ".join(" ".join(self.pieces).split())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        assert "src" not in dict(attrs)

    def handle_data(self, data):
        self.pieces.append(data)


def csv_rows(file, delimiter=","):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=delimiter))


def test_pairings_as_csv_name_the_winner_and_the_bye(cup):
    header, *rows = csv_rows(pairings_file(cup, 1, Form.CSV))
    assert {len(row) for row in rows} == {len(header)}
    assert rows == [
        ["1", "1", "Ada", "North", "2", "Борис", "", "5", "win: Ada"],
        ["1", "2", f"'{FORMULA}", "", "4", MARKUP, "", "4", "draw"],
        ["1", "", "Eve", "", "", "", "", "", "bye"],
    ]


def test_a_table_in_play_has_no_result_and_the_title_says_so(cup):
    match = tournament("ab")
    by_hand(match, "ab")
    playing = evolve(cup, state=match.game.state)
    assert csv_rows(pairings_file(playing, 1, Form.CSV))[1][2:] == [
        "Ada",
        "",
        "",
        "Борис",
        *[""] * 3,
    ]
    assert "1 Ada Борис ___ : ___" in Page(pairings_file(playing, 1, Form.HTML)).text
    assert "Standings during round 1 of 1" in Page(standings_file(playing, Form.HTML)).text


def test_standings_show_their_arithmetic_with_byes_and_drops(cup):
    text = Page(standings_file(cup, Form.HTML)).text
    assert "Standings after round 2 of 3" in text
    # Ada met Борис, who has 0 points from 2 rounds, and Eve, who has 3 from 2.
    assert "1 Ada North 6 0.75 3 9" in text
    assert "Strength of schedule: (0/2 + 3/2) / 2 = 3/4" in text
    assert "Score difference: (2 + 7) − (5 + 1) = 3" in text
    assert "Points: 3 (bye) + 0 (loss) = 3" in text
    assert "5 Борис (dropped) 0" in text
    assert "Round 1: loss 5:2 (Ada) Round 2: forfeit 0:0" in text


def test_standings_have_only_the_chosen_tie_breaks_in_their_order(cup):
    state = tournament("ab", tie_breaks=["score", "score_difference"]).game.state
    header = csv_rows(standings_file(evolve(cup, state=state), Form.CSV))[0]
    assert header[3:7] == ["Points", "Score", "Score difference", "Status"]


def test_russian_standings_open_in_a_russian_excel(cup):
    header, first, *_, last = csv_rows(
        standings_file(evolve(cup, language=Language.RU), Form.CSV), ";"
    )
    assert header[:5] == ["Место", "Игрок", "Клуб", "Очки", "Сила соперников"]
    assert first[:5] == ["1", "Ada", "North", "6", "0,75"]
    assert last[header.index("Статус")] == "снят"


def test_in_a_workbook_a_formula_stays_text_and_figures_are_numbers(cup):
    for file in (pairings_file(cup, 1, Form.XLSX), standings_file(cup, Form.XLSX)):
        sheet = load_workbook(io.BytesIO(file)).active
        kinds = {cell.value: cell.data_type for row in sheet for cell in row}
        assert kinds[FORMULA] == "s"
    assert [cell.value for cell in sheet[2]][:7] == [1, "Ada", "North", 6, 0.75, 3, 9]


@pytest.mark.parametrize("language", Language)
def test_pages_keep_markup_as_text(cup, language):
    cup = evolve(cup, language=language)
    for html in (
        pairings_file(cup, 1, Form.HTML),
        standings_file(cup, Form.HTML),
        slips_page(cup, {"d": 'http://127.0.0.1/"><script>'}),
    ):
        page = Page(html)
        assert MARKUP in page.text
        assert "<i>Cup</i>" in page.text
        assert not page.tags & {"script", "link"}


def test_each_slip_has_its_own_players_code_and_the_key(cup):
    links = {player: f"http://127.0.0.1/#/tournament/t?token={player}" for player in "ea"}
    _, ada, eve = slips_page(cup, links).decode().split('<article class="slip">')
    for slip, player in ((ada, "a"), (eve, "e")):
        assert f"<h2>{NAMES[player]}</h2>" in slip
        assert qr_svg(links[player]) in slip
        assert KEY in slip.partition("</article>")[0]


def test_an_erased_player_is_printed_by_id(cup):
    erased = evolve(cup, names=Names())
    assert csv_rows(standings_file(erased, Form.CSV))[1][:2] == ["1", "a"]

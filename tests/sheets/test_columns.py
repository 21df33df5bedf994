"""Sign-up sheets as forms export them: the right columns are taken, or the organiser is asked."""

import io

import pytest
from openpyxl import Workbook

from fleetlog.engine import Refusal
from fleetlog.sheets import Choice, Use, read_roster, survey_roster
from tests.sheets.files import players, refusal, rewritten

IVY = [("Ivy Sample", "East")]
OLGA = [("Образцова Ольга Ивановна", "Восток")]


def chosen(text, **choice):
    return [(p.name, p.club) for p in read_roster(text.encode(), choice=Choice(**choice)).players]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Forename;Family name;Club / town\nIvy;Sample;East", IVY),
        ("Timestamp,Please enter your full name,Your gaming club\n1,Ivy Sample,East", IVY),
        ("Id,Email,Name,Given name,Surname,Club\n1,anonymous,,Ivy,Sample,East", IVY),
        ("Player,Surname,Club\nIvy Sample,Sample,East", IVY),
        ("Name,Army name,Username,Are you in a club?,Which club?\nIvy Sample,A,b,Yes,East", IVY),
        ("Player's first name,Player's last name,Club,Team\nIvy,Sample,East,Reds", IVY),
        (
            "Отметка времени,Как вас зовут?,Из какого вы клуба?\n1,Образцова Ольга Ивановна,Восток",
            OLGA,
        ),
        (
            "ID;Время создания;Ваша фамилия;Ваше имя;Отчество (если есть);Клуб\n"
            "1;2;Образцова;Ольга;Ивановна;Восток",
            OLGA,
        ),
        ("Имя пользователя;Укажите ваши ФИО;Ваш клуб\nx;Образцова Ольга Ивановна;Восток", OLGA),
    ],
)
def test_a_forms_export_is_read(text, expected):
    assert players(text.encode()) == expected


def test_an_answer_is_not_taken_for_the_header():
    text = "When,Who,I come as\n1,Ivy Sample,Judge\n2,Max Sample,Player\n3,Zoe Sample,Judge\n"
    assert "“When” (1), “Who” (2), “I come as” (3)" in refusal(text.encode())
    assert len(chosen(text, name=["who"])) == len(chosen(text, name=["2"])) == 3


@pytest.mark.parametrize(
    "text",
    ["Ivy Sample\nMax Sample", "1. Ivy Sample\n\n2) Max Sample\n", "- Ivy Sample\n• Max Sample"],
)
def test_a_pasted_list_needs_no_header(text):
    assert players(text.encode()) == [("Ivy Sample", None), ("Max Sample", None)]


def test_another_kind_of_file_is_not_taken_for_a_pasted_list():
    assert "No header" in refusal(b'ruleset = "space"\nrounds = 3\n')


@pytest.mark.parametrize("word", ["None", "n/a", "N/A", "нет", "Без клуба", "(none)", "?", "0"])
def test_those_with_no_club_are_not_clubmates(word):
    assert players(f"name,club\nIvy,{word}\n".encode()) == [("Ivy", None)]


@pytest.mark.parametrize(
    ("text", "asked", "choice"),
    [
        ("Name,Rest of name,Club\nIvy,Sample,East", "which_name", {"name": ["1", "2"]}),
        ("Surname,Called,Club\nSample,Ivy,East", "which_name", {"name": ["called", "surname"]}),
        ("Name,Team\nIvy Sample,East", "which_club", {"club": "team"}),
        ("Name,Old club,New club\nIvy Sample,West,East", "which_club", {"club": "3"}),
        ("Name,Name,Club\nIvy,Sample,East", "several_columns", {"name": ["1", "2"]}),
        ("Ivy Sample;East", "which_column", {"name": ["1"], "club": "2"}),
        (
            "Who Is It,From Where\nIvy Sample,East",
            "which_column",
            {"name": ["1"], "club": "2", "header": 1},
        ),
    ],
)
def test_a_doubt_is_asked_about_and_a_choice_settles_it(text, asked, choice):
    found, problem = survey_roster(text.encode())
    assert (problem.id, found.players) == (f"roster.{asked}", ())
    assert len(found.columns) > 1
    assert chosen(text, **choice) == IVY


def test_every_column_is_shown_with_what_was_made_of_it():
    found = read_roster(b"Cup\nPaid,Name,Club\nyes,Ivy,East\n", choice=Choice(club="0"))
    assert (found.header, found.players[0].club) == (2, None)
    assert [(c.number, c.title, c.use, c.samples) for c in found.columns] == [
        (1, "Paid", Use.NONE, ("yes",)),
        (2, "Name", Use.NAME, ("Ivy",)),
        (3, "Club", Use.NONE, ("East",)),
    ]


@pytest.mark.parametrize("column", ["Nom", "9", "0"])
def test_a_column_that_is_not_there_is_refused_with_those_that_are(column):
    with pytest.raises(Refusal, match=r"The columns are: “Name” \(1\), “Club” \(2\)"):
        chosen("Name,Club\nIvy,East", name=[column])


def laid_out(rows, merged=(), hidden=()):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    book.save(file)
    return file.getvalue()


def test_a_merged_club_holds_for_each_of_its_rows():
    rows = [["Players"], ["Name", "Club"], ["Ivy", "East"], ["Max"], ["Zoe"]]
    data = laid_out(rows, merged=["A1:B1", "B3:B4"])
    assert players(data) == [("Ivy", "East"), ("Max", "East"), ("Zoe", None)]


def test_a_merged_title_covers_its_columns_and_a_merged_name_is_one_player():
    rows = [["Name", None, "Club", "List"], ["Ivy", "Sample", "East", "a"], [None, None, None, "b"]]
    assert players(laid_out(rows, merged=["A1:B1", "A2:A3", "B2:B3"])) == IVY


def test_a_header_may_have_two_merged_rows():
    rows = [["Player", None, "Club"], ["First name", "Surname"], ["Ivy", "Sample", "East"]]
    assert players(laid_out(rows, merged=["A1:B1", "C1:C2"])) == IVY


def test_hidden_rows_are_left_out_and_named():
    found = read_roster(laid_out([["Name"], ["Ivy"], ["Max"], ["Zoe"]], hidden=[3]))
    assert ([p.name for p in found.players], found.hidden_rows) == (["Ivy", "Zoe"], (3,))


def test_a_merge_of_a_whole_sheet_costs_nothing():
    data = laid_out([["Name", "Club"], ["Ivy Sample", "East"]], merged=["C2:D3"])
    assert players(rewritten(data, lambda xml: xml.replace(b"C2:D3", b"B2:XFD1048576"))) == IVY

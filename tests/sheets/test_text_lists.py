import pytest

from fleetlog.sheets import read_roster
from tests.sheets.files import players, refusal

RUSSIAN = [("Пётр Примеров", "Север"), ("Ян Тестов", None)]
WESTERN = [("José Müller", "Café"), ("Conceição Sample", None)]


def listed(people, separator=",", header=("name", "club")):
    return "".join(f"{name}{separator}{club or ''}\r\n" for name, club in [header, *people])


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("people", "saved_as", "found"),
    [
        (RUSSIAN, "utf-8", "utf-8"),
        (RUSSIAN, "utf-8-sig", "utf-8"),
        (RUSSIAN, "utf-16", "utf-16"),
        (RUSSIAN, "utf-16-le", "utf-16-le"),
        (WESTERN, "utf-16-be", "utf-16-be"),
        (RUSSIAN, "cp1251", "cp1251"),
        ([*RUSSIAN, ("John Sample", "North")], "cp1251", "cp1251"),
        (RUSSIAN, "cp866", "cp866"),
        ([("John Sample", "North")], "ascii", "utf-8"),
        (WESTERN, "cp1252", "cp1252"),
    ],
)
def test_every_encoding_and_separator_gives_the_same_players(people, saved_as, found, separator):
    data = listed(people, separator).encode(saved_as)
    assert (players(data), read_roster(data).encoding) == (people, found)


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nname;club\nSmith, Ann;North\n",
        "Players\n\nКлуб;№;Ф.И.О.\n;;\nNorth;1;Smith, Ann\n;2;\n",
        '"Winter" cup, 2027; day one\r ИГРОК \tКЛУБ\rSmith,\xa0 Ann\u200b\tNorth',
        'Player name, Club (if any), Paid\n"Smith, Ann", North, yes\nTotal,,1\n```\n',
        "Фамилия;Имя;Клуб\nSmith,;Ann;North\nФамилия;Имя;Клуб\nИтого: 1;;\n",
    ],
)
def test_titles_gaps_totals_and_other_columns_change_nothing(text):
    assert players(text.encode()) == [("Smith, Ann", "North")]


def test_a_single_column_keeps_its_commas():
    assert players(b"Players\nName\nSmith, Ann\n") == [("Smith, Ann", None)]


def test_a_tsv_that_quotes_nothing_reads_like_one_that_does():
    people = [('"Ace" Sample', '"Звезда" Север'), ('Bob "Two', None)]
    quoted = 'name\tclub\n"""Ace"" Sample"\t"""Звезда"" Север"\n"Bob ""Two"\t\n'
    assert players(listed(people, "\t").encode()) == players(quoted.encode()) == people


def test_a_player_with_a_club_is_not_taken_for_a_total():
    assert players(b"name,club\nTotal,North\nTotal,1\n") == [("Total", "North")]


def test_a_dash_is_no_club():
    assert players("name,club\nAnn,—\n".encode()) == [("Ann", None)]


def test_an_encoding_can_be_forced():
    too_few_letters_to_guess = [("Ян", None), ("John Sample", "North")]
    for people, encoding in [(RUSSIAN, "koi8-r"), (too_few_letters_to_guess, "cp1251")]:
        assert players(listed(people).encode(encoding), encoding) == people
    assert refusal(listed(RUSSIAN).encode("cp1251"), "utf-8").startswith("Row 2 is not utf-8")
    assert "no encoding “zip”" in refusal(b"name\nAnn", "zip")


def test_every_faulty_row_is_named_at_once():
    text = 'Cup\nname,club\nПётр,A\n\nПЕТР,B\n,C\nSmith, Ann,D\n???? ???,E\n"Bob,F\nCy,G\n'
    message = refusal(text.encode())
    for part in (
        "Rows 3 and 5",
        "Row 6 has no name",
        "Row 7 has more",
        "Row 8 lost",
        "Row 9 has a q",
    ):
        assert part in message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No header"),
        (b"Ann,North\nBob,South\n", "No header"),
        (b"\nname,club\n", "no players below the header in row 2"),
        (b"Name,Player\nAnn,Bob\n", "Row 1: the columns “Name” (1), “Player” (2)"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(32)) * 8 + b"\xff", "Row 1 is not utf-8"),
        (b"name\nA\0nn Sample\nBob Sample\n", "Row 2 holds a NUL"),
        (b"name\n" + b"a" * 2_001, "Row 2 has a name or a club of over 2000"),
        (b"name\n" + b"".join(b"p%d\n" % n for n in range(1_025)), "Row 1026: a list takes"),
        (b"name\n" + b"\n" * 70_000, "over 65536 rows"),
        (b"name" + b"," * 3_000_000, "over 2097152 cells"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    assert cause in refusal(data)


def test_a_file_over_32_mib_is_refused():
    assert "limit of 33554432" in refusal(bytes(32 * 2**20 + 1))

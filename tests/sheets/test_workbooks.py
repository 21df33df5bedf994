from datetime import date

import pytest

from fleetlog.sheets import Listed, Roster, read_roster
from tests.sheets.files import players, refusal, rewritten, workbook

LIST = [["name", "club"], ["Ann", "North"]]


def test_the_list_is_found_on_its_sheet_below_its_title():
    rows = [["Кубок"], [], [None, "КЛУБ", "Имя", "Дата"], [None, 1812, "Анна", date(2027, 1, 2)]]
    data = workbook([["Notes"]], rows, LIST, hidden=[3])
    assert read_roster(data) == Roster((Listed(4, "Анна", "1812"),), sheet="S2")


def test_two_lists_are_an_ambiguity():
    assert "“S1”, “S2”" in refusal(workbook(LIST, LIST))


@pytest.mark.parametrize("name", [date(2027, 1, 2), "#N/A", "=A1"])
def test_a_name_that_is_not_words_is_named_by_row(name):
    assert refusal(workbook([*LIST, [name]])).startswith("Row 3 has a date, an error")


def test_a_calculated_formula_gives_its_value():
    def calculate(xml):
        cell = xml[xml.index(b'<c r="A3"') : xml.rindex(b"</c>")]
        return xml.replace(cell, b'<c r="A3" t="str"><f>Z9</f><v>Bob</v>')

    assert players(rewritten(workbook([*LIST, ["=Z9"]]), calculate))[1] == ("Bob", None)


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_a_sheets_stated_size_is_ignored(size):
    data = rewritten(workbook(LIST), lambda xml: xml.replace(b"A1:B2", size))
    assert players(data) == [("Ann", "North")]


def test_a_workbook_of_endless_sheets_or_far_cells_is_refused():
    assert "over 64 sheets" in refusal(workbook(*[[]] * 65))
    assert "over 2097152 cells" in refusal(workbook([{"XFD": 1}] * 129))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 2**25, "limit of 33554432"),
        (lambda xml: xml.replace(b"</row>", b"<c/>" * 300_000 + b"</row>"), "XML tags"),
        (lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999999"'), "over 65536 rows"),
        (lambda xml: b'<!DOCTYPE w [<!ENTITY a "b">]>' + xml, "damaged"),
        (lambda xml: xml[:-40], "damaged"),
    ],
)
def test_a_hostile_workbook_is_refused(change, cause):
    assert cause in refusal(rewritten(workbook(LIST), change))

import csv
import io
from fractions import Fraction

import pytest
from openpyxl import load_workbook

from fleetlog.engine import Language
from fleetlog.sheets import write_csv, write_xlsx
from tests.sheets.files import players

NAMES = ["=1+1", "+7", "-Ann", "@Bob", "Cy;=2", 'Di,"=3', "#N/A", "Пётр"]
ROWS = [["name", "points"], *([name, 3] for name in NAMES)]


@pytest.mark.parametrize("opened_with", ",;")
@pytest.mark.parametrize("language", Language)
def test_no_csv_cell_is_a_formula_whichever_separator_opens_it(language, opened_with):
    text = write_csv([*ROWS, ["\t=4"], [" =5"], ["a\n=6"]], language).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=opened_with) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_csv_has_the_bom_that_excel_needs_and_numbers_stay_numbers():
    data = write_csv([["Пётр", -2, Fraction(16, 9), Fraction(10), None]])
    assert data == b"\xef\xbb\xbf" + "Пётр,-2,1.777778,10,\r\n".encode()


def test_xlsx_names_are_text_and_numbers_are_numbers():
    book = load_workbook(io.BytesIO(write_xlsx({"Тур 1/4": [*ROWS, ["a\x07", Fraction(7, 4)]]})))
    names, numbers = book["Тур 1 4"].iter_cols(min_row=2)
    assert [(cell.value, cell.data_type) for cell in names] == [(n, "s") for n in [*NAMES, "a"]]
    assert [cell.value for cell in numbers][-2:] == [3, 1.75]


def test_what_is_written_reads_back_the_same():
    for data in (write_csv(ROWS), write_csv(ROWS, Language.RU), write_xlsx({"Players": ROWS})):
        assert players(data) == [(name, None) for name in NAMES]

"""Tables as CSV and xlsx, in which no text can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from fleetlog.engine import Language

Cell = str | int | Fraction | None
"""Pass a ratio as a `Fraction`: a spreadsheet would take the text `7/4` for a date."""
Rows = Iterable[Sequence[Cell]]

# A spreadsheet that expects another separator starts a cell in the middle of a text.
_CELL_START = r"(^|[,;\t\r\n])"
_FORMULA = r'(?=[\s"]*[=+\-@])'
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_TITLE = re.compile(r"[\\/?*:\[\]']")
_LONGEST_TITLE = 31
_WIDEST_COLUMN = 60


def write_csv(rows: Rows, language: Language = Language.EN) -> bytes:
    """UTF-8 with the BOM that Excel needs, and the separators that it expects in that language.

    Text that would be a formula gets an apostrophe in front, which `read_roster` takes off.

    >>> write_csv([["=1+1", -2, Fraction(7, 4)]], Language.RU).decode("utf-8-sig")
    "'=1+1;-2;1,75\\r\\n"
    """
    separator, point = (";", ",") if language is Language.RU else (",", ".")

    def written(cell: Cell) -> str | int | None:
        if isinstance(cell, str):
            return re.sub(_CELL_START + _FORMULA, r"\1'", _NOT_XML.sub("", cell))
        if isinstance(cell, Fraction):
            return f"{float(cell):.6f}".rstrip("0").rstrip(".").replace(".", point)
        return cell

    text = io.StringIO(newline="")
    csv.writer(text, delimiter=separator).writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def unguarded(words: str) -> str:
    """The text that `write_csv` was given."""
    return re.sub(_CELL_START + "'" + _FORMULA, r"\1", words)


def write_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A workbook of one or more sheets, by title. Each sheet's first row is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(_NOT_IN_TITLE.sub(" ", _NOT_XML.sub("", title))[:_LONGEST_TITLE])
        sheet.freeze_panes = "A2"
        for number, row in enumerate(rows, 1):
            for place, value in enumerate(row, 1):
                cell = sheet.cell(number, place)
                if isinstance(value, str):
                    cell.value = _NOT_XML.sub("", value)
                    # The first keeps it text in the file, and the second when someone edits it.
                    cell.data_type, cell.number_format = "s", "@"
                else:
                    cell.value = float(value) if isinstance(value, Fraction) else value
                if number == 1:
                    cell.font = Font(name="Calibri", size=11, bold=True)
                column = sheet.column_dimensions[cell.column_letter]
                column.width = min(max(column.width, len(str(cell.value)) + 2), _WIDEST_COLUMN)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()

"""Workbooks for tests, sound and otherwise."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from fleetlog.engine import Language, Refusal
from fleetlog.sheets import read_roster

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def rewritten(data, change):
    """The workbook, with its first sheet's XML changed."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
    return file.getvalue()


def players(data, encoding=None):
    return [(player.name, player.club) for player in read_roster(data, encoding).players]


def refusal(data, encoding=None):
    with pytest.raises(Refusal) as caught:
        read_roster(data, encoding)
    assert caught.value.message(Language.RU) != caught.value.message()
    return caught.value.message()

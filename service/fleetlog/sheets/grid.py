"""Rows of cells, whatever file they came from, and the header among them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import islice

from attrs import frozen

from fleetlog.engine import Text

MOST_ROWS = 65_536
MOST_CELLS = 2**21
MOST_COLUMNS = 256
_HEADER_WITHIN = 50
_LONGEST_TITLE = 64
# Colour codes, controls, soft hyphens, zero-width spaces, direction marks and stray BOMs.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    "\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
)


@frozen
class Row:
    """A row that is not empty, numbered from 1. A cell is None if what it holds is not words."""

    number: int
    cells: Sequence[str | None]
    fault: Text | None = None


class Column(Enum):
    """What a column holds."""

    FULL_NAME = auto()
    NAME = auto()
    """The whole name, unless there is a surname beside it."""
    SURNAME = auto()
    CLUB = auto()


_TITLES = {
    Column.FULL_NAME: (
        "player, players, playername, playersname, fullname, participant, "
        "фио, фи, игрок, игроки, имяигрока, фиоигрока, участник, фиоучастника, "
        "фамилияимя, имяфамилия, фамилияиимя, имяифамилия, фамилияимяотчество"
    ),
    Column.NAME: "name, names, firstname, givenname, имя",
    Column.SURNAME: "surname, lastname, familyname, фамилия",
    Column.CLUB: "club, clubs, clubname, клуб, клубы, названиеклуба",
}
_COLUMNS = {title: column for column, titles in _TITLES.items() for title in titles.split(", ")}


@frozen
class Header:
    """The row of titles, and the known columns by their places."""

    row: Row
    columns: dict[int, Column]

    @property
    def width(self) -> int:
        """How many cells have a title."""
        return sum(bool(cell and cell.strip()) for cell in self.row.cells)


def tidy(cell: str) -> str:
    """A cell's words, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).split())


def find_header(rows: Iterable[Row]) -> Header | None:
    """The first of the rows that know most columns, so that a title like “Players” loses."""
    headers = (Header(row, columns_of(row)) for row in islice(rows, _HEADER_WITHIN))
    named = [header for header in headers if set(header.columns.values()) - {Column.CLUB}]
    return max(named, key=lambda header: (len(header.columns), header.width > 1), default=None)


def columns_of(row: Row) -> dict[int, Column]:
    """The cells that are known titles, whatever their case, spaces, stops and remarks."""
    titles = {
        place: re.sub(r"\(.*\)|[\s_.,:*'’-]", "", tidy(cell).casefold())
        for place, cell in enumerate(row.cells[:MOST_COLUMNS])
        if cell and len(cell.strip()) <= _LONGEST_TITLE
    }
    return {place: _COLUMNS[title] for place, title in titles.items() if title in _COLUMNS}

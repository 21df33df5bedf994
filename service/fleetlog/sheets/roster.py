"""A player list, from a file's bytes."""

import re
from collections.abc import Sequence

from attrs import frozen

from fleetlog.engine import Limits, Text
from fleetlog.engine.base import TEXT_LENGTH, shortened
from fleetlog.files.disk import FILE_BYTES
from fleetlog.sheets import reasons
from fleetlog.sheets.decoding import decode
from fleetlog.sheets.delimited import read_rows
from fleetlog.sheets.grid import Column, Header, Row, columns_of, find_header, tidy
from fleetlog.sheets.workbook import read_sheets
from fleetlog.sheets.writing import unguarded
from fleetlog.tournament import PLAYERS, folded

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_TITLES_SUGGESTED = ("name", "player", "имя", "ФИО", "игрок")
_FAULTS_SHOWN = 20
# What a save in the wrong code page leaves of a word.
_LOST_LETTERS = re.compile(r"\ufffd|^\?{2,}[? .-]*$")
_TOTAL = re.compile(r"(grand total|total|итого?|всего)( players| игроков| участников)?[\W\d]*")
_RULED_LINE = re.compile(r"[-–—_=`~*]{3,}")


@frozen
class Listed:
    """A player, and the row of the file that they are in, counted from 1."""

    row: int
    name: str
    club: str | None = None


@frozen
class Roster:
    """The players in the file's order. Text has an `encoding`, and a workbook a `sheet`."""

    players: tuple[Listed, ...]
    encoding: str | None = None
    sheet: str | None = None


def read_roster(data: bytes, encoding: str | None = None, limits: Limits | None = None) -> Roster:
    """Every player of a CSV, TSV or xlsx file, or a `Refusal` that names the rows at fault.

    The content decides the format. `encoding` overrules the one that would be found for text.

    >>> read_roster("Кубок зимы\\n\\nКлуб;ФИО\\nСевер;Анна Образцова\\n".encode("cp1251")).players
    (Listed(row=4, name='Анна Образцова', club='Север'),)
    """
    limits = limits or Limits()
    limits.check(FILE_BYTES, len(data))
    if data.startswith(_OLD_OFFICE):
        raise reasons.OLD_WORKBOOK()
    if not data.startswith(_ZIP):
        text, encoding = decode(data, encoding)
        return Roster(_players(read_rows(text), limits), encoding)
    sheets = {title: rows for title, rows in read_sheets(data, limits).items() if find_header(rows)}
    if len(sheets) > 1:
        raise reasons.SEVERAL_SHEETS(sheets=[_quoted(title) for title in sheets])
    title, rows = next(iter(sheets.items()), (None, []))
    return Roster(_players(rows, limits), sheet=title)


def _players(rows: Sequence[Row], limits: Limits) -> tuple[Listed, ...]:
    header = find_header(rows)
    if header is None:
        raise reasons.NO_HEADER(names=_TITLES_SUGGESTED)
    name_at, club_at = _places(header)
    players: dict[str, Listed] = {}
    faults: list[Text] = []
    for row in rows:
        # Printed lists repeat their header on every page.
        if row.number <= header.row.number or columns_of(row).keys() == header.columns.keys():
            continue
        match _player(row, name_at, club_at, limits):
            case Text() as fault:
                faults.append(fault.fill(row=row.number, most=limits[TEXT_LENGTH]))
            case Listed() as player:
                first = players.setdefault(folded(player.name), player)
                if first is not player:
                    name = shortened(first.name)
                    faults.append(
                        reasons.DUPLICATE.fill(first=first.row, row=row.number, name=name)
                    )
        if len(players) > limits[PLAYERS]:
            raise reasons.TOO_MANY_PLAYERS(row=row.number, most=limits[PLAYERS])
    if len(faults) > _FAULTS_SHOWN:
        faults[_FAULTS_SHOWN:] = [reasons.MORE_FAULTS.fill(n=len(faults) - _FAULTS_SHOWN)]
    if faults:
        raise reasons.FAULTY_ROWS(faults=faults)
    if not players:
        raise reasons.NO_PLAYERS(row=header.row.number)
    return tuple(players.values())


def _places(header: Header) -> tuple[list[int], list[int]]:
    """The columns that make the name, and the club's, if it has one."""

    def only(*kinds: Column) -> list[int]:
        places = [place for place, column in header.columns.items() if column in kinds]
        if len(places) > 1:
            titles = [_quoted(header.row.cells[place] or "") for place in places]
            raise reasons.SEVERAL_COLUMNS(row=header.row.number, titles=titles)
        return places

    name = only(Column.FULL_NAME, Column.NAME)
    if not only(Column.FULL_NAME):
        name = sorted(name + only(Column.SURNAME))
    return name, only(Column.CLUB)


def _player(
    row: Row, name_at: list[int], club_at: list[int], limits: Limits
) -> Listed | Text | None:
    """The row's player, or its fault, or None for a total, a ruled line or a bare number."""
    if row.fault is not None:
        return row.fault
    name, club = _words(row, name_at), _words(row, club_at)
    if name is None or club is None:
        return reasons.NOT_WORDS
    is_total = _TOTAL.fullmatch(name.casefold()) and not any(map(str.isalpha, club))
    if is_total or _RULED_LINE.fullmatch(name):
        return None
    if not name:
        has_words = any(letter.isalpha() for cell in row.cells for letter in cell or "")
        return reasons.NO_NAME if club or has_words else None
    if max(len(name), len(club)) > limits[TEXT_LENGTH]:
        return reasons.TOO_LONG
    if _LOST_LETTERS.search(name):
        return reasons.LOST_LETTERS
    # A dash is how people write “no club”, and must not make clubmates of them all.
    return Listed(row.number, name, club if club.strip("-–—") else None)


def _words(row: Row, places: list[int]) -> str | None:
    cells = [row.cells[place] for place in places if place < len(row.cells)]
    return None if None in cells else tidy(unguarded(" ".join(filter(None, cells))))


def _quoted(words: str) -> Text:
    return reasons.QUOTED.fill(words=shortened(tidy(words)))

"""A player list, from a file's bytes."""

import re
from collections.abc import Sequence

from attrs import evolve, field, frozen

from fleetlog.engine import Limits, Refusal, Text
from fleetlog.engine.base import TEXT_LENGTH, malformed, shortened
from fleetlog.files.disk import FILE_BYTES
from fleetlog.sheets import reasons
from fleetlog.sheets.columns import (
    NO_COLUMN,
    Column,
    Grid,
    chosen_place,
    club_places,
    faction_places,
    is_number,
    name_places,
    without_bullet,
)
from fleetlog.sheets.decoding import decode
from fleetlog.sheets.delimited import read_rows
from fleetlog.sheets.grid import Row, tidy
from fleetlog.sheets.header import find_header, guess_header, header_with
from fleetlog.sheets.titles import is_known_title
from fleetlog.sheets.workbook import read_sheets
from fleetlog.sheets.writing import unguarded
from fleetlog.tournament import PLAYERS, folded

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MOST_PARTS = 8
_LONGEST_FACTION = 200
_FAULTS_SHOWN = 20
# What a save in the wrong code page leaves of a word.
_LOST_LETTERS = re.compile(r"\ufffd|^\?{2,}[? .-]*$")
_TOTAL = re.compile(r"(grand total|total|итого?|всего)( players| игроков| участников)?[\W\d]*")
# Those who write “no club” must not all become clubmates.
_NO_CLUB = re.compile(
    r"\W*(none|no|n/?a|nil|no club|not in a club|unaffiliated|unattached|independent|0"
    r"|нет|нету|нет клуба|без клуба|вне клуба|не состою( в клубе)?|отсутствует|б/к)?\W*"
)
_RULED_LINE = re.compile(r"[-–—_=`~*]{3,}")


@frozen
class Listed:
    """A player, and the row of the file that they are in, counted from 1."""

    row: int
    name: str
    club: str | None = None
    faction: str | None = field(default=None, repr=False)


@frozen
class Roster:
    """The players in the file's order. Text has an `encoding`, and a workbook a `sheet`.

    `header` is the row of titles, if there is one. Rows that a workbook hides are left out.
    """

    players: tuple[Listed, ...]
    encoding: str | None = None
    sheet: str | None = None
    header: int | None = field(default=None, eq=False)
    columns: tuple[Column, ...] = field(default=(), eq=False)
    hidden_rows: tuple[int, ...] = ()


@frozen
class Choice:
    """What an organiser says of a list's layout. A column is its title, or its number from 1.

    The columns of `name` are joined in that order. "0" for the club or the faction, or 0 for the
    header's row, means that there is none. Whatever is not chosen is worked out.
    """

    name: Sequence[str] = ()
    club: str | None = None
    header: int | None = None
    faction: str | None = None


def read_roster(
    data: bytes,
    encoding: str | None = None,
    limits: Limits | None = None,
    choice: Choice | None = None,
) -> Roster:
    """Every player of a CSV, TSV or xlsx file, or a `Refusal` that names the rows at fault.

    The content decides the format. `encoding` overrules the one that would be found for text.

    >>> read_roster("Кубок зимы\\n\\nКлуб;ФИО\\nСевер;Анна Образцова\\n".encode("cp1251")).players
    (Listed(row=4, name='Анна Образцова', club='Север'),)
    """
    roster, problem = survey_roster(data, encoding, limits, choice)
    if problem is not None:
        raise problem
    return roster


def survey_roster(
    data: bytes,
    encoding: str | None = None,
    limits: Limits | None = None,
    choice: Choice | None = None,
) -> tuple[Roster, Refusal | None]:
    """The same, but a list that other columns might mend comes with its refusal, and no players."""
    limits, choice = limits or Limits(), choice or Choice()
    if len(choice.name) > _MOST_PARTS:
        raise malformed.TOO_MANY(most=_MOST_PARTS).at("name")
    roster, rows = _open(data, encoding, limits, choice)
    header = _header(rows, choice)
    top = header.number if header else 0
    grid = Grid(header, [row for row in rows if row.number > top and not row.hidden])
    name_at: list[int] = []
    club_at: list[int] = []
    faction_at: list[int] = []
    problem = None
    try:
        name_at = [chosen_place(grid, each) for each in choice.name] or name_places(grid)
        if choice.club is None:
            club_at = club_places(grid, name_at)
        elif choice.club != NO_COLUMN:
            club_at = [chosen_place(grid, choice.club)]
        if choice.faction is None:
            faction_at = faction_places(grid, name_at + club_at)
        elif choice.faction != NO_COLUMN:
            faction_at = [chosen_place(grid, choice.faction)]
        players = _players(grid, name_at, club_at, limits)
        roster = evolve(roster, players=_with_factions(players, grid, faction_at))
    except Refusal as refusal:
        problem = refusal
    hidden = tuple(row.number for row in rows if row.number > top and row.hidden)
    columns = grid.columns(name_at, club_at, faction_at)
    return evolve(roster, header=top or None, columns=columns, hidden_rows=hidden), problem


def _open(
    data: bytes, encoding: str | None, limits: Limits, choice: Choice
) -> tuple[Roster, list[Row]]:
    """Where the rows come from, and the rows."""
    limits.check(FILE_BYTES, len(data))
    if data.startswith(_OLD_OFFICE):
        raise reasons.OLD_WORKBOOK()
    if not data.startswith(_ZIP):
        text, encoding = decode(data, encoding)
        return Roster((), encoding), read_rows(text, lambda rows: _header(rows, choice))
    sheets = read_sheets(data, limits)
    lists = [title for title, rows in sheets.items() if find_header(rows)]
    if len(lists) > 1:
        raise reasons.SEVERAL_SHEETS(sheets=[_quoted(title) for title in lists])
    title = next(iter(lists or sheets), None)
    return Roster((), sheet=title), [] if title is None else sheets[title]


def _header(rows: Sequence[Row], choice: Choice) -> Row | None:
    if choice.header is not None:
        blank = Row(choice.header, ()) if choice.header else None
        return next((row for row in rows if row.number == choice.header), blank)
    titles = [
        each for each in (*choice.name, choice.club, choice.faction) if each and not is_number(each)
    ]
    titled = header_with(rows, titles) if titles else None
    return titled or find_header(rows) or guess_header(rows)


def _players(
    grid: Grid, name_at: list[int], club_at: list[int], limits: Limits
) -> tuple[Listed, ...]:
    players: dict[str, Listed] = {}
    faults: list[Text] = []
    titles = [folded(grid.title(place)) for place in name_at]
    for row in grid.rows:
        # Printed lists repeat their header on every page.
        cells = [folded(row.words(place)) for place in name_at]
        is_header = (any(cells) and cells == titles) or all(map(is_known_title, cells))
        if is_header or row.continued >= set(name_at):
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
        raise reasons.NO_PLAYERS(row=grid.header.number if grid.header else 0)
    return tuple(players.values())


def _with_factions(players: Sequence[Listed], grid: Grid, places: list[int]) -> tuple[Listed, ...]:
    rows = {row.number: row for row in grid.rows}

    def faction(player: Listed) -> str | None:
        words = (_words(rows[player.row], places) or "")[:_LONGEST_FACTION]
        return words if any(map(str.isalpha, words)) else None

    return tuple(evolve(player, faction=faction(player)) for player in players)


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
    club_or_none = None if _NO_CLUB.fullmatch(club.casefold()) else club
    return Listed(row.number, without_bullet(name) or name, club_or_none)


def _words(row: Row, places: list[int]) -> str | None:
    cells = [row.cells[place] for place in places if place < len(row.cells)]
    return None if None in cells else tidy(unguarded(" ".join(filter(None, cells))))


def _quoted(words: str) -> Text:
    return reasons.QUOTED.fill(words=shortened(tidy(words)))

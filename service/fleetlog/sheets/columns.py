"""Which columns make a player's name and club: those chosen, or else those that plainly do."""

import re
from collections.abc import Sequence
from enum import StrEnum
from itertools import islice

from attrs import frozen

from fleetlog.engine import Refusal, Text
from fleetlog.engine.base import shortened
from fleetlog.sheets import reasons
from fleetlog.sheets.grid import MOST_COLUMNS, Row
from fleetlog.sheets.header import HEADER_WITHIN, titles_of
from fleetlog.sheets.titles import (
    Holds,
    known_columns,
    looks_like_a_club,
    looks_like_a_faction,
    looks_like_a_name,
    looks_like_a_team,
)
from fleetlog.tournament import folded

NO_COLUMN = "0"
_SAMPLES = 3
_LOOKED_AT = 1_000
_LISTED = 12
_BARE_NAME = re.compile(r"[^\W_][^=<>{}\[\]@:/\\]{0,100}")
_YES_OR_NO = re.compile(r"yes|no|true|false|да|нет|[\W\d]*")


class Use(StrEnum):
    """What was made of a column."""

    NAME = "name"
    CLUB = "club"
    NONE = "none"
    FACTION = "faction"


@frozen
class Column:
    """A column that holds anything, numbered from 1, with its first few cells."""

    number: int
    title: str
    use: Use
    samples: tuple[str, ...]


@frozen
class Grid:
    """The rows below a header, if there is one. A column's place counts from 0."""

    header: Row | None
    rows: Sequence[Row]

    def title(self, place: int) -> str:
        """A column's, or nothing."""
        return self.header.words(place) if self.header else ""

    def places(self) -> list[int]:
        """The columns that have a title, or words in the first rows."""
        tops = [*self.rows[:HEADER_WITHIN], *([self.header] if self.header else [])]
        return sorted(
            {n for row in tops for n, cell in enumerate(row.cells[:MOST_COLUMNS]) if cell}
        )

    def values(self, place: int) -> list[str]:
        """The words of a column's first cells that have any."""
        cells = (row.words(place) for row in islice(self.rows, _LOOKED_AT))
        return list(islice(filter(None, cells), HEADER_WITHIN))

    def columns(
        self, name: Sequence[int], club: Sequence[int], faction: Sequence[int] = ()
    ) -> tuple[Column, ...]:
        """All of them, to show what was taken and what was not."""
        uses = dict.fromkeys(faction, Use.FACTION) | dict.fromkeys(club, Use.CLUB)
        uses |= dict.fromkeys(name, Use.NAME)
        return tuple(
            Column(
                place + 1,
                shortened(self.title(place)),
                uses.get(place, Use.NONE),
                tuple(shortened(row.words(place)) for row in self.rows[:_SAMPLES]),
            )
            for place in self.places()
        )


def chosen_place(grid: Grid, choice: str) -> int:
    """The column with this number, or else with this title."""
    titles = titles_of(grid.header) if grid.header else []
    titled = [n for n, title in enumerate(titles) if title and folded(title) == folded(choice)]
    if is_number(choice) and int(choice) - 1 in grid.places():
        return int(choice) - 1
    if len(titled) > 1:
        raise _several(grid, titled)
    if not titled:
        raise reasons.NO_SUCH_COLUMN(choice=shortened(choice), columns=_named(grid, grid.places()))
    return titled[0]


def is_number(choice: str) -> bool:
    """Whether a column is chosen by its number."""
    return bool(re.fullmatch(r"[0-9]{1,4}", choice))


def name_places(grid: Grid) -> list[int]:
    """The columns that make the name, or a refusal that asks for them."""
    known = known_columns(grid.header) if grid.header else {}
    parts = {place: holds for place, holds in known.items() if holds is not Holds.CLUB}
    if grid.header is None or not parts:
        return _bare_list(grid)
    # A form's export may have a column for the name that nobody filled in.
    parts = {place: holds for place, holds in parts.items() if grid.values(place)} or parts
    for kinds in ((Holds.FULL_NAME, Holds.NAME), (Holds.SURNAME,), (Holds.PATRONYMIC,)):
        if len(alike := [place for place, holds in parts.items() if holds in kinds]) > 1:
            raise _several(grid, alike)
    whole = [place for place, holds in parts.items() if holds is Holds.FULL_NAME]
    widths = grid.header.widths
    taken = [n for place in whole or parts for n in range(place, place + widths.get(place, 1))]
    doubtful = [
        place
        for place in grid.places()
        if known.get(place) is not Holds.CLUB
        and looks_like_a_name(grid.title(place))
        and _adds_words(grid, place, taken)
    ]
    if doubtful:
        raise reasons.WHICH_NAME(taken=_named(grid, taken), others=_named(grid, doubtful))
    if {*parts.values()} in ({Holds.PATRONYMIC}, {Holds.SURNAME}):
        beside = {taken[0] - 1, taken[0] + 1} & {*grid.places()}
        if others := [n for n in sorted(beside) if n not in known and _holds_words(grid, n)]:
            raise reasons.WHICH_NAME(taken=_named(grid, taken), others=_named(grid, others))
    return taken


def club_places(grid: Grid, name: Sequence[int]) -> list[int]:
    """The club's column if there is one, or a refusal that asks for it."""
    known = known_columns(grid.header) if grid.header else {}
    plain = [place for place, holds in known.items() if holds is Holds.CLUB]
    if len(plain) > 1:
        raise _several(grid, plain)
    if plain and grid.values(plain[0]):
        return plain
    others = [place for place in grid.places() if place not in name and _holds_words(grid, place)]
    clubs = [place for place in others if looks_like_a_club(grid.title(place))]
    teams = [place for place in others if looks_like_a_team(grid.title(place))]
    if len(clubs) > 1 or (teams and not clubs):
        raise reasons.WHICH_CLUB(others=_named(grid, clubs or teams))
    return clubs or plain


def faction_places(grid: Grid, taken: Sequence[int]) -> list[int]:
    """The faction's column, if just one plainly is. A list is as good without it."""
    others = (place for place in grid.places() if place not in taken and _holds_words(grid, place))
    found = [place for place in others if looks_like_a_faction(grid.title(place))]
    return found if len(found) == 1 else []


def _bare_list(grid: Grid) -> list[int]:
    """One column with no header is a pasted list of names."""
    places = grid.places()
    values = grid.values(places[0]) if len(places) == 1 and grid.header is None else []
    if values and all(_BARE_NAME.fullmatch(without_bullet(value)) for value in values):
        return places
    if len(places) > 1 or grid.header:
        raise reasons.WHICH_COLUMN(columns=_named(grid, places))
    raise reasons.NO_HEADER(names=("name", "player", "имя", "ФИО", "игрок"))


def without_bullet(line: str) -> str:
    """A line of a pasted list, without its number or its dash."""
    return re.sub(r"^(\d{1,4}[.)]\s*|[-–—•*]\s+)", "", line)


def _adds_words(grid: Grid, place: int, taken: Sequence[int]) -> bool:
    """Whether the column has a word that is not in its row's name already."""

    def words(row: Row, places: Sequence[int]) -> set[str]:
        return {word for n in places for word in re.findall(r"\w+", folded(row.words(n)))}

    return any(words(row, [place]) - words(row, taken) for row in grid.rows[:HEADER_WITHIN])


def _holds_words(grid: Grid, place: int) -> bool:
    """“Are you in a club?” and “Club fee” hold no club."""
    return not all(_YES_OR_NO.fullmatch(value.casefold()) for value in grid.values(place))


def _several(grid: Grid, places: Sequence[int]) -> Refusal:
    row = grid.header.number if grid.header else 1
    return reasons.SEVERAL_COLUMNS(row=row, titles=_named(grid, places))


def _named(grid: Grid, places: Sequence[int]) -> list[Text | str]:
    """Each by its number, and by its title or else its first cell."""
    named: list[Text | str] = []
    for place in places[:_LISTED]:
        words = grid.title(place) or next(iter(grid.values(place)), "")
        named.append(reasons.COLUMN.fill(number=place + 1, words=shortened(words)))
    return named + ["…"] * (len(places) > _LISTED)

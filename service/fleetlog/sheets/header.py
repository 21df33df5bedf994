"""Which row of a player list has the columns' titles."""

from collections.abc import Iterable, Sequence
from itertools import islice

from fleetlog.sheets.grid import MOST_COLUMNS, Row
from fleetlog.sheets.titles import (
    Holds,
    could_be_an_answer,
    is_usual_title,
    known_columns,
    looks_like_a_name,
)
from fleetlog.tournament import folded

HEADER_WITHIN = 50


def find_header(rows: Iterable[Row]) -> Row | None:
    """The first of the rows that know most columns, so that a title like “Players” loses."""
    named, widest = [], 0
    for row in islice(rows, HEADER_WITHIN):
        known = known_columns(row)
        is_answer = (
            widest >= row.width > 1
            and all(could_be_an_answer(row.words(place)) for place in known)
            and not is_usual_title(row.words(0))
        )
        if set(known.values()) - {Holds.CLUB} and not is_answer:
            named.append((len(known), row.width > 1, -row.number, row))
        widest = max(widest, row.width)
    return max(named, key=lambda ranked: ranked[:-1])[-1] if named else None


def header_with(rows: Iterable[Row], titles: Sequence[str]) -> Row | None:
    """The first row that has all these titles."""
    wanted = set(map(folded, titles))
    tops = islice(rows, HEADER_WITHIN)
    return next((row for row in tops if wanted <= set(map(folded, titles_of(row)))), None)


def guess_header(rows: Sequence[Row]) -> Row | None:
    """With no known title for the names, the first wide row, if it is unlike those below it."""
    tops = rows[:HEADER_WITHIN]
    widest = max((row.width for row in tops), default=0)
    first = next((row for row in tops if row.width >= min(widest, 2)), None)
    if first is None:
        return None
    titles = titles_of(first)
    if known_columns(first) or any(is_usual_title(t) or looks_like_a_name(t) for t in titles):
        return first
    below = [row for row in tops if row.number > first.number]
    unlike = (
        title and not _has_digit(title) and all(_has_digit(row.words(place)) for row in below)
        for place, title in enumerate(titles)
    )
    # People sign up with two names or more, and a title is often one word.
    one_word_each = all(" " not in title for title in titles) and any(
        all(" " in row.words(place) for row in below) for place in range(len(titles))
    )
    return first if below and (any(unlike) or one_word_each) else None


def titles_of(row: Row) -> list[str]:
    """Its cells' words."""
    return [row.words(place) for place in range(min(len(row.cells), MOST_COLUMNS))]


def _has_digit(words: str) -> bool:
    return any(map(str.isdigit, words))

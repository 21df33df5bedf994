"""CSV and TSV, as rows."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from statistics import median_low

from attrs import evolve

from fleetlog.sheets import reasons
from fleetlog.sheets.grid import MOST_CELLS, MOST_ROWS, Row
from fleetlog.sheets.header import HEADER_WITHIN
from fleetlog.sheets.titles import known_columns

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'\s*"?sep=([^\w\r\n"])"?[\t;, ]*[\r\n]', re.IGNORECASE)


def read_rows(text: str, header_of: Callable[[Sequence[Row]], Row | None]) -> list[Row]:
    """Splits by the separator of a `sep=` line, or else by the one that makes the best header."""
    declared = _SEP_LINE.match(text)
    separators = declared[1] if declared else _SEPARATORS
    if sum(map(text.count, separators)) > MOST_CELLS:
        raise reasons.TOO_BIG(most=reasons.CELLS.fill(n=MOST_CELLS))
    first = len(declared[0].splitlines()) + 1 if declared else 1
    tops = {mark: list(islice(_rows(text, mark, first), HEADER_WITHIN)) for mark in separators}
    headers = {mark: header_of(rows) for mark, rows in tops.items()}

    def rank(mark: str) -> tuple[int, int]:
        if (header := headers[mark]) and (known := known_columns(header)):
            return len(known), len(header.cells)
        return 0, median_low([len(row.cells) for row in tops[mark]] or [0])

    # A single column ties, and the tab wins, so that “Smith, John” stays whole.
    best = max(separators, key=rank)
    header, rows = headers[best], list(_rows(text, best, first))
    top, width = (header.number, len(header.cells)) if header else (0, 0)
    width = width or rank(best)[1]
    # Some programs quote nothing in TSV, so a cell there may well start with a quotation mark.
    if best == "\t" and width > 1 and any(row.fault for row in rows if row.number > top):
        rows = list(_rows(text, best, first, quoted=False))
    if header is None:
        return rows
    return [
        evolve(row, fault=reasons.SPARE_CELLS) if any(row.cells[width:]) else row for row in rows
    ]


def _rows(text: str, separator: str, first: int, *, quoted: bool = True) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(
        lines,
        delimiter=separator,
        quotechar='"' if quoted else None,
        skipinitialspace=True,
        strict=True,
    )
    for number in count(1):
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = None
        if number > MOST_ROWS:
            raise reasons.TOO_BIG(most=reasons.ROWS.fill(n=MOST_ROWS))
        if number < first:
            continue
        if cells is None:
            yield Row(number, (), reasons.BAD_QUOTES)
        elif any(cells):
            yield Row(number, cells)

"""CSV and TSV, as rows."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count

from attrs import evolve

from fleetlog.sheets import reasons
from fleetlog.sheets.grid import MOST_CELLS, MOST_ROWS, Row, find_header

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'\s*"?sep=([^\w\r\n"])"?[\t;, ]*[\r\n]', re.IGNORECASE)


def read_rows(text: str) -> list[Row]:
    """Splits by the separator of a `sep=` line, or else by the one that makes the best header."""
    declared = _SEP_LINE.match(text)
    separators = declared[1] if declared else _SEPARATORS
    if sum(map(text.count, separators)) > MOST_CELLS:
        raise reasons.TOO_BIG(most=reasons.CELLS.fill(n=MOST_CELLS))
    headers = {mark: header for mark in separators if (header := find_header(_rows(text, mark)))}
    if not headers:
        return []
    # A single column ties, and the tab wins, so that “Smith, John” stays whole.
    best = max(headers, key=lambda mark: (len(headers[mark].columns), len(headers[mark].row.cells)))
    top, width = headers[best].row.number, len(headers[best].row.cells)
    rows = list(_rows(text, best))
    # Some programs quote nothing in TSV, so a cell there may well start with a quotation mark.
    if best == "\t" and width > 1 and any(row.fault for row in rows if row.number > top):
        rows = list(_rows(text, best, quoted=False))
    return [
        evolve(row, fault=reasons.SPARE_CELLS) if any(row.cells[width:]) else row for row in rows
    ]


def _rows(text: str, separator: str, *, quoted: bool = True) -> Iterator[Row]:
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
        if cells is None:
            yield Row(number, (), reasons.BAD_QUOTES)
        elif any(cells):
            yield Row(number, cells)

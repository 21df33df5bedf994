"""A sheet's merged cells and hidden rows."""

import io
from bisect import bisect_right
from collections.abc import Sequence

from attrs import evolve

from fleetlog.sheets import reasons
from fleetlog.sheets.grid import MOST_COLUMNS, MOST_ROWS, Row


def with_layout(rows: Sequence[Row], xml: bytes) -> list[Row]:
    """The rows as they are seen: a cell that is merged downwards has its words in each of them."""
    hidden, merges = _read(xml)
    laid = {row.number: evolve(row, hidden=row.number in hidden) for row in rows}
    numbers, filled = sorted(laid), 0
    for left, top, right, bottom in merges:
        place, first = left - 1, laid.get(top)
        if first is None or place >= len(first.cells):
            continue
        below = numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]
        if (filled := filled + 1 + len(below)) > MOST_ROWS:
            raise reasons.TOO_BIG(most=reasons.MERGED.fill(n=MOST_ROWS))
        laid[top] = evolve(first, widths={**first.widths, place: min(right, MOST_COLUMNS) - place})
        for row in (laid[number] for number in below):
            cells = [*row.cells, *[""] * (left - len(row.cells))]
            cells[place] = first.cells[place]
            laid[row.number] = evolve(row, cells=cells, continued=row.continued | {place})
    return list(laid.values())


def _read(xml: bytes) -> tuple[set[int], list[tuple[int, int, int, int]]]:
    from defusedxml.ElementTree import iterparse
    from openpyxl.utils.cell import range_boundaries

    hidden, merges, number = set(), [], 0
    for _, element in iterparse(io.BytesIO(xml)):
        match element.tag.rpartition("}")[2]:
            case "row":
                number = int(element.get("r", number + 1))
                if element.get("hidden") in ("1", "true"):
                    hidden.add(number)
                element.clear()
            case "mergeCell":
                left, top, right, bottom = range_boundaries(element.get("ref", ""))
                if left and top and right and bottom:
                    merges.append((left, top, right, bottom))
    return hidden, merges

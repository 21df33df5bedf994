"""An xlsx workbook's visible sheets, as rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from fleetlog.engine import Limits, Refusal
from fleetlog.sheets import reasons
from fleetlog.sheets.grid import FILE_SIZE, MOST_COLUMNS, MOST_ROWS, Row

_MOST_SHEETS = 64
_MOST_TAGS = 500_000
"""The time and memory of parsing follow the number of tags, more than the bytes."""


def read_sheets(data: bytes, limits: Limits) -> dict[str, list[Row]]:
    """Each visible sheet's rows, by its title."""
    try:
        _check_parts(data, limits)
        # The library warns of features that it drops, and nothing is being saved.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data)
    except Refusal:
        raise
    except Exception:
        # A damaged workbook raises whatever zipfile, the XML parser or openpyxl runs into.
        raise reasons.NOT_A_WORKBOOK() from None


def _check_parts(data: bytes, limits: Limits) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, tags = archive.infolist(), 0
        limits.check(FILE_SIZE, sum(part.file_size for part in parts))
        for part in parts:
            # Only these methods are unpacked in bounded steps, and no workbook uses another.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise reasons.NOT_A_WORKBOOK()
            with archive.open(part) as packed:
                content = packed.read(part.file_size + 1).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise reasons.NOT_A_WORKBOOK()
            tags += content.count(b"<")
    if tags > _MOST_TAGS:
        raise reasons.TOO_BIG(most=reasons.ELEMENTS.fill(n=_MOST_TAGS))


def _sheets(data: bytes) -> dict[str, list[Row]]:
    # Only the second view tells a formula that was never calculated from an empty cell.
    with closing(_open(data, values=True)) as shown, closing(_open(data, values=False)) as typed:
        if len(shown.worksheets) > _MOST_SHEETS:
            raise reasons.TOO_BIG(most=reasons.SHEETS.fill(n=_MOST_SHEETS))
        sheets: dict[str, list[Row]] = {}
        room = MOST_ROWS
        for values, formulas in zip(shown.worksheets, typed.worksheets, strict=True):
            if values.sheet_state != "visible":
                continue
            rows = sheets[values.title] = []
            for number, views in enumerate(zip(_cells(values), _cells(formulas), strict=True), 1):
                if (room := room - 1) < 0:
                    raise reasons.TOO_BIG(most=reasons.ROWS.fill(n=MOST_ROWS))
                if any(cell.value is not None for cell in views[1]):
                    rows.append(Row(number, list(map(_words, *views))))
        return sheets


def _open(data: bytes, *, values: bool) -> Any:
    from openpyxl import load_workbook

    return load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _cells(sheet: Any) -> Iterator[Any]:
    # A sheet's stated size is often wrong, in either direction.
    sheet.reset_dimensions()
    return (row[:MOST_COLUMNS] for row in sheet.iter_rows())


def _words(shown: Any, typed: Any) -> str | None:
    from openpyxl.utils.escape import unescape

    match shown.value:
        case None:
            return None if typed.data_type == "f" and shown.data_type == "n" else ""
        case str(words) if shown.data_type != "e":
            return unescape(words)
        case float(number) if number.is_integer():
            return str(int(number))
        case int() | float():
            return str(shown.value)
        case _:
            return None

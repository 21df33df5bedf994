"""An xlsx workbook's visible sheets, as rows."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from fleetlog.engine import Limits, Refusal
from fleetlog.files.disk import FILE_BYTES
from fleetlog.sheets import reasons
from fleetlog.sheets.grid import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Row
from fleetlog.sheets.layout import with_layout

_SHEET_TAG = re.compile(rb"[<:]sheet\s")
_MOST_SHEETS = 64
_MOST_TAGS = 500_000
"""The time and memory of parsing follow the number of tags, more than the bytes."""


def read_sheets(data: bytes, limits: Limits) -> dict[str, list[Row]]:
    """Each visible sheet's rows, by its title."""
    try:
        _check_parts(data, limits)
        # The library warns of features that it drops, and nothing is being saved.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data, limits)
    except Refusal:
        raise
    except Exception:
        # A damaged workbook raises whatever zipfile, the XML parser or openpyxl runs into.
        raise reasons.NOT_A_WORKBOOK() from None


def _check_parts(data: bytes, limits: Limits) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, tags, sheets = archive.infolist(), 0, 0
        limits.check(FILE_BYTES, sum(part.file_size for part in parts))
        for part in parts:
            # Only these methods are unpacked in bounded steps, and no workbook uses another.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise reasons.NOT_A_WORKBOOK()
            with archive.open(part) as packed:
                content = packed.read(part.file_size + 1).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise reasons.NOT_A_WORKBOOK()
            tags += content.count(b"<")
            sheets += sum(1 for _ in _SHEET_TAG.finditer(content))
    if sheets > _MOST_SHEETS:
        raise reasons.TOO_BIG(most=reasons.SHEETS.fill(n=_MOST_SHEETS))
    if tags > _MOST_TAGS:
        raise reasons.TOO_BIG(most=reasons.ELEMENTS.fill(n=_MOST_TAGS))


def _sheets(data: bytes, limits: Limits) -> dict[str, list[Row]]:
    sheets: dict[str, list[Row]] = {}
    rows = cells = letters = 0
    # Only the second view tells a formula that was never calculated from an empty cell.
    with closing(_open(data, values=True)) as shown, closing(_open(data, values=False)) as typed:
        for title, number, values, formulas in _visible_rows(shown, typed):
            rows, cells = rows + 1, cells + len(values)
            if rows > MOST_ROWS:
                raise reasons.TOO_BIG(most=reasons.ROWS.fill(n=MOST_ROWS))
            if cells > MOST_CELLS:
                raise reasons.TOO_BIG(most=reasons.CELLS.fill(n=MOST_CELLS))
            # A text is stored once, however many cells show it.
            letters += sum(len(cell.value) for cell in values if isinstance(cell.value, str))
            limits.check(FILE_BYTES, letters)
            if any(cell.value is not None for cell in formulas[:MOST_COLUMNS]):
                words = list(map(_words, values[:MOST_COLUMNS], formulas))
                sheets.setdefault(title, []).append(Row(number, words))
        return {title: with_layout(rows, _source(shown[title])) for title, rows in sheets.items()}


def _source(sheet: Any) -> bytes:
    """A streamed sheet tells nothing of merged cells or hidden rows, so its XML is read too."""
    with sheet._get_source() as source:
        xml: bytes = source.read()
    return xml


def _open(data: bytes, *, values: bool) -> Any:
    from openpyxl import load_workbook

    return load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _visible_rows(shown: Any, typed: Any) -> Iterator[tuple[str, int, Any, Any]]:
    for values, formulas in zip(shown.worksheets, typed.worksheets, strict=True):
        if values.sheet_state == "visible":
            # A sheet's stated size is often wrong, in either direction.
            values.reset_dimensions()
            formulas.reset_dimensions()
            for number, row in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
                yield values.title, number, *row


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

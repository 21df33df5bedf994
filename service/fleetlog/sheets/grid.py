"""Rows of cells, whatever file they came from."""

import re
import unicodedata
from collections.abc import Mapping, Sequence, Set

from attrs import frozen

from fleetlog.engine import Text

MOST_ROWS = 65_536
MOST_CELLS = 2**21
MOST_COLUMNS = 256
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
    hidden: bool = False
    widths: Mapping[int, int] = {}
    """How many columns each merged cell covers, by its place."""
    continued: Set[int] = frozenset()
    """The places of cells that are merged with the ones above, whose words they repeat."""

    def words(self, place: int) -> str:
        """A cell's words, or nothing."""
        return tidy(self.cells[place] or "") if place < len(self.cells) else ""

    @property
    def width(self) -> int:
        """How many cells have words."""
        return sum(bool(cell and cell.strip()) for cell in self.cells[:MOST_COLUMNS])


def tidy(cell: str) -> str:
    """A cell's words, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).split())

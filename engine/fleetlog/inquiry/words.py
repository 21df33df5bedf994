"""Sentences that the terminal and the report share."""

from collections.abc import Iterator

from fleetlog.engine import Text
from fleetlog.inquiry.log import LogEntry

__all__ = ["MARKS", "tell_annotations"]

MARKS = Text(
    "S: stated in the rules. R: our reading of them. H: a house rule.",
    "S — сказано в правилах. R — наше толкование. H — домашнее правило.",
)
_DISPUTED = Text("Disputed in entry {seq}.", "Оспорено в записи {seq}.")
_RULED = Text("Ruled on in entry {seq}.", "Решение судьи — в записи {seq}.")
_RULING_UNDONE = Text(
    "The ruling in entry {seq} was undone.", "Решение судьи из записи {seq} отменено."
)
_AMENDED = Text("Mended in entry {seq}.", "Исправлено в записи {seq}.")


def tell_annotations(found: LogEntry) -> Iterator[Text]:
    """What later entries did about this one."""
    if found.undone is not None:
        yield found.undone.text
    yield from (_DISPUTED.fill(seq=seq) for seq in found.disputed_in)
    yield from (_RULING_UNDONE.fill(seq=seq) for seq in found.undone_rulings)
    yield from (_RULED.fill(seq=seq) for seq in found.ruled_in)
    yield from (_AMENDED.fill(seq=seq) for seq in found.amended_in)

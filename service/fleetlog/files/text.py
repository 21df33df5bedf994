"""Text as editors and spreadsheets save it. This is the one place that finds an encoding."""

import codecs
from collections.abc import Sequence

from fleetlog.engine.base import invalid

__all__ = ["MARKED", "UNICODE", "decode_text", "first_line_outside_utf8", "guess_text"]

MARKED = ("ascii", "utf_8", "utf_16", "utf_32")
"""UTF-8, and what a byte order mark names. These cannot be taken for each other."""
UNICODE = (*MARKED, "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")

_NOT_UNICODE = invalid(
    "Line {line}: the text is not UTF-8. Save the file as UTF-8.",
    "Строка {line}: текст не в кодировке UTF-8. Сохраните файл в UTF-8.",
    id="file.not_unicode",
)


def guess_text(data: bytes, encodings: Sequence[str]) -> tuple[str, str] | None:
    """The text in the likeliest of these encodings, and its name, or None if none fits."""
    # Imported here, so that commands which read no file start sooner.
    from charset_normalizer import from_bytes

    # The default threshold suits prose, and rejects sound files that are mostly ids and commas.
    found = from_bytes(data, cp_isolation=list(encodings), threshold=1.0).best()
    if found is None:
        return None
    return str(found), codecs.lookup(found.encoding).name.replace("ascii", "utf-8")


def decode_text(data: bytes, encodings: Sequence[str] = UNICODE) -> str:
    """UTF-8, UTF-16 or UTF-32, with any line ends.

    An older code page is refused, not guessed: a wrong guess would put garbled ids in a log.
    """
    found = guess_text(data, encodings)
    if found is None:
        raise _NOT_UNICODE(line=first_line_outside_utf8(data))
    text, _ = found
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def first_line_outside_utf8(data: bytes) -> int:
    """Where a refusal should send the user."""
    sound, _, _ = data.decode(errors="replace").partition("\ufffd")
    return sound.count("\n") + 1

"""A player list's text."""

from fleetlog.engine.base import shortened
from fleetlog.files.text import UNICODE, first_line_outside_utf8, guess_text
from fleetlog.sheets import reasons

# Excel's CSV on a Russian and a Western Windows, and its "MS-DOS" CSV in Russian.
_ENCODINGS = (*UNICODE, "cp1251", "cp1252", "cp866")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that was used: the one given, or else the one found."""
    if encoding is not None:
        text = _decode_as(data, encoding)
    elif found := guess_text(data, _ENCODINGS):
        text, encoding = found
    else:
        raise reasons.WRONG_ENCODING(row=first_line_outside_utf8(data), encoding="utf-8")
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise reasons.NOT_TEXT(row=text.count("\n", 0, text.index("\0")) + 1)
    return text, encoding


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        row = data.count(b"\n", 0, fault.start) + 1
        raise reasons.WRONG_ENCODING(row=row, encoding=encoding) from None
    except (LookupError, ValueError):
        raise reasons.NO_SUCH_ENCODING(encoding=shortened(encoding)) from None

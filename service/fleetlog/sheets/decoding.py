"""Finds a text file's encoding."""

import re

from fleetlog.engine.malformed import shortened
from fleetlog.files.text import marked_encoding
from fleetlog.sheets import reasons

_SAMPLE = 65_536
_HIGH_BESIDE_HIGH = re.compile(rb"[\xc0-\xff](?=[\xc0-\xff])")
_HIGH_BESIDE_ASCII = re.compile(rb"[\x8a\x8e\x9a\x9e\xc0-\xff](?=[A-Za-z])|[A-Za-z](?=[\xc0-\xff])")
_CYRILLIC_IN_UTF8 = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){3}")


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that was used: the one given, or else the one found."""
    encoding = _detect(data) if encoding is None else encoding
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as fault:
        row = data.count(b"\n", 0, fault.start) + 1
        raise reasons.WRONG_ENCODING(row=row, encoding=encoding) from None
    except (LookupError, ValueError):
        raise reasons.NO_SUCH_ENCODING(encoding=shortened(encoding)) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise reasons.NOT_TEXT(row=text.count("\n", 0, text.index("\0")) + 1)
    return text, encoding


def _detect(data: bytes) -> str:
    if marked := marked_encoding(data):
        return marked
    sample = data[:_SAMPLE]
    if len(data) % 2 == 0 and sample.rstrip(b"\0").count(0) > 1:
        return "utf-16-be" if sample[::2].count(0) > sample[1::2].count(0) else "utf-16-le"
    # A file that is only partly UTF-8 is refused at its bad row, rather than read as nonsense.
    if _is_utf8(data) or _CYRILLIC_IN_UTF8.search(sample):
        return "utf-8"
    # Russian words are high bytes throughout, whereas accents stand among ASCII letters.
    cyrillic, accented = _HIGH_BESIDE_HIGH.findall(sample), _HIGH_BESIDE_ASCII.findall(sample)
    return "cp1251" if len(cyrillic) > len(accented) else "cp1252"


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True

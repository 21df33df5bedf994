"""Text as editors save it."""

import codecs

from fleetlog.engine import Code, Reason

__all__ = ["decode_text", "marked_encoding"]

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)

_UNDECODABLE = Reason(
    "Line {line}: the text is not {encoding}. Save the file as UTF-8.",
    "Строка {line}: текст не в кодировке {encoding}. Сохраните файл в UTF-8.",
    code=Code.INVALID,
)


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with any line ends.

    An older code page is refused, not guessed: a wrong guess would put garbled ids in a log.
    """
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as fault:
        line = 1 + data[: fault.start].decode(encoding, errors="ignore").count("\n")
        raise _UNDECODABLE(line=line, encoding=encoding.upper()) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark names, if the data starts with one."""
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _encoding_of(data: bytes) -> str:
    if marked := marked_encoding(data):
        return marked
    # With no mark, the first character, which is ASCII in JSON and TOML, shows the byte order.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"

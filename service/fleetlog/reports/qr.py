"""QR codes, for pages to draw and for paper."""

from typing import TYPE_CHECKING

from fleetlog.engine.base import invalid, malformed

if TYPE_CHECKING:
    from segno import QRCode

__all__ = ["qr_rows", "qr_svg"]

_MOST_BYTES = 512
_TOO_LONG = invalid(
    "A QR code holds at most {most:byte|bytes} here.",
    "Здесь QR-код вмещает не больше {most:байта|байт|байт}.",
    id="qr.too_long",
)


def qr_rows(text: str) -> list[str]:
    """The modules from the top down, "1" for dark, with no margin.

    >>> qr_rows("http://localhost:8080")[0][:8]
    '11111110'
    """
    return ["".join(map(str, row)) for row in _encoded(text).matrix]


def qr_svg(text: str) -> str:
    """An `<svg>` element with its margin, which takes the size that the page gives it."""
    return _encoded(text).svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)


def _encoded(text: str) -> "QRCode":
    import segno

    if not text:
        raise malformed.BLANK()
    if len(text.encode()) > _MOST_BYTES:
        raise _TOO_LONG(most=_MOST_BYTES)
    return segno.make_qr(text, error="m", encoding="utf-8")

"""A force's file as a plain tree, whether it is a zip, XML, JSON or TOML."""

import io
import re
import zipfile
import zlib
from typing import TYPE_CHECKING, Any

from fleetlog.engine import Limits, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import NESTING, parse_document
from fleetlog.files.army_lists import reasons
from fleetlog.files.text import decode_text

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MOST_MEGABYTES = 8
_MOST_BYTES = _MOST_MEGABYTES * 2**20
_MOST_ELEMENTS = 60_000
"""The time and memory of parsing follow the number of tags and brackets, more than the bytes."""
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
_ROOTS = ("roster", "catalogue", "gameSystem")
_WEB_PAGE = re.compile(r"<(!doctype\s+)?html", re.IGNORECASE)


def parse_file(data: bytes, limits: Limits) -> Any:
    """The content decides the format, since a .rosz is sometimes not zipped at all."""
    _check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        data = _unzipped(data)
    try:
        text = decode_text(data)
    except Refusal:
        # Advice on encodings would mislead someone who picked a picture or a PDF.
        if b"\0" in data:
            raise reasons.NOT_A_LIST() from None
        raise
    if "\0" in text:
        raise reasons.NOT_A_LIST()
    return parse_text(text, limits)


def parse_text(text: str, limits: Limits) -> Any:
    """XML comes out in the shape of New Recruit's JSON."""
    text = text.removeprefix("\ufeff")
    if sum(map(text.count, "<{[")) > _MOST_ELEMENTS:
        raise reasons.TOO_BIG(most=reasons.ELEMENTS.fill(n=_MOST_ELEMENTS))
    if not text.lstrip().startswith("<"):
        return parse_document(text, limits)
    root = _parse_xml(text)
    tree = {_local_name(root): _as_table(root, 1, limits[NESTING])}
    if not is_army_list(tree):
        raise reasons.NOT_A_LIST()
    return tree


def is_army_list(tree: object) -> bool:
    """Whether a parsed file comes from a list builder."""
    return isinstance(tree, dict) and not tree.keys().isdisjoint(_ROOTS)


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise reasons.TOO_BIG(most=reasons.MEGABYTES.fill(n=_MOST_MEGABYTES))


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _only_list(archive.infolist())
            _check_size(member.file_size)
            # Only these methods are unpacked in bounded steps, and no list builder uses another.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise reasons.DAMAGED_ZIP()
            with archive.open(member) as packed:
                return packed.read(member.file_size + 1)
    except _ZIP_FAULTS:
        raise reasons.DAMAGED_ZIP() from None


def _only_list(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    """A Mac adds files of its own to a zip, and a lone file may have any name."""
    files = [m for m in members if not (m.filename.endswith("/") or "__MACOSX/" in m.filename)]
    lists = files if len(files) == 1 else [m for m in files if m.filename.lower().endswith(".ros")]
    if len(lists) != 1:
        raise reasons.NOT_ONE_LIST(n=len(lists))
    return lists[0]


def _parse_xml(text: str) -> "Element":
    # Imported here, so that commands which read no XML start sooner.
    from defusedxml import DefusedXmlException, ElementTree

    body = text.lstrip()
    if _WEB_PAGE.match(body):
        raise reasons.NOT_A_LIST()
    try:
        return ElementTree.fromstring(body, forbid_dtd=True)
    except DefusedXmlException:
        raise reasons.DOCTYPE() from None
    except UnicodeEncodeError:
        raise reasons.NOT_A_LIST() from None
    except ElementTree.ParseError as fault:
        line, column = fault.position
        line += text.count("\n", 0, len(text) - len(body))
        cause = str(fault).partition(":")[0]
        raise reasons.NOT_XML(line=line, column=column + 1, cause=cause) from None


def _as_table(element: "Element", depth: int, deepest: int) -> Json:
    """Attributes become keys, and each child, such as `selections`, becomes a list."""
    if depth > deepest:
        raise reasons.TOO_BIG(most=reasons.LEVELS.fill(n=deepest))
    lists = {
        _local_name(child): [_as_table(item, depth + 2, deepest) for item in child]
        for child in element
    }
    return {"$text": element.text, **lists, **element.attrib}


def _local_name(element: "Element") -> str:
    return element.tag.rpartition("}")[2]

"""JSON and TOML, read strictly: a fault is named with its line."""

import json
import re
import unicodedata
from typing import Any

from fleetlog.engine.base.malformed import PAST_64_BITS, shortened
from fleetlog.engine.base.refusal import Refusal, invalid
from fleetlog.engine.base.text import Text
from fleetlog.engine.base.values import Limit, Limits

__all__ = ["NESTING", "REQUEST_BYTES", "parse_document", "parse_json", "to_json"]

REQUEST_BYTES = Limit("request_bytes", 2 * 2**20)
NESTING = Limit("nesting", 32, ceiling=100)

_NOT_JSON = invalid(
    "Line {line}, column {column}: not valid JSON: {cause}.",
    "Строка {line}, столбец {column}: ошибка в JSON: {cause}.",
    id="input.not_json",
)
_NOT_TOML = invalid(
    "Line {line}: not valid TOML: {cause}: {text}",
    "Строка {line}: ошибка в TOML: {cause}: {text}",
    id="input.not_toml",
)
_JSON_COMMENT = invalid(
    "Line {line}: JSON cannot have comments. Remove the comment, or write the file as TOML.",
    "Строка {line}: в JSON не бывает комментариев. Удалите комментарий или запишите файл в TOML.",
    id="input.json_comment",
)
_LOOKALIKE = invalid(
    "Line {line}, column {column}: there is {what} (U+{code:04X}) here. {remedy}",
    "Строка {line}, столбец {column}: здесь стоит {what} (U+{code:04X}). {remedy}",
    id="input.lookalike_character",
)
_REMOVE = Text("Remove it, or type a plain space.", "Удалите его или наберите обычный пробел.")
# What word processors and chats put in, by its category in Unicode.
_QUOTE = (
    Text("a typographic quotation mark", "типографская кавычка"),
    Text('Type a plain " instead.', 'Наберите обычную кавычку ".'),
)
_LOOKALIKES = {
    "Zs": (Text("a no-break space or the like", "неразрывный или другой особый пробел"), _REMOVE),
    "Cf": (Text("an invisible character", "невидимый символ"), _REMOVE),
    "Pd": (Text("a dash", "тире"), Text("Type a plain - instead.", "Наберите обычный дефис.")),
    "Pi": _QUOTE,
    "Pf": _QUOTE,
}
_REPEATED_KEY = invalid(
    "Line {line}: the key “{key}” is repeated.",
    "Строка {line}: ключ «{key}» повторяется.",
    id="input.repeated_key",
)
_TOO_DEEP = invalid(
    "Line {line}: nested more than {most} levels deep (nesting).",
    "Строка {line}: вложенность глубже {most} уровней (nesting).",
    id="input.too_deep",
)

# An open string runs to the end, so that no quote is ever scanned twice.
_JSON_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+"?)(\s*+:)?|[\[\]{}]', re.DOTALL)
_TOML_TOKEN = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"*+|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'*+|'[^'\n]*+'?|#[^\n]*+|[\[\]{}.,=\n]""",
    re.DOTALL,
)
_JSON_START = re.compile(r"\s*(\{|/[/*]|\[[\s\[]*+[{\]\d]|\[\s*\[\s*\[)")
_TOML_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
"""Compact JSON, as it goes on the wire."""


class _Repeated(Exception):
    pass


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        raise _Repeated
    return table


_decode_json = json.JSONDecoder(object_pairs_hook=_unique).decode


def parse_document(text: str, limits: Limits) -> Any:
    """JSON or TOML, told apart by how the text begins."""
    return parse_json(text, limits) if _JSON_START.match(text) else _parse_toml(text, limits)


def parse_json(text: str, limits: Limits) -> Any:
    """Refuses a repeated key, which most parsers would let the last one win."""
    if text.count("[") + text.count("{") > limits[NESTING]:
        _scan_json(text, limits[NESTING])
    try:
        return _decode_json(text)
    except _Repeated:
        _scan_json(text, limits[NESTING], keys=True)
        raise
    except json.JSONDecodeError as fault:
        raise _json_refusal(fault) from None
    except ValueError:
        raise PAST_64_BITS() from None


def _json_refusal(fault: json.JSONDecodeError) -> Refusal:
    rest, line, column = fault.doc[fault.pos : fault.pos + 2], fault.lineno, fault.colno
    if rest.startswith(("//", "/*", "#")):
        return _JSON_COMMENT(line=line)
    return _lookalike(rest, line, column) or _NOT_JSON(line=line, column=column, cause=fault.msg)


def _lookalike(rest: str, line: int, column: int) -> Refusal | None:
    """Names the character that a parser stopped at, if it only looks like the right one."""
    if rest[:1].isascii():
        return None
    category = "Pd" if rest[0] == "\N{MINUS SIGN}" else unicodedata.category(rest[0])
    if category not in _LOOKALIKES:
        return None
    what, remedy = _LOOKALIKES[category]
    return _LOOKALIKE(line=line, column=column, what=what, code=ord(rest[0]), remedy=remedy)


def _scan_json(text: str, deepest: int, *, keys: bool = False) -> None:
    open_tables: list[set[str]] = []
    for token in _JSON_TOKEN.finditer(text):
        if token[0] in "[{":
            open_tables.append(set())
            if len(open_tables) > deepest:
                raise _TOO_DEEP(line=_line(text, token.start()), most=deepest)
        elif token[0] in "]}":
            del open_tables[-1:]
        elif keys and token[2]:
            if (key := json.loads(token[1])) in open_tables[-1]:
                raise _REPEATED_KEY(line=_line(text, token.start()), key=shortened(key))
            open_tables[-1].add(key)


def _parse_toml(text: str, limits: Limits) -> Any:
    import tomllib

    _scan_toml(text, limits[NESTING])
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as fault:
        raise _toml_refusal(text, str(fault)) from None
    except ValueError:
        raise PAST_64_BITS() from None


def _scan_toml(text: str, deepest: int) -> None:
    """Brackets nest, and so do the dots of a key, on which the parser takes quadratic time."""
    depth = dots = 0
    for token in _TOML_TOKEN.finditer(text):
        mark = token[0]
        if mark == ".":
            dots += 1
        elif mark[0] not in "\"'":
            depth += (mark in "[{") - (mark in "]}")
            dots = 0
        if max(depth, dots) > deepest:
            raise _TOO_DEEP(line=_line(text, token.start()), most=deepest)


def _toml_refusal(text: str, message: str) -> Refusal:
    lines = text.rstrip("\n").split("\n")
    place = _TOML_PLACE.fullmatch(message)
    line = min(int(place[2]), len(lines)) if place and place[2] else len(lines)
    cause, source = (place[1] if place else message)[:200], lines[line - 1].strip()
    if cause == "Cannot overwrite a value" and "=" in source:
        return _REPEATED_KEY(line=line, key=shortened(source.partition("=")[0].strip()))
    column = int(place[3]) if place and place[3] else 1
    if lookalike := _lookalike(lines[line - 1][column - 1 :], line, column):
        return lookalike
    return _NOT_TOML(line=line, cause=cause, text=shortened(source))


def _line(text: str, offset: int) -> int:
    return 1 + text.count("\n", 0, offset)

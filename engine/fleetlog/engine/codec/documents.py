"""JSON and TOML, read strictly: a fault is named with its line."""

import json
import re
from typing import Any

from fleetlog.engine.base.malformed import PAST_64_BITS, shortened
from fleetlog.engine.base.refusal import Refusal, invalid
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
_TOML_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)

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
    is_json = re.match(r"\s*(\{|\[[\s\[]*+[{\]\d]|\[\s*\[\s*\[)", text)
    return parse_json(text, limits) if is_json else _parse_toml(text, limits)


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
        raise _NOT_JSON(line=fault.lineno, column=fault.colno, cause=fault.msg) from None
    except ValueError:
        raise PAST_64_BITS() from None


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
    return _NOT_TOML(line=line, cause=cause, text=shortened(source))


def _line(text: str, offset: int) -> int:
    return 1 + text.count("\n", 0, offset)

"""Receipts, tombstones and public keys, as people keep them: in hex, or in the API's base64."""

import base64
import json
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import groupby
from pathlib import Path

from attrs import astuple, frozen

from fleetlog.engine import Limits, Receipt, inside
from fleetlog.engine.base import Json, Seq, invalid
from fleetlog.engine.codec import parse_json, public_converter
from fleetlog.engine.record import Tombstone
from fleetlog.files.disk import read_bytes, saving
from fleetlog.files.text import decode_text

__all__ = [
    "parse_key",
    "parse_receipt",
    "parse_tombstone",
    "read_receipt",
    "save_receipt",
    "save_tombstone",
    "tombstone_json",
]

_from_base64 = partial(base64.b64decode, validate=True)
_API_NAMES = {"keyId": "key_id", "publicKey": "public_key", "deletedBy": "deleted_by"}
_EPOCH, _MILLISECOND = datetime.fromtimestamp(0, UTC), timedelta(milliseconds=1)

_NOT_HEX = invalid(
    "Expected {digits} hexadecimal digits, or the same bytes in base64.",
    "Ожидаются шестнадцатеричные цифры ({digits}) или те же байты в base64.",
    id="receipt.not_hex",
)
_OTHER_KEY = invalid(
    "This is not the fingerprint of public_key.",
    "Это не отпечаток ключа public_key.",
    id="receipt.other_key",
)
_A_TOMBSTONE = invalid(
    "This is a tombstone, not a receipt. Check it in the place of the export.",
    "Это справка об удалении, а не квитанция. Проверьте её вместо экспорта.",
    id="receipt.a_tombstone",
)
_NOT_A_TOMBSTONE = invalid(
    "This is not a tombstone.", "Это не справка об удалении.", id="receipt.not_a_tombstone"
)
_NOT_A_TIME = invalid(
    "Expected a time such as 2025-03-01T18:30:00.000Z.",
    "Ожидается время вида 2025-03-01T18:30:00.000Z.",
    id="receipt.not_a_time",
)


@frozen
class _Written:
    game: str
    seq: Seq
    hash: str
    key_id: str
    public_key: str
    signature: str


@frozen
class _WrittenTombstone(_Written):
    deleted: str
    deleted_by: str


def save_receipt(receipt: Receipt, path: Path) -> None:
    """Writes a receipt file."""
    _save(_in_hex(receipt), path)


def save_tombstone(tombstone: Tombstone, path: Path) -> None:
    """Writes a tombstone file."""
    _save({"tombstone": tombstone_json(tombstone)}, path)


def tombstone_json(tombstone: Tombstone) -> Json:
    """A tombstone's fields, as its file has them."""
    time = (_EPOCH + tombstone.deleted * _MILLISECOND).isoformat(timespec="milliseconds")
    deletion = {"deleted": time.replace("+00:00", "Z"), "deleted_by": tombstone.deleted_by}
    return _in_hex(tombstone) | deletion


def _in_hex(receipt: Receipt | Tombstone) -> Json:
    return {
        "game": receipt.game,
        "seq": receipt.seq,
        "hash": receipt.hash.hex(),
        "key_id": receipt.key_id,
        "public_key": receipt.public_key.hex(),
        "signature": receipt.signature.hex(),
    }


def _save(fields: Json, path: Path) -> None:
    with saving(path) as stream:
        stream.write(json.dumps(fields, indent=2).encode() + b"\n")


def read_receipt(path: Path) -> Receipt:
    """Reads a receipt file. It does not check the signature."""
    data = read_bytes(path, Limits())
    with inside(path.name):
        return parse_receipt(decode_text(data))


def parse_receipt(text: str) -> Receipt:
    """The receipt in some JSON: alone, or in the entry or the reply that brought it."""
    found = parse_json(text, Limits())
    if isinstance(found, dict) and "tombstone" in found:
        raise _A_TOMBSTONE()
    fields = _with_our_names(_unwrapped(found, "entry", "receipt"))
    return _read_signed(public_converter(Limits()).structure(fields, _Written))


def parse_tombstone(text: str) -> Tombstone:
    """The tombstone in some JSON: a file of ours, or the reply that brought it."""
    found = parse_json(text, Limits())
    if not isinstance(found, dict) or "tombstone" not in found:
        raise _NOT_A_TOMBSTONE()
    with inside("tombstone"):
        fields = _with_our_names(found["tombstone"])
        written = public_converter(Limits()).structure(fields, _WrittenTombstone)
        game, seq, last_hash, public_key, signature = astuple(_read_signed(written))
        try:
            time = datetime.fromisoformat(written.deleted).astimezone(UTC) - _EPOCH
        except (ValueError, OverflowError):
            raise _NOT_A_TIME().at("deleted") from None
    by = written.deleted_by
    return Tombstone(game, seq, last_hash, time // _MILLISECOND, by, public_key, signature)


def _read_signed(written: _Written) -> Receipt:
    receipt = Receipt(
        written.game,
        written.seq,
        _field(written.hash, 32, "hash"),
        _field(written.public_key, 32, "public_key"),
        _field(written.signature, 64, "signature"),
    )
    if receipt.key_id != written.key_id.lower():
        raise _OTHER_KEY().at("key_id")
    return receipt


def parse_key(text: str) -> str | None:
    """The one fingerprint or public key in some text, in hex. A label may come with it."""
    if key := _bare_key(text):
        return key
    words = re.findall(r"[\w+/=]+", text)
    # A slip prints it in groups.
    grouped = ["".join(run) for _, run in groupby(words, key=len)]
    keys = {key for word in (*words, *grouped) if (key := _bare_key(word))}
    # `fleetlog keys` prints a public key beside its fingerprint.
    keys = {key for key in keys if len(key) == 64} or keys
    return keys.pop() if len(keys) == 1 else None


def _bare_key(text: str) -> str | None:
    digits = re.sub(r"[\s:-]", "", text)
    key = _decoded(digits, 16, bytes.fromhex) or _decoded(digits, 32, bytes.fromhex)
    key = key or _decoded(text.strip(), 32, _from_base64)
    return key.hex() if key else None


def _unwrapped(found: object, *wrappers: str) -> object:
    for wrapper in wrappers:
        if isinstance(found, dict):
            found = found.get(wrapper, found)
    return found


def _with_our_names(found: object) -> object:
    if not isinstance(found, dict) or _API_NAMES.keys().isdisjoint(found):
        return found
    # The API's JSON leaves out a zero.
    return {"seq": 0} | {_API_NAMES.get(name, name): value for name, value in found.items()}


def _field(text: str, size: int, name: str) -> bytes:
    if data := _decoded(text, size, bytes.fromhex) or _decoded(text, size, _from_base64):
        return data
    raise _NOT_HEX(digits=2 * size).at(name)


def _decoded(text: str, size: int, decode: Callable[[str], bytes]) -> bytes | None:
    try:
        data = decode(text)
    except ValueError:
        return None
    return data if len(data) == size else None

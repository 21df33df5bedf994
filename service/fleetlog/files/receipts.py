"""Receipt files: a few lines of JSON that a player keeps."""

import json
from pathlib import Path

from attrs import frozen

from fleetlog.engine import Code, Limits, Reason, Receipt, inside
from fleetlog.engine.converters import public_converter
from fleetlog.engine.values import Seq
from fleetlog.files.disk import read_bytes, saving
from fleetlog.files.documents import parse_json
from fleetlog.files.text import decode_text

__all__ = ["parse_receipt", "read_receipt", "save_receipt"]

_NOT_HEX = Reason(
    "Expected {digits} hexadecimal digits.",
    "Ожидаются шестнадцатеричные цифры: {digits}.",
    code=Code.INVALID,
)
_OTHER_KEY = Reason(
    "This is not the fingerprint of public_key.",
    "Это не отпечаток ключа public_key.",
    code=Code.INVALID,
)


@frozen
class _Written:
    game: str
    seq: Seq
    hash: str
    key_id: str
    public_key: str
    signature: str


def save_receipt(receipt: Receipt, path: Path) -> None:
    """Writes a receipt file."""
    fields = {
        "game": receipt.game,
        "seq": receipt.seq,
        "hash": receipt.hash.hex(),
        "key_id": receipt.key_id,
        "public_key": receipt.public_key.hex(),
        "signature": receipt.signature.hex(),
    }
    with saving(path) as stream:
        stream.write(json.dumps(fields, indent=2).encode() + b"\n")


def read_receipt(path: Path) -> Receipt:
    """The receipt in a file. Its signature is not checked here."""
    data = read_bytes(path, Limits())
    with inside(path.name):
        return parse_receipt(decode_text(data))


def parse_receipt(text: str) -> Receipt:
    """The receipt in some JSON."""
    written = public_converter(Limits()).structure(parse_json(text, Limits()), _Written)
    receipt = Receipt(
        written.game,
        written.seq,
        _from_hex(written.hash, 32, "hash"),
        _from_hex(written.public_key, 32, "public_key"),
        _from_hex(written.signature, 64, "signature"),
    )
    if receipt.key_id != written.key_id.lower():
        raise _OTHER_KEY().at("key_id")
    return receipt


def _from_hex(digits: str, size: int, field: str) -> bytes:
    try:
        data = bytes.fromhex(digits)
    except ValueError:
        data = b""
    if len(data) != size:
        raise _NOT_HEX(digits=2 * size).at(field)
    return data

"""The hash chain, and the server's signed receipts for places in it."""

from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import sha256
from typing import NamedTuple

from attrs import frozen

from fleetlog.engine.base.hashing import digest, framed

__all__ = ["GENESIS", "Receipt", "Record", "Signer", "is_signature", "key_id_of", "next_hash"]

GENESIS = bytes(32)
"""The hash before entry 0."""
_ENTRY = framed("entry")
_SIGNATURE_BYTES = 64


class Record(NamedTuple):
    """An entry as it is stored."""

    seq: int
    data: bytes
    hash: bytes


def next_hash(previous: bytes, data: bytes) -> bytes:
    """An entry's hash, from the one before and its stored bytes."""
    # This is `digest("entry", previous, data)`, without its loop.
    parts = (_ENTRY, len(previous).to_bytes(4), previous, len(data).to_bytes(4), data)
    return sha256(b"".join(parts)).digest()


@lru_cache(maxsize=16)
def key_id_of(public_key: bytes) -> str:
    """A key's fingerprint: 128 bits, so that it can be pinned in place of the key."""
    return digest("key", public_key)[:16].hex()


@frozen
class Receipt:
    """A server's signed statement that `game` had this hash at entry `seq`."""

    game: str
    seq: int
    hash: bytes
    public_key: bytes
    signature: bytes

    @property
    def key_id(self) -> str:
        """The fingerprint of the key that signed."""
        return key_id_of(self.public_key)

    def is_signed(self) -> bool:
        """Whether `public_key` made the signature. The caller must check whose key that is."""
        message = partial(framed, "receipt", self.key_id, self.game, self.seq, self.hash)
        return is_signature(self.signature, self.public_key, message)


def is_signature(signature: bytes, public_key: bytes, message: Callable[[], bytes]) -> bool:
    """Whether the key signed the message. A forged one may have parts that cannot be framed."""
    from nacl.exceptions import BadSignatureError
    from nacl.signing import VerifyKey

    try:
        VerifyKey(public_key).verify(message(), signature)
    except (BadSignatureError, ValueError, OverflowError):
        return False
    return True


class Signer:
    """An Ed25519 key that signs receipts, made from 32 secret bytes."""

    def __init__(self, seed: bytes) -> None:
        from nacl.bindings import crypto_sign, crypto_sign_seed_keypair

        public_key, secret_key = crypto_sign_seed_keypair(seed)
        self._signed: Callable[[bytes], bytes] = lambda message: crypto_sign(message, secret_key)
        self.public_key = public_key
        """The public key's 32 bytes."""
        self.key_id = key_id_of(self.public_key)
        """The key's fingerprint, in hex."""

    def sign(self, game: str, seq: int, entry_hash: bytes) -> Receipt:
        """The receipt for an entry."""
        signature = self.signature_of(framed("receipt", self.key_id, game, seq, entry_hash))
        return Receipt(game, seq, entry_hash, self.public_key, signature)

    def signature_of(self, message: bytes) -> bytes:
        """Signs a framed message, whose tag says what kind of statement it is."""
        return self._signed(message)[:_SIGNATURE_BYTES]

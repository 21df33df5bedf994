"""Server dice: secrets, the commitments to them, and the faces that they give."""

import hmac
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import Protocol

from fleetlog.engine.base.hashing import digest, framed
from fleetlog.engine.model.game import Game

__all__ = ["Entropy", "Secrets", "Vault", "commitment_to", "die"]

SECRET_BYTES = 32

Entropy = Callable[[int], bytes]
"""Gives that many random bytes, as `os.urandom` does."""


def commitment_to(secret: bytes) -> str:
    """The hash that the log holds in place of a secret."""
    return digest("commitment", secret).hex()


def die(secret: bytes, game: str, salts: Mapping[str, str], number: int, sides: int) -> int:
    """The face of die `number`. A draw that would favour the low faces is thrown again."""
    salted = [*chain.from_iterable(salts.items())]
    fair_below = 2**64 - 2**64 % sides
    attempt = 0
    while True:
        message = framed("die", game, number, attempt, *salted)
        # `hmac.digest` would let go of Python's lock, and a server would then wait to get it back.
        draw = int.from_bytes(hmac.new(secret, message, "sha256").digest()[:8])
        if draw < fair_below:
            return 1 + draw % sides
        attempt += 1


class Secrets(Protocol):
    """What the kernel needs of secrets. An audit answers from the log instead."""

    def commit(self) -> str:
        """Makes a new secret, and gives its commitment."""

    def reveal(self, commitment: str) -> str:
        """The secret, in hex."""

    def face(self, game: Game, number: int, sides: int) -> int:
        """A die's face under the game's present commitment and salts."""


class Vault:
    """One game's secrets. Whoever stores the log must store these with it."""

    def __init__(self, entropy: Entropy, secrets: Iterable[bytes] = ()) -> None:
        self._entropy = entropy
        self._secrets = {commitment_to(secret): secret for secret in secrets}

    def commit(self) -> str:
        """Makes a new secret, and gives its commitment."""
        secret = self._entropy(SECRET_BYTES)
        commitment = commitment_to(secret)
        self._secrets[commitment] = secret
        return commitment

    def reveal(self, commitment: str) -> str:
        """The secret, in hex."""
        return self._secret(commitment).hex()

    def face(self, game: Game, number: int, sides: int) -> int:
        """A die's face under the game's present commitment and salts."""
        secret = self._secret(game.cup.commitment or "")
        return die(secret, game.terms.id, game.cup.salts, number, sides)

    def _secret(self, commitment: str) -> bytes:
        return self._secrets[commitment]

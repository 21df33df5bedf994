"""How a game stands. It is stored with each entry, so a list needs no game in memory."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import msgpack

from fleetlog.engine import Game

__all__ = ["Standing"]


class Standing(NamedTuple):
    """It is stored by position, so a new field goes last, with a default."""

    to_act: Sequence[str]
    to_answer: Sequence[str]
    scores: Mapping[str, int]
    paused: bool
    winner: str | None
    final_scores: Mapping[str, int] | None
    """None until the game is over."""
    deadlines: Mapping[str, int]
    ended: int | None

    @classmethod
    def of(cls, game: Game, ended: int | None = None) -> Self:
        """This runs for every command, so it must stay cheap."""
        result, proposal = game.result, game.proposal
        answered = (proposal.seat, *proposal.agreed) if proposal else game.terms.seats
        banks = game.clock.banks if game.clock else {}
        return cls(
            tuple(game.to_act),
            [seat for seat in game.terms.seats if seat not in answered],
            dict(game.rules.scores(game.state)),
            game.paused,
            result.winner if result else None,
            dict(result.scores) if result else None,
            {seat: bank.runs_out for seat, bank in banks.items() if bank.runs_out is not None},
            ended,
        )

    @classmethod
    def unpack(cls, stored: bytes) -> Self:
        """Reads what `pack` wrote."""
        return cls(*msgpack.unpackb(stored))

    def pack(self) -> bytes:
        """For `Head.standing`."""
        packed: bytes = msgpack.packb(tuple(self))
        return packed

"""What an invitation holds, and how it changes. Nothing here touches the store."""

from collections.abc import Mapping
from typing import Any, Self

from attrs import evolve, frozen

from fleetlog.engine import Role
from fleetlog.engine.base import digest
from fleetlog.engine.codec import to_json
from fleetlog.engine.forces import Deployed, ForceCheck
from fleetlog.service.invitations import reasons
from fleetlog.store import Listing

__all__ = ["Challenge", "Invitation", "Side"]

_REMEMBERED = 32


@frozen
class Side:
    """What a seat has brought. Once the game has it, only `points` and `mark` are kept."""

    points: int
    mark: str
    """A hash, by which the same force in the same places is known again."""
    force: dict[str, Any] | None = None
    deployment: dict[str, Any] | None = None

    @classmethod
    def of(cls, check: ForceCheck, deployed: Deployed) -> Self:
        """A force that has been checked and deployed."""
        force, deployment = check.document, deployed.document()
        return cls(
            check.points, digest("side", to_json([force, deployment])).hex(), force, deployment
        )


@frozen(kw_only=True)
class Challenge:
    """Who is to play, in an invitation that one of a league's players has made."""

    challenger: str
    seat: str
    """The challenger's."""
    opponent: str | None
    """If it is open, whoever's force is in the other seat."""
    is_open: bool
    created: int
    declined: bool = False


@frozen(kw_only=True)
class Invitation:
    """A table, and the forces so far. Its forces never change once it is full or cancelled."""

    game: str
    host: str
    """The credential that will own the game: its maker's, or for a challenge, the league's."""
    host_role: Role
    command_id: str
    """Of the game's first entry."""
    public: bool
    table: dict[str, Any]
    sides: Mapping[str, Side] = {}
    cancelled: bool = False
    started: bool = False
    requests: tuple[str, ...] = ()
    """The latest that changed it, so that a late copy of one changes nothing."""
    challenge: Challenge | None = None
    tags: Mapping[str, str] = {}

    @property
    def seats(self) -> tuple[str, ...]:
        """The table's."""
        return tuple(self.table["seats"])

    @property
    def is_full(self) -> bool:
        """Whether every seat has its force."""
        return len(self.sides) == len(self.seats)

    @property
    def listing(self) -> Listing:
        """The game as it will be listed, which says who may read and manage it."""
        ruleset, title = self.table["ruleset"], self.table.get("title", "")
        return Listing(
            self.game, ruleset, title, self.seats, self.host, self.public, 0, seating=self.seating
        )

    @property
    def seating(self) -> dict[str, str]:
        """The seat of each player of a challenge."""
        if self.challenge is None:
            return {}
        players = (self.challenge.challenger, self.challenge.opponent)
        return {player: self.seat_for(player) for player in players if player is not None}

    def seat_for(self, player: str) -> str:
        """The seat that a player has in a challenge, or would get by accepting it."""
        challenge = self._challenge()
        if player == challenge.challenger:
            return challenge.seat
        if challenge.opponent not in (None, player):
            raise reasons.TAKEN() if challenge.is_open else reasons.NOT_CHALLENGED()
        return next(seat for seat in self.seats if seat != challenge.seat)

    def check_answers(self, seat: str) -> None:
        """Refuses to take a force for this seat as the answer to a challenge."""
        if seat == self._challenge().seat:
            raise reasons.OWN_CHALLENGE()

    def with_side(self, seat: str, side: Side | None, request: str) -> Self:
        """With that seat's force replaced, or taken back."""
        if request in self.requests:
            return self
        if self.challenge and self.challenge.declined:
            raise reasons.DECLINED()
        if self.cancelled:
            raise reasons.WITHDRAWN() if self.challenge else reasons.CANCELLED()
        if self.is_full:
            if side is None or side.mark != self.sides[seat].mark:
                raise reasons.STARTED()
            return self
        sides = {name: each for name, each in {**self.sides, seat: side}.items() if each}
        return evolve(self, sides=sides, requests=(*self.requests, request)[-_REMEMBERED:])

    def with_player(self, player: str, side: Side | None, request: str) -> Self:
        """`with_side` for a challenge. In an open one, the seat comes and goes with the force."""
        if request in self.requests:
            return self
        challenge = self._challenge()
        changed = self.with_side(self.seat_for(player), side, request)
        if not challenge.is_open or player == challenge.challenger:
            return changed
        return evolve(changed, challenge=evolve(challenge, opponent=player if side else None))

    def declined_by(self, player: str) -> Self:
        """Turned down by the player who was challenged, with its forces forgotten."""
        challenge = self._challenge()
        if challenge.is_open or player != challenge.opponent:
            raise reasons.NOT_CHALLENGED()
        if self.is_full:
            raise reasons.STARTED()
        if self.cancelled:
            return self
        return evolve(self, sides={}, challenge=evolve(challenge, declined=True))

    def withdrawn_by(self, player: str) -> Self:
        """Cancelled by the player who made it."""
        if player != self._challenge().challenger:
            raise reasons.NOT_CHALLENGER()
        return self.called_off()

    def emptied(self) -> Self:
        """Without its forces, so that they must be brought again."""
        challenge = self.challenge
        if challenge and challenge.is_open:
            challenge = evolve(challenge, opponent=None)
        return evolve(self, sides={}, requests=(), challenge=challenge)

    def called_off(self) -> Self:
        """Cancelled, with its forces forgotten."""
        if self.is_full:
            raise reasons.STARTED()
        return evolve(self, cancelled=True, sides={})

    def begun(self) -> Self:
        """As it is kept once the game exists."""
        sides = {seat: Side(side.points, side.mark) for seat, side in self.sides.items()}
        return evolve(self, started=True, sides=sides)

    def _challenge(self) -> Challenge:
        if self.challenge is None:
            raise reasons.NOT_A_CHALLENGE()
        return self.challenge

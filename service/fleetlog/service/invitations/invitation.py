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

__all__ = ["Invitation", "Side"]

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
class Invitation:
    """A table, and the forces so far. It never changes again once it is full or cancelled."""

    game: str
    host: str
    """The credential that made it, and that will own the game."""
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
        return Listing(self.game, ruleset, title, self.seats, self.host, self.public, created=0)

    def with_side(self, seat: str, side: Side | None, request: str) -> Self:
        """With that seat's force replaced, or taken back."""
        if request in self.requests:
            return self
        if self.cancelled:
            raise reasons.CANCELLED()
        if self.is_full:
            if side is None or side.mark != self.sides[seat].mark:
                raise reasons.STARTED()
            return self
        sides = {name: each for name, each in {**self.sides, seat: side}.items() if each}
        return evolve(self, sides=sides, requests=(*self.requests, request)[-_REMEMBERED:])

    def called_off(self) -> Self:
        """Cancelled, with its forces forgotten."""
        if self.is_full:
            raise reasons.STARTED()
        return evolve(self, cancelled=True, sides={})

    def begun(self) -> Self:
        """As it is kept once the game exists."""
        sides = {seat: Side(side.points, side.mark) for seat, side in self.sides.items()}
        return evolve(self, started=True, sides=sides)

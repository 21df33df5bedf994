"""Who made an entry."""

from enum import StrEnum

from attrs import frozen

__all__ = ["Actor", "Role"]


class Role(StrEnum):
    """What a credential is for."""

    ADMIN = "admin"
    ORGANISER = "organiser"
    JUDGE = "judge"
    PLAYER = "player"
    SEAT = "seat"
    SPECTATOR = "spectator"


_JUDGES = (Role.JUDGE, Role.ADMIN)


@frozen
class Actor:
    """An opaque credential id, its role, and the seat that it acts for."""

    credential: str
    role: Role
    seat: str | None = None

    @property
    def is_judge(self) -> bool:
        """A judge, or the admin, who may do all that a judge may; perhaps acting for a seat."""
        return self.role in _JUDGES

    @property
    def is_judging(self) -> bool:
        """A judge in their own right. One who acts for a seat has only that seat's powers."""
        return self.is_judge and self.seat is None

"""Who made an entry."""

from enum import StrEnum

from attrs import frozen

__all__ = ["Actor", "Role"]


class Role(StrEnum):
    """The role of a token, which decides what its holder may do."""

    ADMIN = "admin"
    ORGANISER = "organiser"
    JUDGE = "judge"
    PLAYER = "player"
    SEAT = "seat"
    SPECTATOR = "spectator"


_JUDGES = (Role.JUDGE, Role.ADMIN)


@frozen
class Actor:
    """Who sent a command: the id of their token's credential, their role, and their seat if any."""

    credential: str
    role: Role
    seat: str | None = None

    @property
    def is_judge(self) -> bool:
        """Whether this is a judge or the admin, even one who is acting for a seat."""
        return self.role in _JUDGES

    @property
    def is_judging(self) -> bool:
        """Whether this is a judge in their own right, and not one limited to a seat's powers."""
        return self.is_judge and self.seat is None

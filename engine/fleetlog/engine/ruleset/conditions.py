"""How each unit stands, in terms that suit any game."""

from enum import StrEnum
from typing import NamedTuple

from fleetlog.engine.base.text import Text

__all__ = ["Condition", "Survival"]


class Survival(StrEnum):
    """Whether a unit is still with the seat that it started with."""

    SURVIVED = "survived"
    LOST = "lost"
    CAPTURED = "captured"


class Condition(NamedTuple):
    """One unit, or one objective, in some state. Its `id` and `kind` together identify it."""

    id: str
    kind: Text | None
    seat: str | None
    survival: Survival
    health: int | None = None
    """Its hull or the like, if it has any."""

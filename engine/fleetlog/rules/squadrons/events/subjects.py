"""Whom an event is about."""

from attrs import frozen


@frozen
class OfSquadron:
    """An event about a squadron."""

    squadron: str
    seat: str


@frozen
class OfModel:
    """An event about a model."""

    model: str
    squadron: str
    seat: str

"""Sealed forces (T19). Until the start, the log holds a force's *seal*: its salted hash."""

from collections.abc import Iterator

from fleetlog.engine.base import digest
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_force
from fleetlog.tournament.state import Tournament

_PREFIX = "sealed:"
"""A force is JSON, so none starts like this."""


def seal_of(secret: c.Unsealed) -> str:
    """What the log holds in a force's place. Without the salt, no guess can be checked."""
    return _PREFIX + digest("sealed force", secret.salt, secret.force).hex()


def is_seal(force: str) -> bool:
    """Whether this is a seal, and not the force itself."""
    return force.startswith(_PREFIX)


def seals_in(state: Tournament) -> dict[str, tuple[str, ...]]:
    """The seals that are still closed, each with the players who hold it."""
    seals: dict[str, tuple[str, ...]] = dict.fromkeys(filter(is_seal, state.documents), ())
    for name, player in state.players.items():
        for seal in filter(is_seal, player.lists.values()):
            seals[seal] = (*seals.get(seal, ()), name)
    return seals


def unseal_forces(state: Tournament, command: c.UnsealForces) -> Iterator[e.Event]:
    """T19."""
    if state.is_sealed:
        raise reasons.SEALED()
    closed = seals_in(state)
    for place, secret in enumerate(command.forces):
        if (seal := seal_of(secret)) not in closed:
            raise reasons.WRONG_SEAL().at(place).at("forces")
        read_force(secret.force)
        yield e.ForceUnsealed(closed.pop(seal), seal, secret.force)

"""Keeps forces out of the log until the start (T19). Whoever runs the log keeps the secrets."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from fleetlog.engine.base import Json
from fleetlog.tournament.chapters.seals import seal_of, seals_in
from fleetlog.tournament.commands import Unsealed, UnsealForces
from fleetlog.tournament.events import ForceUnsealed
from fleetlog.tournament.evolve import evolve
from fleetlog.tournament.state import Tournament

__all__ = ["Salter", "Secrets", "opened", "seal_command", "seal_forces", "unsealings"]

Secrets = Mapping[str, Unsealed]
"""By seal."""
Salter = Callable[[str], str]
"""Gives a player's force a salt that nobody else can work out."""

_AT_A_TIME = 4
"""So that an entry fits a message, however many players there are."""


def seal_forces(fields: Json, salter: Salter) -> tuple[Json, dict[str, Unsealed]]:
    """A checked scenario, or a checked command's fields, with a seal in each force's place."""
    secrets: dict[str, Unsealed] = {}

    def sealed(holder: Any) -> Any:
        if holder.get("force") is None:
            return holder
        secret = Unsealed(holder["force"], salter(holder.get("player") or holder["id"]))
        secrets[seal_of(secret)] = secret
        return holder | {"force": seal_of(secret)}

    if "players" in fields:
        return fields | {"players": [sealed(each) for each in fields["players"]]}, secrets
    return sealed(fields), secrets


def seal_command(state: Tournament, command: Json, salter: Salter) -> tuple[Json, Secrets]:
    """A checked command as the log may have it now, and the secrets to keep."""
    [(tag, fields)] = command.items()
    if not state.is_sealed or tag not in ("set_force", "add_players"):
        return command, {}
    fields, secrets = seal_forces(fields, salter)
    return {tag: fields}, secrets


def opened(state: Tournament, secrets: Secrets) -> Tournament:
    """The state as the officials may see it."""
    for seal, players in seals_in(state).items():
        if seal in secrets:
            state = evolve(state, ForceUnsealed(players, seal, secrets[seal].force))
    return state


def unsealings(state: Tournament, secrets: Secrets) -> Iterator[UnsealForces]:
    """The commands that the reconciler owes the log once the first round is paired."""
    due = [] if state.is_sealed else [secrets[seal] for seal in seals_in(state) if seal in secrets]
    for start in range(0, len(due), _AT_A_TIME):
        yield UnsealForces(tuple(due[start : start + _AT_A_TIME]))

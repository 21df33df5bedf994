"""Entering and leaving, and the forces that players bring (T2 to T4)."""

from collections.abc import Iterator, Sequence

from fleetlog.engine import Limits, check_unique, inside
from fleetlog.engine.base import malformed
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_force, read_template
from fleetlog.tournament.scenario import Entrant, Setup, System
from fleetlog.tournament.state import Player, Tournament


def check_setup(setup: Setup, seats: Sequence[str], limits: Limits) -> None:
    """Refuses a bad scenario."""
    _check_entrants(setup.players, entered=set(), most=setup.most_players)
    with inside("tie_breaks"):
        check_unique(setup.tie_breaks)
    _check_template(setup.template)


def find_player(state: Tournament, player: str) -> Player:
    """That player, or a refusal."""
    if player not in state.players:
        raise reasons.NO_SUCH_PLAYER(player=malformed.shortened(player))
    return state.players[player]


def add_players(state: Tournament, command: c.AddPlayers) -> Iterator[e.Event]:
    """T2."""
    if state.rounds and state.system is System.ROUND_ROBIN:
        raise reasons.FIELD_FIXED()
    _check_entrants(command.players, entered=set(state.players), most=state.most_players)
    if any(entrant.force is not None for entrant in command.players):
        _check_takes_forces(state)
    yield e.PlayersAdded(command.players, missed=len(state.rounds))


def set_force(state: Tournament, command: c.SetForce) -> Iterator[e.Event]:
    """T3. A player who was away at the start may still hand in the force that they owe."""
    with inside("player"):
        player = find_player(state, command.player)
    has_played = any(command.player in round.players for round in state.rounds)
    if has_played or (player.force is not None and len(state.rounds) > player.missed):
        raise reasons.LOCKED()
    _check_takes_forces(state)
    _check_force(command.force)
    yield e.ForceSet(command.player, command.force)


def set_template(state: Tournament, command: c.SetTemplate) -> Iterator[e.Event]:
    """T3."""
    if state.rounds:
        raise reasons.LOCKED()
    _check_template(command.template)
    yield e.TemplateSet(command.template)


def drop(state: Tournament, command: c.Drop) -> Iterator[e.Event]:
    """T4."""
    with inside("player"):
        if find_player(state, command.player).dropped:
            raise reasons.DROPPED(player=command.player)
    yield e.PlayerDropped(command.player)


def readmit(state: Tournament, command: c.Readmit) -> Iterator[e.Event]:
    """T4, and T7 for one who is not in the schedule."""
    with inside("player"):
        if not find_player(state, command.player).dropped:
            raise reasons.NOT_DROPPED(player=command.player)
    is_scheduled = state.system is System.ROUND_ROBIN and state.rounds
    if is_scheduled and command.player not in state.rounds[0].players:
        raise reasons.FIELD_FIXED()
    yield e.PlayerReadmitted(command.player)


def _check_entrants(entrants: Sequence[Entrant], entered: set[str], most: int) -> None:
    with inside("players"):
        if (count := len(entered) + len(entrants)) > most:
            raise reasons.TOO_MANY_PLAYERS(most=most, count=count)
        check_unique((entrant.id for entrant in entrants), entered)
        for place, entrant in enumerate(entrants):
            with inside(place):
                _check_force(entrant.force)


def _check_takes_forces(state: Tournament) -> None:
    if state.rounds and all(player.force is None for player in state.players.values()):
        raise reasons.NO_FORCES()


def _check_force(force: str | None) -> None:
    if force is not None:
        with inside("force"):
            read_force(force)


def _check_template(template: str | None) -> None:
    if template is not None:
        with inside("template"):
            read_template(template)

"""Entering and leaving, clubs and factions (T2, T4)."""

from collections.abc import Iterator, Sequence

from fleetlog.engine import check_unique, inside
from fleetlog.engine.base import malformed
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_force
from fleetlog.tournament.chapters.seals import is_seal
from fleetlog.tournament.scenario import Entrant, System
from fleetlog.tournament.state import Player, Tournament


def find_player(state: Tournament, player: str) -> Player:
    """That player, or a refusal."""
    if player not in state.players:
        raise reasons.NO_SUCH_PLAYER(player=malformed.shortened(player))
    return state.players[player]


def add_players(state: Tournament, command: c.AddPlayers) -> Iterator[e.Event]:
    """T2."""
    if state.rounds and state.system is System.ROUND_ROBIN:
        raise reasons.FIELD_FIXED()
    check_entrants(command.players, set(state.players), state.most_players, sealed=state.is_sealed)
    if any(entrant.force is not None for entrant in command.players):
        check_takes_forces(state)
    yield e.PlayersAdded(command.players, missed=len(state.rounds))


def set_faction(state: Tournament, command: c.SetFaction, *, by_player: bool) -> Iterator[e.Event]:
    """T2."""
    with inside("player"):
        find_player(state, command.player)
    if by_player and any(command.player in round.players for round in state.rounds):
        raise reasons.LOCKED()
    yield e.FactionSet(command.player, (command.faction or "").strip() or None)


def set_club(state: Tournament, command: c.SetClub) -> Iterator[e.Event]:
    """T2."""
    with inside("players"):
        check_unique(command.players)
        for player in command.players:
            find_player(state, player)
    yield e.ClubSet(command.players, command.club)


def merge_clubs(state: Tournament, command: c.MergeClubs) -> Iterator[e.Event]:
    """T2."""
    for field, club in (("club", command.club), ("into", command.into)):
        if all(player.club != club for player in state.players.values()):
            raise reasons.NO_SUCH_CLUB(club=malformed.shortened(club)).at(field)
    if command.club == command.into:
        raise reasons.UNCHANGED()
    members = (name for name, player in state.players.items() if player.club == command.club)
    yield e.ClubSet(tuple(members), command.into)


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


def check_entrants(
    entrants: Sequence[Entrant], entered: set[str], most: int, *, sealed: bool
) -> None:
    """Refuses too many players, an id that is taken, and what is no force."""
    with inside("players"):
        if (count := len(entered) + len(entrants)) > most:
            raise reasons.TOO_MANY_PLAYERS(most=most, count=count)
        check_unique((entrant.id for entrant in entrants), entered)
        for place, entrant in enumerate(entrants):
            with inside(place):
                check_force_text(entrant.force, sealed=sealed)


def check_takes_forces(state: Tournament) -> None:
    """Refuses a force in a tournament that started without any."""
    if state.rounds and all(player.force is None for player in state.players.values()):
        raise reasons.NO_FORCES()


def check_force_text(force: str | None, *, sealed: bool) -> None:
    """Refuses what is no force. While forces are `sealed`, a seal stands for one."""
    if force is not None and not (sealed and is_seal(force)):
        with inside("force"):
            read_force(force)

"""Who may do what in a league. Everything here blocks."""

from fleetlog.engine import Role
from fleetlog.engine.base import malformed
from fleetlog.service.auth import access
from fleetlog.service.leagues import reasons
from fleetlog.service.leagues.league import League, Player
from fleetlog.service.node import Node
from fleetlog.service.node.reasons import WRONG_ROLE

__all__ = ["acted_for", "league_of"]


def league_of(node: Node, caller: access.Caller, named: str | None = None) -> League:
    """The league that the caller runs or plays in. The admin may name any other."""
    caller = access.signed_in(caller)
    if caller.league is None and caller.role not in (Role.ADMIN, Role.ORGANISER):
        raise WRONG_ROLE(role=caller.role)
    own = caller.league or caller.id
    if named is None or named == own:
        return League(node, own)
    if caller.role is not Role.ADMIN:
        raise reasons.OTHER_LEAGUE()
    organiser = node.store.credential(node.checked_id(named, "league"))
    if organiser is None or organiser.role is not Role.ORGANISER:
        raise reasons.NO_SUCH_LEAGUE(league=named).at("league")
    return League(node, named)


def acted_for(league: League, caller: access.Caller, named: str | None) -> Player:
    """The caller, if they are one of the league's players, or else the player whom they name."""
    caller = access.signed_in(caller)
    if caller.league is not None:
        if named not in (None, caller.seat):
            raise reasons.OTHER_PLAYER().at("player")
        named = caller.seat
    if named is None:
        raise malformed.MISSING().at("player")
    return league.player(named)

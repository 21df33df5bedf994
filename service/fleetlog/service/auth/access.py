"""Who may do what. A caller is a credential, or None for one who sent no token."""

from fleetlog.engine import Actor, Role
from fleetlog.engine.base import JUDGE_ACTS_FOR
from fleetlog.service.node import reasons
from fleetlog.store import Credential, GameQuery, Listing, Player

__all__ = [
    "Caller",
    "actor_in",
    "check_manages",
    "check_reads",
    "organiser",
    "part_in",
    "signed_in",
    "visible_to",
]

Caller = Credential | None


def signed_in(caller: Caller, *roles: Role) -> Credential:
    """The caller, who must have a token, and one of `roles` if any are given."""
    if caller is None:
        raise reasons.NO_TOKEN()
    if roles and caller.role not in roles:
        raise reasons.WRONG_ROLE(role=caller.role)
    return caller


def organiser(caller: Caller) -> Credential:
    """The caller, who must be an organiser or the admin."""
    return signed_in(caller, Role.ADMIN, Role.ORGANISER)


def _opens(caller: Credential, game: Listing) -> bool:
    if caller.league is not None:
        return caller.league == game.owner and not game.tournament and caller.seat in game.seating
    if caller.game is not None:
        return caller.game in (game.id, game.tournament)
    return caller.role is not Role.ORGANISER or caller.id == game.owner


def check_reads(caller: Caller, game: Listing) -> None:
    """Anyone reads a public game. Every other takes a token that opens it."""
    if not game.public and not _opens(signed_in(caller), game):
        raise reasons.OTHER_GAME()


def check_manages(caller: Caller, game: Listing) -> Credential:
    """The admin manages every game, and an organiser their own."""
    manager = organiser(caller)
    if not _opens(manager, game):
        raise reasons.OTHER_GAME()
    return manager


def visible_to(caller: Caller) -> GameQuery:
    """The games that `check_reads` would let the caller read."""
    if caller is None:
        return GameQuery()
    everything = caller.game is None and caller.role not in (Role.ORGANISER, Role.PLAYER)
    seated = Player(caller.league, caller.seat) if caller.league and caller.seat else None
    return GameQuery(everything=everything, owner=caller.id, scope=caller.game, seated=seated)


def part_in(caller: Caller, game: Listing) -> Actor | None:
    """Who the caller is in a game's log, if they may write to it at all."""
    if caller is None or not _opens(caller, game):
        return None
    match caller.role:
        case Role.PLAYER if game.seats:
            seat = game.seating.get(caller.seat or "")
            return None if seat is None else Actor(caller.id, caller.role, seat)
        case Role.ORGANISER if game.seats:
            return None
        case Role.SPECTATOR:
            return None
        case _:
            return Actor(caller.id, caller.role, caller.seat)


def actor_in(caller: Caller, game: Listing, acting_for: str | None = None) -> Actor:
    """The actor for a caller's command. Whether that command is theirs, the kernel decides."""
    caller = signed_in(caller)
    actor = part_in(caller, game)
    if actor is None:
        raise reasons.WRONG_ROLE(role=caller.role) if _opens(caller, game) else reasons.OTHER_GAME()
    if acting_for is None or acting_for == actor.seat:
        return actor
    if not actor.is_judge:
        raise JUDGE_ACTS_FOR().at("acting_for")
    return Actor(actor.credential, actor.role, acting_for)

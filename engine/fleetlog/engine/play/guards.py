"""Who may send which command, and when."""

from fleetlog.engine import commands as c
from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.model.game import Game

_ALWAYS_OPEN = (c.Note, c.Dispute, c.Ruling, c.Fork)
# A log with no seats, such as a tournament's, has no past to rewrite and no winner to name.
_FOR_GAMES_ONLY = (c.Undo, c.Redo, c.Amend, c.Finish, c.Fork)


def admit(game: Game, actor: Actor, command: object) -> None:
    """Refuses an actor with no part in the game, and a command that an end or pause forbids."""
    seats = game.terms.seats
    if not isinstance(command, c.Fork) and not _takes_part(actor, has_seats=bool(seats)):
        raise reasons.NOT_A_PLAYER(role=actor.role)
    if seats and actor.seat is not None:
        check_seat(game, actor.seat)
    if not seats and isinstance(command, _FOR_GAMES_ONLY):
        raise reasons.NO_SEATS()
    if isinstance(command, _ALWAYS_OPEN):
        return
    if game.result is not None and not _mends(game, actor, command):
        raise reasons.FINISHED()
    if game.paused and not actor.is_judge:
        raise reasons.PAUSED()


def _takes_part(actor: Actor, *, has_seats: bool) -> bool:
    match actor.role:
        case Role.ADMIN | Role.JUDGE:
            return True
        case Role.SEAT | Role.PLAYER:
            return actor.seat is not None
        case Role.ORGANISER:
            return not has_seats
        case Role.SPECTATOR:
            return False


def _mends(game: Game, actor: Actor, command: object) -> bool:
    """A judge may mend any finished game, and its seats one that ended by the rules."""
    if actor.is_judging:
        return isinstance(command, c.Undo | c.Finish | c.GiveTime) or is_correction(game, command)
    if isinstance(command, c.Accept | c.Decline | c.Withdraw):
        return game.proposal is not None
    return isinstance(command, c.Amend) and game.ending is None


def is_correction(game: Game, command: object) -> bool:
    """Whether this is the rule set's `correct`."""
    return type(command) is game.rules.commands.get("correct")


def check_seat(game: Game, seat: str) -> None:
    """Refuses a seat that the game does not have."""
    if seat not in game.terms.seats:
        raise reasons.NO_SUCH_SEAT(seat=seat, seats=game.terms.seats)


def check_entry(game: Game, seq: int, field: str) -> None:
    """Refuses a seq that the log does not have."""
    if not 0 <= seq <= game.seq:
        raise reasons.NO_SUCH_ENTRY(seq=seq, head=game.seq).at(field)


def seat_of(game: Game, actor: Actor) -> str:
    """The seat that a seat's command is for."""
    if actor.seat is None or actor.seat not in game.terms.seats:
        raise reasons.SEAT_ONLY()
    return actor.seat


def judges_reason(actor: Actor, reason: str) -> str:
    """The reason for a judge's command, which only a judge may send and none may leave blank."""
    if not actor.is_judging:
        raise reasons.JUDGE_ONLY()
    if not reason.strip():
        raise reasons.REASON_NEEDED().at("reason")
    return reason

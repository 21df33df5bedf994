"""The open disputes, as rulings close them and as undo and redo move past those rulings."""

from collections.abc import Iterator

from attrs import evolve as changed

from fleetlog.engine.model.game import ClosedDisputes, Game, OpenDispute, Past

__all__ = ["after_redo", "after_ruling", "after_undo"]


def after_ruling(game: Game, entry: int) -> Game:
    """Closes an entry's disputes. A ruling with corrections can be undone, so it notes them."""
    closed = tuple(dispute for dispute in game.disputes if dispute.entry == entry)
    if closed and game.line.tip == game.seq and game.terms.kernel >= 2:
        game = changed(game, closed=ClosedDisputes(game.seq, closed))
    return changed(game, disputes=tuple(d for d in game.disputes if d.entry != entry))


def after_undo(game: Game, to: int, past: Past) -> Game:
    """Reopens the disputes of the rulings after entry `to`."""
    disputes = {*game.disputes, *_closed_after(game, to, past)}
    return changed(game, disputes=tuple(sorted(disputes, key=lambda dispute: dispute.seq)))


def after_redo(game: Game, before_undo: Game, past: Past) -> Game:
    """Closes again what the undo reopened."""
    closed = set(_closed_after(before_undo, game.line.tip, past))
    return changed(game, disputes=tuple(d for d in game.disputes if d not in closed))


def _closed_after(game: Game, seq: int, past: Past) -> Iterator[OpenDispute]:
    closed = game.closed
    while closed is not None and closed.ruling > seq:
        yield from closed.disputes
        closed = past(closed.ruling - 1).closed

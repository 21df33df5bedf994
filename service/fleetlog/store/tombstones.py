"""The ids that have been deleted, and so can never be written to again."""

from typing import NamedTuple

from fleetlog.engine import Code, Reason, Refusal
from fleetlog.engine.record import Tombstone
from fleetlog.store.damage import BAD_TOMBSTONE, Damaged
from fleetlog.store.session import Row, Session
from fleetlog.store.tables import TOMBSTONES

__all__ = ["Deleted", "Deletion", "check_not_deleted", "read_deletion"]

_DELETED = Reason(
    "The game or tournament “{game}” has been deleted."
    " For the server's signed statement of that: fleetlog tombstone {game}",
    "Журнал игры или турнира «{game}» удалён."
    " Подписанная сервером справка об этом: fleetlog tombstone {game}",
    code=Code.NOT_FOUND,
    id="store.deleted",
)


class Deleted(Refusal):
    """What is asked for has a tombstone."""

    def __init__(self, game: str) -> None:
        super().__init__(_DELETED.code, _DELETED(game=game).text, id=_DELETED.id)


class Deletion(NamedTuple):
    """A tombstone, and the credential that managed its game."""

    tombstone: Tombstone
    owner: str


def read_deletion(row: Row) -> Deletion:
    """A deletion from its row, unless that is damaged."""
    if not TOMBSTONES.is_sound(row):
        raise Damaged(BAD_TOMBSTONE(game=row[0]))
    *signed, owner, _cleared, _checksum = row
    return Deletion(Tombstone(*signed), owner)


def check_not_deleted(db: Session, *games: str | None) -> None:
    """Raises `Deleted`, or else keeps these from being deleted until the transaction ends."""
    for game in filter(None, games):
        db.lock(game, shared=True)
        if db.rows("SELECT 1 FROM tombstones WHERE id = ?", (game,)):
            raise Deleted(game)

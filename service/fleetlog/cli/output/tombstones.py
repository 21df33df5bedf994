"""What stays of a deleted game, for people."""

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.engine.record import Tombstone
from fleetlog.files.receipts import tombstone_json

__all__ = ["show_tombstone"]

_DELETED = Text(
    "{game} was deleted at {deleted}, with the token {deleted_by}. Its last entry was {seq}.",
    "Журнал {game} удалён {deleted} токеном {deleted_by}. Последняя запись в нём — {seq}.",
)


def show_tombstone(out: Terminal, tombstone: Tombstone) -> None:
    """One line on what was deleted, when and by whom."""
    out.say(_DELETED.fill(**tombstone_json(tombstone)))

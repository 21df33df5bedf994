"""The commands that their senders have called back, in case one is still on its way."""

from collections import OrderedDict

from fleetlog.engine import Actor, Code, Reason
from fleetlog.service.games.history import command_key

__all__ = ["Cancellations"]

_REMEMBERED = 4096

CANCELLED = Reason(
    "This command was cancelled before it arrived.",
    "Эту команду отменили раньше, чем она дошла.",
    code=Code.ID_REUSED,
    id="server.cancelled",
)


class Cancellations:
    """The latest few thousand, in memory, since a request is not under way for long."""

    def __init__(self) -> None:
        self._keys: OrderedDict[tuple[str, bytes], None] = OrderedDict()

    def add(self, game: str, actor: Actor, command_id: str) -> None:
        """From now on `check` refuses this command."""
        self._keys[game, command_key(actor, command_id)] = None
        if len(self._keys) > _REMEMBERED:
            self._keys.popitem(last=False)

    def check(self, game: str, actor: Actor, command_id: str) -> None:
        """Refuses a command that has been cancelled."""
        if self._keys and (game, command_key(actor, command_id)) in self._keys:
            raise CANCELLED().at("command_id")

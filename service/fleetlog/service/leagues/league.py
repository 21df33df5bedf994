"""A league's players in the store. Everything here blocks.

A player is two labels under their id: the id of their latest credential, and their name. Neither
a log nor a credential has the name, so erasing that label erases it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from attrs import frozen

from fleetlog.engine import Role, inside
from fleetlog.engine.base import shortened
from fleetlog.service.auth.tokens import Grant, check_expiry, mint
from fleetlog.service.games.creation import Issuer
from fleetlog.service.leagues import reasons
from fleetlog.service.node import Node, derived_id
from fleetlog.service.node.shares import check_store, count_stored
from fleetlog.store import Credential, Damaged
from fleetlog.store.erasing import erase_label
from fleetlog.store.labels import labels_after, labels_named, swap_label

__all__ = ["League", "Player"]

_PLAYER_BYTES = 1_024
"""What a player, a token or a name counts for against `store_rate`."""


@frozen
class Player:
    """One of a league's players. `credential` is the id of their latest."""

    id: str
    name: str
    credential: str


@frozen
class League:
    """The players of the organiser whose credential has this `id`."""

    _node: Node
    id: str

    @property
    def _players(self) -> str:
        return f"players/{self.id}"

    @property
    def _names(self) -> str:
        return f"player-names/{self.id}"

    def player(self, player: str, field: str = "player") -> Player:
        """The player whom a request's field names, or a refusal."""
        for found in self.players([self._node.checked_id(player, field)]):
            return found
        raise reasons.NO_SUCH_PLAYER(player=player).at(field)

    def players(self, ids: Sequence[str]) -> list[Player]:
        """Those of these who exist, by id."""
        return self._named(labels_named(self._node.store, self._players, ids))

    def page(self, after: str, limit: int) -> list[Player]:
        """The next players by id."""
        return self._named(labels_after(self._node.store, self._players, after, limit))

    def seating(self, players: Mapping[str, str]) -> dict[str, str]:
        """Turns each seat's player into each player's seat, as a game's listing has them."""
        seating: dict[str, str] = {}
        for seat, player in sorted(players.items()):
            with inside("players"):
                if self.player(player, shortened(seat)).id in seating:
                    raise reasons.TWO_SEATS(player=player)
            seating[player] = seat
        return seating

    def register(self, issuer: Issuer, player: str, name: str, expires: int | None) -> Player:
        """A new player with their first token, or the one who has this id already."""
        node = self._node
        if self.players([node.checked_id(player, "player")]):
            node.store.confirm()
        else:
            names = {self._names: {player: self._checked_name(name)}} if name.strip() else None
            credential = self.add_credential(issuer, player, "", expires)
            swap_label(node.store, self._players, player, None, credential, names)
        return self.player(player)

    def add_credential(
        self, issuer: Issuer, player: str, command_id: str, expires: int | None
    ) -> str:
        """Stores a credential, unless this request has already, and gives its id.

        Its token is told to nobody until it is the player's latest.
        """
        check_expiry(expires)
        _count_write()
        maker = issuer.credential
        credential = derived_id("player-credential", self.id, player, maker.id, command_id)
        grant = Grant(Role.PLAYER, seat=player, expires=expires, league=self.id)
        self._node.store.add_credential(mint(grant, credential, maker, issuer.token))
        return credential

    def make_latest(self, player: Player, credential: str) -> bool:
        """Gives a player this credential, unless theirs has changed since they were read."""
        return swap_label(self._node.store, self._players, player.id, player.credential, credential)

    def credential(self, player: Player) -> Credential | None:
        """The record of a player's latest token, unless it is damaged or lost."""
        with suppress(Damaged):
            return self._node.store.credential(player.credential)
        return None

    def rename(self, player: Player, name: str) -> None:
        """Replaces a player's name."""
        name = self._checked_name(name)
        _count_write()
        self._node.store.put_labels(self._names, {player.id: name})

    def erase_name(self, player: Player) -> None:
        """Takes a player's name out of the store's files, and out of the server's backups."""
        erase_label(self._node.store, self._names, player.id)

    def _checked_name(self, name: str) -> str:
        return self._node.checked_id(" ".join(name.split()), "name")

    def _named(self, credentials: Mapping[str, str]) -> list[Player]:
        names = labels_named(self._node.store, self._names, list(credentials))
        return [Player(each, names.get(each, ""), held) for each, held in credentials.items()]


def _count_write() -> None:
    check_store()
    count_stored(_PLAYER_BYTES)

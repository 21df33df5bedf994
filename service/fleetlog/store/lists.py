"""The table `lists`: an index of the games, which keeps a page quick however many there are.

A game is on the list of all games, on its owner's, and on each of those again for each of its tags.
It is also on its tournament's list, and on each of its players'. Within a list, games are ordered
by their `Kind` and then by age. A page merges the kinds that the query wants, so it passes over no
game for its status or its rule set. Triggers move a game when its kind changes.
"""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple, Self

from fleetlog.engine.base import digest
from fleetlog.store.rows import Listing, Player
from fleetlog.store.session import Session

__all__ = [
    "PUBLIC",
    "Kind",
    "enlist",
    "game_list",
    "kind_sql",
    "list_of",
    "player_list",
    "readers_of",
    "seat_bits",
    "tournament_list",
]

_MOST_SEATS = 63
"""As many as a database's integer has bits for. Later seats share the last."""


def _name(*parts: str) -> bytes:
    return digest("list", *parts)[:16]


PUBLIC = _name("public")


def list_of(owner: str | None = None, tag: tuple[str, str] | None = None) -> bytes:
    """The name of the list of all games, or of those with this owner or tag."""
    return _name("games", owner or "", *(tag or ()))


def game_list(game: str) -> bytes:
    """Stands for one game among the `readers_of` it. No list has this name."""
    return _name("game", game)


def tournament_list(tournament: str) -> bytes:
    """The name of the list of a tournament's games."""
    return _name("tournament", tournament)


def player_list(player: Player) -> bytes:
    """The name of the list of a player's games."""
    return _name("player", *player)


def readers_of(game: Listing) -> set[bytes]:
    """A name for each way in which a token can come to read a game."""
    names = {list_of(), list_of(game.owner), game_list(game.id)}
    return names | {name for name, _ in _own_lists(game)} | ({PUBLIC} if game.public else set())


def seat_bits(seats: Iterable[str], chosen: Container[str]) -> int:
    """Some of a game's seats as one number, such as `Head.awaited`."""
    return sum({1 << min(n, _MOST_SEATS - 1) for n, seat in enumerate(seats) if seat in chosen})


class Kind(NamedTuple):
    """All that a list is filtered by. It is stored as a digit for each truth, and the rule set."""

    finished: bool
    disputed: bool
    public: bool
    awaited: bool
    """Whether the game waits for the player whose list this is."""
    ruleset: str

    @classmethod
    def parse(cls, stored: str) -> Self:
        """Reads what `kind_sql` gives."""
        finished, disputed, public, awaited = (digit == "1" for digit in f"{stored:0<4.4}")
        return cls(finished, disputed, public, awaited, stored[4:])


def kind_sql(game: str, seat: str) -> str:
    """A kind, from a row of `games` and a seat's bit. Schema 2's triggers hold this text."""
    truths = ("finished", "disputes > 0", "public", f"awaited & {seat} != 0")
    digits = (f"CASE WHEN {game}.{truth} THEN '1' ELSE '0' END" for truth in truths)
    return f"({' || '.join(digits)} || {game}.ruleset)"


def enlist(db: Session, games: Iterable[Listing]) -> None:
    """Puts games on their lists. Their rows must have been written."""
    kind = kind_sql("games", "CAST(? AS bigint)")
    db.change_many(
        "INSERT INTO lists (game, list, seat, kind, created)"
        f" SELECT id, ?, ?, {kind}, created FROM games WHERE id = ? ON CONFLICT DO NOTHING",
        [(name, seat, seat, game.id) for game in games for name, seat in _lists(game)],
    )


def _lists(game: Listing) -> Iterator[tuple[bytes, int]]:
    for tag in (None, *game.tags.items()):
        yield from ((list_of(owner, tag), 0) for owner in (None, game.owner))
    yield from _own_lists(game)


def _own_lists(game: Listing) -> Iterator[tuple[bytes, int]]:
    if game.tournament:
        yield tournament_list(game.tournament), 0
    for player, seat in game.seating.items():
        league = game.tournament or game.owner
        yield player_list(Player(league, player)), seat_bits(game.seats, [seat])

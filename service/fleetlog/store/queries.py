"""A `GameQuery` as SQL: what a game must be like, and where in `lists` to look for such games."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from fleetlog.store.lists import PUBLIC, Kind, game_list, list_of, player_list, tournament_list
from fleetlog.store.rows import GameQuery
from fleetlog.store.session import Session

__all__ = [
    "Place",
    "Sql",
    "conditions",
    "joined",
    "narrowest_readers",
    "one_of",
    "page_sql",
    "readers",
]

Place = tuple[int, str]
"""Where a game is in a list: when it was created, and its id."""

# One seek for each kind, where DISTINCT would read the whole list.
_KINDS = """WITH RECURSIVE kinds (kind) AS (
    SELECT min(kind) FROM lists WHERE list = ? UNION ALL
    SELECT (SELECT min(kind) FROM lists WHERE list = ? AND kind > kinds.kind)
        FROM kinds WHERE kind IS NOT NULL
) SELECT kind FROM kinds LIMIT 1024"""


class Sql(NamedTuple):
    """A part of a statement, and the values of its parameters."""

    text: str
    values: tuple[object, ...] = ()


def joined(word: str, parts: Iterable[Sql]) -> Sql:
    """The parts, with a word such as AND between them."""
    texts, values = zip(*parts, strict=True)
    return Sql(f" {word} ".join(texts), sum(values, ()))


def one_of(column: str, values: Collection[object]) -> Sql:
    """True if a column has one of these values."""
    if not values:
        return Sql("FALSE")
    return Sql(f"{column} IN ({', '.join('?' * len(values))})", tuple(values))


def conditions(query: GameQuery) -> Sql:
    """True of a row of `games` if the query wants it."""
    return joined("AND", _conditions(query))


def _conditions(query: GameQuery) -> Iterator[Sql]:
    if query.everything:
        yield Sql("TRUE")
    else:
        own = Sql(
            "public AND ? OR owner = ? OR id = ? OR tournament = ?",
            (query.public, query.owner, query.scope, query.scope),
        )
        visible = joined("OR", [own, _on_list(player_list(query.seated))]) if query.seated else own
        yield Sql(f"({visible.text})", visible.values)
    for column in ("ruleset", "tournament", "parent", "finished"):
        if (value := getattr(query, column)) is not None:
            yield Sql(f"{column} = ?", (value,))
    if query.disputed:
        yield Sql("disputes > 0")
    if query.tag:
        yield _on_list(list_of(tag=query.tag))
    if query.player:
        yield _on_list(
            player_list(query.player), "seat & awaited != 0" if query.awaited else "TRUE"
        )


def _on_list(name: bytes, test: str = "TRUE") -> Sql:
    # Not EXISTS, which PostgreSQL may answer by reading the whole list.
    return Sql(f"(SELECT {test} FROM lists AS own WHERE own.game = id AND own.list = ?)", (name,))


def readers(query: GameQuery) -> set[bytes]:
    """The query's reader may read a game if one of these is among the `readers_of` it."""
    if query.everything:
        return {list_of()}
    names = {PUBLIC} if query.public else set()
    if query.owner:
        names.add(list_of(query.owner))
    if query.scope:
        names |= {game_list(query.scope), tournament_list(query.scope)}
    if query.seated:
        names.add(player_list(query.seated))
    return names


def narrowest_readers(query: GameQuery) -> set[bytes]:
    """Each of the query's games has one of these among the `readers_of` it."""
    if query.player:
        return {player_list(query.player)}
    return {tournament_list(query.tournament)} if query.tournament else readers(query)


def page_sql(db: Session, query: GameQuery, limit: int, after: Place | None, run: str) -> Sql:
    """A query for the ids on a page. `run` is `Store.sorted_run`. The session must stand still."""
    wanted = conditions(query)
    tests = [Sql(f"(SELECT {wanted.text} FROM games WHERE id = lists.game)", wanted.values)]
    if after:
        tests.append(Sql("(created, game) < (?, ?)", after))
    order = f"ORDER BY created DESC, game DESC LIMIT {limit:d}"
    runs = [
        Sql(run.format(f"SELECT created, game FROM lists WHERE {where}", order), values)
        for where, values in (joined("AND", [part, *tests]) for part in _parts(db, query))
    ]
    if not runs:
        return Sql("SELECT CAST(NULL AS text)")
    merged = joined("UNION ALL", runs)
    text = merged.text if len(runs) > 1 else f"SELECT * FROM ({merged.text}) AS only_run"
    return Sql(f"SELECT game FROM ({text} {order}) AS page", merged.values)


def _parts(db: Session, query: GameQuery) -> Iterator[Sql]:
    """The stretches of `lists` that hold the query's games, each of them once."""
    for name, public in _sources(query):
        for (stored,) in db.rows(_KINDS, (name, name)):
            if isinstance(stored, str) and _wants(query, Kind.parse(stored), public):
                yield Sql("list = ? AND kind = ?", (name, stored))
    if query.scope and not (query.everything or query.player or query.tournament):
        met = "(SELECT public AND ? FROM games WHERE id = lists.game)"
        yield Sql(f"game = ? AND list = ? AND NOT {met}", (query.scope, list_of(), query.public))


def _sources(query: GameQuery) -> Iterator[tuple[bytes, bool | None]]:
    """Each list to look at, and whether its public games are wanted, or its private, or both."""
    if query.player:
        yield player_list(query.player), None
    elif query.tournament:
        yield tournament_list(query.tournament), None
    elif query.everything:
        yield list_of(tag=query.tag), None
    else:
        rest = False if query.public else None
        if query.public:
            yield list_of(tag=query.tag), True
        if query.owner:
            yield list_of(query.owner, query.tag), rest
        if query.scope:
            yield tournament_list(query.scope), rest
        if query.seated:
            yield player_list(query.seated), rest


def _wants(query: GameQuery, kind: Kind, public: bool | None) -> bool:
    return (
        public in (None, kind.public)
        and query.finished in (None, kind.finished)
        and query.ruleset in (None, kind.ruleset)
        and (kind.disputed or not query.disputed)
        and (kind.awaited or not query.awaited)
    )

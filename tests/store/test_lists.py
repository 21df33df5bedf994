"""The index of games: it lists what a scan would, at a cost that does not grow."""

from random import Random

import attrs

from fleetlog.store import GameQuery, open_store
from fleetlog.store.copying import copy_store
from tests.store import crowd
from tests.store.logs import NOW, next_in


def ids(rows):
    return [row.listing.id for row in rows]


def paged(store, query, size):
    found = []
    while page := store.games(query, size, found[-1] if found else None):
        found += ids(page)
    return found


def passes(row, query):
    """The query's meaning, with no SQL."""
    game, head = row
    seats = {(game.tournament or game.owner, name): seat for name, seat in game.seating.items()}
    ways_in = (
        query.everything,
        query.public and game.public,
        query.owner == game.owner,
        query.scope and query.scope in (game.id, game.tournament),
        query.seated in seats,
    )
    awaited = {1: "red", 2: "blue"}.get(head.awaited)
    return (
        any(ways_in)
        and query.ruleset in (None, game.ruleset)
        and query.tournament in (None, game.tournament)
        and query.finished in (None, head.finished)
        and query.tag in (None, *game.tags.items())
        and query.player in (None, *seats)
        and (head.disputes > 0 or not query.disputed)
        and (not query.awaited or seats[query.player] == awaited)
    )


def test_every_query_lists_its_games_after_they_have_changed_and_been_copied(store, tmp_path):
    crowd.fill(store)
    luck, everything = Random(1), GameQuery(everything=True)
    oldest = ids(store.every_game(everything))[-80:]
    for game in luck.choices(oldest, k=120):
        append = next_in(store, game)
        head = append.head._replace(
            finished=luck.random() < 0.3, disputes=luck.randint(0, 2), awaited=luck.randint(0, 2)
        )
        assert store.append([append._replace(head=head)]) == [True]
        store.set_public(game, luck.random() < 0.3)
    rows = list(store.every_game(everything))
    with open_store(tmp_path, str(tmp_path / "copy")) as copy:
        copy_store(store, copy, lambda *_: None)
        for name, query in crowd.QUERIES.items():
            wanted = ids(row for row in rows if passes(row, query))
            assert paged(store, query, 300) == wanted, name
            assert ids(copy.games(query, 30)) == wanted[:30], name


def test_a_page_costs_the_same_among_twenty_times_as_many_games(store):
    """`python -m tests.bench lists` counts the same at 100,000."""
    crowd.fill(store)
    few = {name: crowd.steps(store, query, 10) for name, query in crowd.QUERIES.items()}
    crowd.grow(store, 20 * crowd.SMALL)
    # PostgreSQL's plan shifts as it gathers statistics. A scan would cost twenty times as much.
    most = 3 if store.shared else 1.1
    # With no statistics, as just after an upgrade, and then with them.
    for _ in range(1 + store.shared):
        many = {name: crowd.steps(store, query, 10) for name, query in crowd.QUERIES.items()}
        assert many["the admin: none"] >= 10, "the steps were not counted"
        grown = {name: (few[name], n) for name, n in many.items() if n > most * few[name] + 20}
        assert grown == {}
        with store.writing() as db:
            db.change("ANALYZE")


def test_a_list_goes_on_after_a_game_that_has_been_deleted(store):
    for n, name in enumerate("abc"):
        store.create(crowd.game(name, created=NOW + n))
    crowd.delete(store, "b")
    everything = GameQuery(everything=True)
    assert ids(store.games(everything, 9, "b")) == ["a"]
    assert ids(store.games(attrs.evolve(everything, finished=False), 9)) == ["c", "a"]


def test_a_command_writes_to_the_lists_only_when_it_changes_a_games_kind(store):
    store.create(crowd.game("a", owner="club", seating={"ann": "red", "bob": "blue"}, awaited=1))

    def rows_moved(**head):
        with store.writing() as db:
            before = set(db.rows("SELECT list, kind FROM lists"))
            append = next_in(store, "a")
            store.append_in(db, [append._replace(head=append.head._replace(**head))])
            return len(set(db.rows("SELECT list, kind FROM lists")) - before)

    assert rows_moved(awaited=1) == 0
    assert rows_moved(awaited=2) == 2
    assert rows_moved(finished=True) == 4

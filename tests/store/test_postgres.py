"""What only PostgreSQL has: locks, notices, settings and restarts."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pytest

from fleetlog.engine import Refusal
from fleetlog.service.games.committer import Committer
from fleetlog.service.node.keys import present_signer, rotate_key
from fleetlog.store import KEY_CHANGED, GameLocked, GameQuery, StoreError, open_store
from tests.store.logs import NOW, credential, log_of, new_game, next_in
from tests.store.play import PATIENCE
from tests.support.postgres import PASSWORD, sql


@pytest.fixture
def url(database):
    return database


@pytest.fixture
def other(store, url, tmp_path):
    """A second node's store. There are games a and b."""
    store.create(new_game("a", credentials=[credential("judge", "a")]))
    store.create(new_game("b"))
    with open_store(tmp_path, url) as opened:
        yield opened


def hearing(store):
    """Gives all that the store's listener hears before the next word of the key."""
    heard = SimpleQueue()
    store.listen(heard.put)
    return lambda: list(iter(lambda: heard.get(timeout=PATIENCE), KEY_CHANGED))


def test_nodes_that_start_together_on_an_empty_database_share_one_key(url, tmp_path):
    def start(_):
        with open_store(tmp_path, url) as store:
            return present_signer(store).key_id

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(start, range(4)))) == 1


def test_a_transaction_held_open_in_one_game_stalls_and_hides_no_other(store, other):
    late = next_in(store, "a", b"late")
    with other.writing() as db:
        other.append_in(db, [next_in(other, "a", b"held")])
        locked, kept = store.append([late, next_in(store, "b")])
        assert (type(locked), kept) == (GameLocked, True)
        assert store.create(new_game("c"))
        assert [row.head.seq for row in store.games(GameQuery(everything=True), 9)] == [0, 1, 0]
    assert store.append([late]) == [False]


def test_the_committer_waits_out_a_lock_while_other_games_go_on(store, other):
    async def commit():
        committer = Committer(store)
        with other.writing() as db:
            db.rows("SELECT 1 FROM games WHERE id = 'a' FOR UPDATE")
            held = committer.add(next_in(store, "a"))
            assert await committer.add(next_in(store, "b"))
            assert not held.done()
        assert await held
        with other.writing() as db:
            db.rows("SELECT 1 FROM games WHERE id = 'a' FOR UPDATE")
            with pytest.raises(GameLocked):
                await committer.add(next_in(store, "a"))
        await committer.close()

    asyncio.run(commit())
    assert len(log_of(store, "a")) == 2


def test_batches_in_opposite_orders_never_deadlock_or_lose_an_entry(store, other):
    def race(node, games):
        kept = 0
        for _ in range(40):
            outcomes = node.append([next_in(node, game, games.encode()) for game in games])
            assert all(isinstance(outcome, bool | GameLocked) for outcome in outcomes)
            kept += outcomes.count(True)
        return kept

    with ThreadPoolExecutor(2) as threads:
        kept = sum(threads.map(race, (store, other), ("ab", "ba")))
    assert len(log_of(store, "a") + log_of(store, "b")) == 2 + kept > 2


def test_a_listener_hears_of_other_nodes_changes_and_not_of_its_own(store, other):
    heard = hearing(store)
    assert heard() == []
    store.append([next_in(store, "a")])
    other.append([next_in(other, "b")])
    other.set_public("a", True)
    other.revoke("judge", "admin", NOW)
    rotate_key(other)
    assert heard() == ["b", "a", "judge"]


def test_a_listener_that_was_cut_off_comes_back_and_finds_what_it_missed(
    cluster, url, store, other
):
    heard = hearing(store)
    heard()
    name, missed = url.rpartition("/")[2], next_in(other, "b")
    with other.writing() as db:
        sql(cluster.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        db.rows(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        other.append_in(db, [missed])
    sql(cluster.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert heard() == ["b"]


def test_a_crash_fails_calls_and_loses_nothing_and_the_first_call_after_works(
    cluster, store, other, caplog
):
    store.append([next_in(store, "a", b"acknowledged")])
    other.ping()
    cluster.crash()
    for _ in range(3):
        with pytest.raises(StoreError, match="no connection to PostgreSQL"):
            store.ping()
    cluster.start()
    assert log_of(store, "a") == log_of(other, "a") == [b"a", b"acknowledged"]
    assert PASSWORD not in caplog.text


@pytest.mark.parametrize(("asked", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_a_commit_waits_for_the_disk_whatever_the_database_prefers(url, asked, used, tmp_path):
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = {asked}")
    with open_store(tmp_path, url) as store, store.reading() as db:
        assert db.rows("SHOW synchronous_commit") == [(used,)]
        assert db.rows("SHOW statement_timeout") == [("10s",)]


def test_ids_sort_by_their_bytes_whatever_the_databases_locale(cluster, tmp_path):
    english = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'"
    with cluster.database(english) as url, open_store(tmp_path, url) as store:
        assert sql(url, "SELECT 'a' < 'Z'") == [(True,)]
        for name in "aZ":
            store.add_credential(credential(name))
        assert [found.id for found in store.credentials(None, 9)] == ["Z", "a"]


def test_a_database_that_cannot_hold_every_language_is_refused(cluster, tmp_path):
    latin = cluster.database("TEMPLATE template0 ENCODING 'LATIN1'")
    with latin as url, pytest.raises(Refusal, match="ENCODING 'UTF8'"):
        open_store(tmp_path, url)

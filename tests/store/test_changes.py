"""What has changed since a mark, whatever the order of the commits."""

import shutil

from fleetlog.store import GameQuery, open_store
from fleetlog.store.changes import changed_since, removed_since
from fleetlog.store.copying import copy_store
from fleetlog.store.rows import ERA_BITS
from tests.store import crowd
from tests.store.logs import new_game, next_in

EVERYTHING = GameQuery(everything=True)


def changed(store, mark, query=EVERYTHING, size=100):
    games, rest = changed_since(store, query, mark, size)
    while rest:
        more, rest = changed_since(store, query, mark, size, rest)
        games += more
    return sorted(row.listing.id for row in games)


def test_a_new_game_an_entry_and_an_opening_are_changes(store):
    for name in "abc":
        store.create(new_game(name))
    mark = store.mark()
    assert changed(store, mark) == []
    store.create(new_game("d"))
    store.append([next_in(store, "a")])
    store.set_public("b", True)
    assert changed(store, mark, size=2) == ["a", "b", "d"]
    assert changed(store, mark, GameQuery()) == ["b"]
    assert changed(store, store.mark()) == []


def pass_an_era(store):
    with store.writing() as db:
        if store.shared:
            burn = f"FOR n IN 0..{2**ERA_BITS} LOOP PERFORM txid_current(); ROLLBACK; END LOOP"
        else:
            db.change("UPDATE runs SET changes = changes + ?", (2**ERA_BITS,))
            return
    with store.reading() as db:
        db.change(f"DO $$ BEGIN {burn}; END $$")


def test_changes_are_found_across_eras(store):
    marks = []
    for name in "cba":
        marks.append(store.mark())
        store.create(new_game(name))
        pass_an_era(store)
    assert [changed(store, mark, size=1) for mark in marks] == [["a", "b", "c"], ["a", "b"], ["a"]]
    mark = store.mark()
    store.append([next_in(store, "c")])
    assert changed(store, mark) == ["c"]


def test_a_commit_that_is_overtaken_is_not_missed(database, tmp_path):
    with open_store(tmp_path, database) as store:
        for name in ("slow", "quick"):
            store.create(new_game(name))
        start = store.mark()
        with store.writing() as db:
            assert store.append_in(db, [next_in(store, "slow")]) == [True]
            pass_an_era(store)
            store.append([next_in(store, "quick")])
            between = store.mark()
            assert changed(store, start) == ["quick"]
            assert changed(store, between) == []
        assert changed(store, between) == ["slow"]


def test_a_loss_is_told_only_to_those_who_could_read_the_game(store):
    store.create(crowd.game("closed", owner="club", public=True))
    store.create(crowd.game("reopened", public=True))
    store.create(crowd.game("deleted", owner="club", seating={"ann": "red"}))
    store.create(crowd.game("private"))
    mark = store.mark()
    for game in ("closed", "reopened", "private"):
        store.set_public(game, False)
    store.set_public("reopened", True)
    crowd.delete(store, "deleted")

    def lost(since=mark, **reader):
        return removed_since(store, GameQuery(**reader), since, 9).games

    assert lost() == lost(owner="other") == lost(seated=crowd.RARE) == ["closed"]
    assert lost(everything=True) == lost(owner="club") == ["deleted"]
    assert lost(seated=crowd.ANN) == lost(scope="deleted") == ["closed", "deleted"]
    assert lost(store.mark(), seated=crowd.ANN) == []


def test_a_mark_outlasts_a_reopening_and_means_nothing_to_a_copy(url, tmp_path):
    with open_store(tmp_path, url) as store:
        store.create(new_game("a"))
        mark = store.mark()
    with open_store(tmp_path, url) as store, open_store(tmp_path, str(tmp_path / "copy")) as copy:
        store.create(new_game("b"))
        assert store.remembers(mark)
        assert changed(store, mark) == ["b"]
        copy_store(store, copy, lambda *_: None)
        assert not copy.remembers(mark)


def test_an_older_file_that_is_put_back_knows_no_later_mark(tmp_path):
    with open_store(tmp_path) as store:
        store.keep_in_one_file()
        shutil.copy(store.path, tmp_path / "older")
        store.create(new_game("lost"))
        mark = store.mark()
    shutil.copy(tmp_path / "older", store.path)
    with open_store(tmp_path) as store:
        for name in "abc":
            store.create(new_game(name))
        assert not store.remembers(mark)


def test_on_postgresql_most_commands_touch_no_index_of_the_games(database, tmp_path):
    with open_store(tmp_path, database) as store:
        store.create(new_game("a"))
        store.append([next_in(store, "a")])
        count = "SELECT pg_stat_get_xact_tuples_hot_updated('games'::regclass)"
        in_place = 0
        for n in range(20):
            append = next_in(store, "a")
            append = append._replace(head=append.head._replace(standing=b"%d" % n, awaited=n))
            with store.writing() as db:
                [(before,)] = db.rows(count)
                store.append_in(db, [append])
                in_place += db.rows(count)[0][0] - before
        # An era may end meanwhile.
        assert in_place >= 19

"""What every store must do. Each test runs on SQLite and on PostgreSQL."""

import random
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from fleetlog.engine import Refusal
from fleetlog.store import GameQuery, GameRow, KeyRow, StoreError, open_store
from tests.store.logs import NOW, credential, following, log_of, new_game, next_in


def test_a_game_comes_back_as_it_was_made_even_after_reopening(url, tmp_path):
    judge = credential("judge", "a")
    game = new_game("a", 3, [judge], {"p1": "Анна"}, parent="b", seating={"p1": "red"})
    with open_store(tmp_path, url) as store:
        assert store.create(game)
        assert not store.create(new_game("a", title="Another"))
    with open_store(tmp_path, url) as store:
        assert store.game("a") == GameRow(game.listing, game.head)
        assert list(store.records("a", 0, 9)) == [stored.record for stored in game.entries]
        assert store.credentials("a", 9) == [judge]
        assert store.labels("a") == {"p1": "Анна"}
        assert (store.game("b"), log_of(store, "b"), store.find("b", b"key 0")) == (None, [], None)


def test_a_game_that_fails_half_made_leaves_nothing(store):
    game = new_game("a", 2)

    def entries():
        yield game.entries[0]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.create(attrs.evolve(game, entries=entries()))
    assert store.game("a") is None
    assert store.create(game)


def test_a_long_log_is_unseen_and_holds_up_no_append_until_it_is_whole(store):
    store.create(new_game("a"))
    game = new_game("b", 1200, parent="a")

    def entries(then):
        yield from (stored._replace(snapshot=b"kept") for stored in game.entries[:1100])
        assert store.append([next_in(store, "a")]) == [True]
        assert store.create(new_game(f"short {store.game('a').head.seq}"))
        assert (store.game("b"), log_of(store, "b")) == (None, [])
        yield from then()

    def failure():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.create(attrs.evolve(game, entries=entries(failure)))
    assert store.snapshot_seqs("b") == set()
    assert store.create(attrs.evolve(game, entries=entries(lambda: game.entries[1100:])))
    assert (len(log_of(store, "b")), store.snapshot("b", 9)) == (1200, b"kept")
    assert [row.listing.id for row in store.games(GameQuery(True, parent="a"), 9)] == ["b"]
    assert log_of(store, "short 2") == [b"short 2"]


def test_an_append_needs_the_present_head_and_a_key_unused_in_its_game(store):
    store.create(new_game("a"))
    store.create(new_game("b"))
    first, rival = next_in(store, "a", b"first", key=b"k"), next_in(store, "a", b"rival")
    again = following("a", first.head, b"again", key=b"k", secrets=[b"lost"], snapshot=b"lost")
    nowhere = following("c", first.head)
    batch = [first, rival, again, nowhere, next_in(store, "b", b"other", key=b"k")]
    assert store.append(batch) == [True, False, False, False, True]
    assert (log_of(store, "a"), log_of(store, "b")) == ([b"a", b"first"], [b"b", b"other"])
    assert store.game("a").head == first.head
    assert (store.find("a", b"k"), store.find("a", rival.stored.key)) == (1, None)
    assert (store.secrets("a"), store.snapshot("a", 9), store.append([])) == ([], None, [])


def test_one_games_failure_fails_no_other_in_its_commit(store):
    for game in "abc":
        store.create(new_game(game, 2))
    head = store.game("b").head
    seq_taken = following("b", head._replace(seq=0), key=b"new", secrets=[b"lost"])
    a, b, c = store.append([next_in(store, "a"), seq_taken, next_in(store, "c")])
    assert (a, type(b), c) == (True, StoreError, True)
    assert [len(log_of(store, game)) for game in "abc"] == [3, 2, 3]
    assert (store.game("b").head, store.secrets("b")) == (head, [])


def test_of_appends_that_race_for_one_head_one_is_kept(store):
    store.create(new_game("a"))
    rivals = [[next_in(store, "a", b"%d" % n, key=b"%d" % n)] for n in range(8)]
    with ThreadPoolExecutor(8) as threads:
        outcomes = list(threads.map(store.append, rivals))
    assert outcomes.count([True]) == 1
    assert log_of(store, "a") == [b"a", b"%d" % outcomes.index([True])]


def test_a_trial_write_leaves_nothing_and_fails_where_nothing_can_be_written(store, url, tmp_path):
    store.create(new_game("a", 2))
    store.try_writing()
    with store.reading() as db:
        assert db.rows("SELECT count(*) FROM entries") == [(2,)]
    with open_store(tmp_path, url, read_only=True) as reader, pytest.raises(StoreError):
        reader.try_writing()


def test_secrets_and_snapshots_stay_with_their_own_entry(store):
    store.create(new_game("a"))
    store.create(new_game("b"))
    one = next_in(store, "a", secrets=[b"s1", b"s2"], snapshot=b"at 1")
    two = following("a", one.head)
    three = following("a", two.head, snapshot=b"at 3")
    assert store.append([one, next_in(store, "b", secrets=[b"s3"]), two, three]) == [True] * 4
    assert (sorted(store.secrets("a")), store.secrets("b")) == ([b"s1", b"s2"], [b"s3"])
    assert [store.snapshot("a", seq) for seq in range(4)] == [None, b"at 1", b"at 1", b"at 3"]
    assert store.snapshot("b", 9) is None


def test_any_bytes_and_64_bit_numbers_come_back_exactly(store):
    store.create(new_game("a"))
    entries = [b"", b"\0", b"\\x00'\"{,}", bytes(2**20), random.Random(1).randbytes(2**18)]
    for data in entries:
        append = next_in(store, "a", data)
        head = append.head._replace(size=2**40, updated=2**63 - 1, turn=2**33, finished=True)
        assert store.append([append._replace(head=head)]) == [True]
    assert (log_of(store, "a")[1:], store.game("a").head) == (entries, head)


def test_records_are_read_by_range_and_never_from_a_neighbour(store):
    for game in "abc":
        store.create(new_game(game, 300))
    for start, stop in [(0, 300), (127, 129), (44, 2**64), (300, 400), (5, 5), (2**32, 2**33)]:
        seqs = [record.seq for record in store.records("b", start, stop)]
        assert seqs == list(range(start, min(stop, 300)))


def test_games_are_listed_newest_first_by_who_may_see_them(store):
    store.create(new_game("old", created=NOW - 1, public=True))
    store.create(new_game("B", owner="org", ruleset="space"))
    store.create(new_game("a", tournament="cup"))
    store.create(new_game("cup"))
    ended = next_in(store, "a")
    store.append([ended._replace(head=ended.head._replace(finished=True, disputes=1))])

    def listed(limit=9, after=None, **query):
        return [row.listing.id for row in store.games(GameQuery(**query), limit, after)]

    assert listed(everything=True) == ["cup", "a", "B", "old"]
    assert listed(2, "cup", everything=True) == ["a", "B"]
    assert listed() == ["old"]
    assert listed(owner="org") == ["B", "old"]
    assert listed(scope="cup") == ["cup", "a", "old"]
    assert listed(everything=True, ruleset="space") == ["B"]
    assert listed(everything=True, tournament="cup") == listed(scope="a", disputed=True) == ["a"]
    assert listed(everything=True, finished=False) == ["cup", "B", "old"]
    store.set_public("old", False)
    store.set_public("a", True)
    assert listed() == ["a"]


def test_labels_are_set_changed_and_erased(store):
    store.create(new_game("a", labels={"p1": "Anna", "p2": "Boris"}))
    store.put_labels("a", {"p1": "'; -- %s ?", "p2": None, "P3": "Вера 🎲"})
    assert list(store.labels("a").items()) == [("P3", "Вера 🎲"), ("p1", "'; -- %s ?")]


def test_credentials_are_found_paged_and_revoked_once(store):
    for name in ("b", "a", "Z", "я"):
        assert store.add_credential(credential(name))
    assert not store.add_credential(credential("a", "game"))
    assert [found.id for found in store.credentials(None, 9)] == ["Z", "a", "b", "я"]
    assert [found.id for found in store.credentials(None, 1, "a")] == ["b"]
    assert store.credential_for(b"a") == credential("a")
    assert store.sound_credentials(["c", "a"]) == [credential("a")]
    assert store.credential_for(b"c") is store.credential("c") is None
    store.revoke("a", "first", NOW)
    store.revoke("a", "second", NOW + 1)
    assert store.credential("a") == attrs.evolve(credential("a"), revoked_by="first", revoked=NOW)


def test_a_new_key_retires_the_last_and_erases_its_seed(store):
    assert store.add_key(KeyRow(b"one", b"seed 1", NOW), 0)
    assert not store.add_key(KeyRow(b"rival", b"seed", NOW), 0)
    assert store.add_key(KeyRow(b"two", b"seed 2", NOW + 5), 1)
    assert store.keys() == [KeyRow(b"two", b"seed 2", NOW + 5), KeyRow(b"one", None, NOW, NOW + 5)]


def test_a_reader_sees_no_entry_before_its_commit(store):
    store.create(new_game("a"))
    with store.writing() as db:
        assert store.append_in(db, [next_in(store, "a")]) == [True]
        assert (store.game("a").head.seq, log_of(store, "a")) == (0, [b"a"])
    assert log_of(store, "a") == [b"a", b"entry"]


def test_a_session_that_stands_still_misses_later_writes_and_stalls_none(store):
    store.create(new_game("a"))
    with store.standing_still() as db:
        before = store.get_entries(db, "a", 0, 9)
        assert store.append([next_in(store, "a")]) == [True]
        assert store.get_entries(db, "a", 0, 9) == before


def test_a_live_store_can_be_opened_to_read_and_then_takes_no_write(store, url, tmp_path):
    store.create(new_game("a"))
    with open_store(tmp_path, url, read_only=True) as reader:
        store.append([next_in(store, "a")])
        assert log_of(reader, "a") == [b"a", b"entry"]
        with pytest.raises(StoreError):
            reader.set_public("a", True)


def test_opening_to_read_makes_no_store(url, tmp_path):
    for _ in range(2):
        with pytest.raises(Refusal, match="There is no Fleetlog store at"):
            open_store(tmp_path, url, read_only=True)
    assert list(tmp_path.iterdir()) == []

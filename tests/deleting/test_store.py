"""Deleting, on each kind of store."""

import random
from functools import partial
from types import SimpleNamespace

import attrs
import pytest

from fleetlog.engine import Signer
from fleetlog.engine.record import Tombstone
from fleetlog.service.tournaments import names
from fleetlog.store import Damaged, Deleted, open_store, sqlite_compacting
from fleetlog.store.copying import copy_store, damage_beside_logs
from fleetlog.store.deleting import clear_some, delete_game, retire_some_tokens, uncleared
from fleetlog.store.erasing import erase_token_name
from fleetlog.store.labels import swap_label
from fleetlog.store.sqlite import SqliteStore
from fleetlog.store.sqlite_connection import Connection
from tests.deleting.helpers import count, remains
from tests.service.helpers import at_once
from tests.store import crowd
from tests.store.logs import NOW, credential, log_of, new_game, next_in

SIGNER = Signer(bytes(32))


def delete(store, game):
    def sign(head):
        return Tombstone(game, head.seq, head.hash, NOW, "admin").signed_by(SIGNER)

    delete_game(store, game, sign)
    return store.deletion(game).tombstone


def clear(store, tombstone):
    while retire_some_tokens(store, tombstone) or clear_some(store, tombstone.game):
        pass


def test_a_long_log_goes_in_small_transactions_and_its_neighbour_stays(store):
    store.create(new_game("long", 1000, [credential("judge", "long")], {"name": "Анна"}))
    store.create(new_game("other", 3, [credential("kept", "other")], {"name": "Boris"}))
    store.append([next_in(store, "long", secrets=[b"secret"], snapshot=b"state")])
    tombstone, left = delete(store, "long"), [count(store, "entries")]
    while clear_some(store, "long"):
        assert store.append([next_in(store, "other")]) == [True]
        left.append(count(store, "entries") - len(left))
    retire_some_tokens(store, tombstone)
    assert left == [1004, 748, 492, 236, 3]
    assert (tombstone.seq, remains(store, "long")) == (1000, [])
    assert remains(store, "other") == ["games", "labels", "credentials"]
    assert len(log_of(store, "other")) == 7


def test_nothing_can_be_written_under_a_deleted_id(store):
    store.create(new_game("gone"))
    late = next_in(store, "gone")
    clear(store, delete(store, "gone"))
    assert store.append([late]) == [False]
    for write in (
        partial(store.create, new_game("gone", 600)),
        partial(store.create, new_game("fork", 600, parent="gone")),
        partial(store.create, new_game("table", tournament="gone")),
        partial(store.add_credential, credential("late", "gone")),
        partial(store.put_labels, "gone", {"name": "Анна"}),
        partial(swap_label, store, "gone", "invitation", None, "{}"),
    ):
        with pytest.raises(Deleted):
            write()
    assert (remains(store, "gone"), count(store, "entries")) == ([], 0)


def test_a_game_made_while_another_is_cleared_keeps_its_entries(store):
    store.create(new_game("gone", 600))
    tombstone = delete(store, "gone")
    clear_some(store, "gone")
    store.create(new_game("meanwhile", 5))
    clear(store, tombstone)
    store.create(new_game("after", 5))
    clear(store, tombstone)
    assert [len(log_of(store, game)) for game in ("meanwhile", "after")] == [5, 5]


def test_a_reader_half_way_through_is_told_and_gets_no_short_log(store):
    store.create(new_game("gone", 600))
    records = store.records("gone", 0, 600)
    next(records)
    clear(store, delete(store, "gone"))
    with pytest.raises(Deleted):
        list(records)


def test_the_tombstone_has_the_last_entry_that_was_acknowledged(store):
    for game in map(str, range(20)):
        store.create(new_game(game))
        append = partial(store.append, [next_in(store, game)])
        [kept], tombstone = at_once(append, partial(delete, store, game))
        assert tombstone.seq == (kept is True)


def test_a_fork_that_races_a_deletion_is_refused_or_found_afterwards(store):
    def forks_found_by_deleting(game):
        delete(store, game)
        return count(store, "games WHERE parent = ?", game)

    for game in map(str, range(20)):
        store.create(new_game(game))
        fork = partial(store.create, new_game(f"fork of {game}", 20, parent=game))
        made, found = at_once(fork, partial(forks_found_by_deleting, game))
        assert (made, found) == (True, 1) or (isinstance(made, Deleted) and not found)


def test_a_revocation_that_races_an_erasure_loses_neither(store):
    for name in map(str, range(10)):
        store.add_credential(attrs.evolve(credential(name), name="Анна"))
        at_once(partial(store.revoke, name, "admin", NOW), partial(erase_token_name, store, name))
        assert (store.credential(name).name, store.credential(name).revoked) == ("", NOW)


def test_a_copy_taken_half_way_has_the_tombstone_and_none_of_the_log(store, tmp_path):
    store.create(new_game("gone", 600))
    store.append([next_in(store, "gone", snapshot=b"state")])
    tombstone = delete(store, "gone")
    with open_store(tmp_path, str(tmp_path / "copy.sqlite")) as copy:
        assert copy_store(store, copy, lambda *_: None).damage == []
        assert (copy.deletion("gone").tombstone, uncleared(copy)) == (tombstone, ["gone"])
        assert count(copy, "entries") == count(copy, "snapshots") == 0


def test_a_damaged_tombstone_is_named_and_its_id_stays_used_in_a_copy(store, tmp_path):
    store.create(new_game("gone"))
    delete(store, "gone")
    with store.writing() as db:
        db.change("UPDATE tombstones SET seq = 9")
    with pytest.raises(Damaged):
        store.deletion("gone")
    assert [each.id for each in damage_beside_logs(store)] == ["store.damaged_tombstone"]
    with open_store(tmp_path, str(tmp_path / "copy.sqlite")) as copy, pytest.raises(Deleted):
        copy_store(store, copy, lambda *_: None)
        copy.create(new_game("gone"))


@pytest.mark.parametrize("clean", [SqliteStore.scrub, SqliteStore.compact])
def test_deleted_bytes_leave_a_sqlite_file_in_which_games_share_pages(tmp_path, clean):
    luck, marks = random.Random(2), {}

    def mark(game):
        marks.setdefault(game, []).append(new := luck.randbytes(16))
        return new

    with open_store(tmp_path, str(tmp_path / "store.sqlite")) as store:
        games = [luck.randbytes(6).hex() for _ in range(60)]
        for game in games:
            judge = attrs.evolve(credential(f"{game}!", game), name=mark(game).hex())
            labels = {f"player/{n}": mark(game).hex() for n in range(6)}
            store.create(new_game(game, 1, [judge], labels, title=mark(game).hex()))
        for _ in range(40):
            # Random bytes are stored as they are, since they do not deflate.
            sizes = {game: luck.choice([60, 200, 600, 6000]) for game in luck.sample(games, 30)}
            entries = {game: mark(game) + luck.randbytes(size) for game, size in sizes.items()}
            store.append([next_in(store, game, data) for game, data in entries.items()])
        for game in games[:45]:
            clear(store, delete(store, game))
        clean(store)
        files = b"".join(path.read_bytes() for path in tmp_path.iterdir())

    def found(game):
        return [each for each in marks[game] if each in files or each.hex().encode() in files]

    assert [game for game in games if found(game)] == games[45:]


def test_a_scrub_is_put_off_for_a_reader_and_when_it_would_compact_too_often(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_compacting, "time", SimpleNamespace(monotonic=lambda: clock))
    clock, outcomes = 0, []
    with open_store(tmp_path, str(tmp_path / "store.sqlite")) as store:
        with store.standing_still() as db:
            db.rows("SELECT * FROM games")
            store.put_labels("large", {"text": "x" * 3 * 2**20})
            store.scrub()
            outcomes.append(store.is_scrubbed)
        for clock in (0, 0, 10):  # noqa: B007
            store.scrub()
            outcomes.append(store.is_scrubbed)
    assert outcomes == [False, True, False, True]


def test_finding_tournaments_erased_names_reads_no_other_game(tmp_path, monkeypatch):
    monkeypatch.setattr(names, "_PAGE", 1)
    real, steps = Connection.rows, []

    def counted(db, *statement):
        db.raw.set_progress_handler(lambda: steps.append(1), 1)
        return real(db, *statement)

    with open_store(tmp_path, None) as store:
        crowd.fill(store)
        for cup in ("spring", "autumn"):
            store.create(crowd.game(cup, ruleset="tournament"))
            names.edit(store, cup, "p1", None, club=False)
        monkeypatch.setattr(Connection, "rows", counted)
        assert sorted(names.erased_labels(store)) == [
            ("autumn", "player/p1"),
            ("spring", "player/p1"),
        ]
        assert 0 < len(steps) < 3 * crowd.SMALL

"""A store gives back what was written, or says that it is damaged."""

import attrs
import pytest

from fleetlog.engine.record import next_hash
from fleetlog.service import upkeep
from fleetlog.store import Damaged, GameQuery, open_store
from tests.store.damage import HARMS, flip, sql
from tests.store.logs import NOW, credential, log_of, new_game, next_in


def no_progress(done, total):
    pass


@pytest.mark.parametrize("harm", HARMS)
def test_a_read_stops_at_the_damaged_entry_and_names_it(store, url, harm):
    store.create(new_game("a", 300))
    store.create(new_game("b", 3))
    for seq in (0, 127, 128, 299):
        mend = HARMS[harm](url, "a", seq)
        for start in {0, seq}:
            served = []
            with pytest.raises(Damaged, match=f"Entry {seq} of game a is damaged"):
                served += (record.seq for record in store.records("a", start, 400))
            assert served == list(range(start, seq))
        assert len(log_of(store, "b")) == 3
        mend()
    assert len(log_of(store, "a")) == 300


def test_a_damaged_hash_is_blamed_on_its_own_entry_by_a_reader_of_the_next(store, url):
    store.create(new_game("a", 9))
    HARMS["hash"](url, "a", 4)
    with pytest.raises(Damaged, match="Entry 4 "):
        list(store.records("a", 5, 6))


def test_a_last_entry_that_was_replaced_whole_does_not_match_the_head(store, url):
    store.create(game := new_game("a", 2))
    first, last = game.entries
    other = last.record._replace(data=b"other", hash=next_hash(first.record.hash, b"other"))
    HARMS["loss"](url, "a", 1)
    with store.writing() as db:
        store.put_entries(db, "a", [last._replace(record=other)])
    with pytest.raises(Damaged, match="Entry 1 "):
        list(store.log("a", game.head))


def test_a_damaged_record_of_a_game_is_refused_and_leaves_the_list_whole(store, url):
    for age, game in enumerate("abcd"):
        store.create(new_game(game, created=NOW - age))
    store.append([next_in(store, "b")])
    store.set_public("b", False)
    for column in ("title", "public", "owner", "seats", "seq", "hash", "finished", "checksum"):
        mend = flip(url, "games", column, "id = ?", "b")
        with pytest.raises(Damaged, match="record of game b"):
            store.game("b")
        assert [row.listing.id for row in store.games(GameQuery(everything=True), 2)] == ["a", "c"]
        assert store.games(GameQuery(), 9) == []
        mend()
    assert store.game("b").head.seq == 1


def test_a_revoked_token_does_not_come_back_through_damage(store, url):
    store.add_credential(credential("a"))
    store.add_credential(credential("b"))
    store.revoke("a", "admin", NOW)
    sql(url, "UPDATE credentials SET revoked = NULL")
    with pytest.raises(Damaged, match="token a is damaged"):
        store.credential_for(b"a")
    assert store.credentials(None, 1) == [credential("b")]


def test_a_damaged_name_is_not_shown_until_it_is_set_again(store, url):
    store.create(new_game("a", labels={"p1": "Anna", "p2": "Boris"}))
    flip(url, "labels", "value", "key = ?", "p1")
    assert store.labels("a") == {"p2": "Boris"}
    store.put_labels("a", {"p1": "Anna"})
    assert store.labels("a") == {"p1": "Anna", "p2": "Boris"}


@pytest.mark.parametrize("change", ["data = substr(data, 1, 9)", "seq = 0", "game = 'b'"])
def test_a_snapshot_that_is_damaged_or_out_of_place_is_passed_over(store, url, change):
    store.create(new_game("a"))
    store.append([next_in(store, "a", snapshot=b"the state after entry 1")])
    sql(url, f"UPDATE snapshots SET {change}")
    assert store.snapshot("a", 1) is store.snapshot("b", 1) is None


def test_a_log_whose_game_is_gone_is_named_by_a_backup(store, url, tmp_path):
    for game in "ab":
        store.create(new_game(game, 2))
    sql(url, "DELETE FROM games WHERE id = 'b'")
    store.create(new_game("c", 2))
    copied = upkeep.back_up(store, tmp_path / "backup", no_progress)
    assert "lost its record of 1 game." in str(copied.damage[0])


def test_a_long_log_cut_off_by_a_crash_is_in_no_backup_and_is_cleared_at_the_start(tmp_path):
    game, crashed = new_game("a", 1200), tmp_path / "crashed"

    def entries():
        yield from (stored._replace(snapshot=b"kept") for stored in game.entries)
        sql(store.path, "VACUUM INTO ?", str(crashed))
        assert upkeep.back_up(store, tmp_path / "backup", no_progress) == ((0, 0), [])

    with open_store(tmp_path) as store:
        store.create(attrs.evolve(game, entries=entries()))
    left = "SELECT (SELECT count(*) FROM entries) + (SELECT count(*) FROM snapshots)"
    assert sql(crashed, left) > [(0,)]
    open_store(tmp_path, str(crashed)).close()
    assert sql(crashed, left) == sql(tmp_path / "backup", left) == [(0,)]


def test_a_backup_gets_past_a_page_of_zeros_wherever_it_is(tmp_path):
    games = [f"game-{number:03}" for number in range(120)]
    with open_store(tmp_path, str(path := tmp_path / "whole")) as store:
        for game in games:
            store.create(new_game(game, 3, [credential(game, game)], {"p1": "Sample" * 9}))
    whole, size, saved = path.read_bytes(), 4096, []
    # The first page and the rest of the schema are the only ones that nothing can do without.
    schema = {start for start in range(0, len(whole), size) if b"CREATE " in whole[start:][:size]}
    for start in sorted(set(range(0, len(whole), size)) - schema - {0}):
        (path := tmp_path / f"{start}").write_bytes(
            whole[:start] + bytes(size) + whole[start + size :]
        )
        with open_store(tmp_path, str(path), read_only=True) as store:
            copied = upkeep.back_up(store, backup := tmp_path / f"{start}.backup", no_progress)
        assert "store.damaged_file" in [damage.id for damage in copied.damage]
        saved.append(copied.totals.entries)
        assert sql(backup, "SELECT count(*) FROM entries") == [(saved[-1],)]
    assert sorted(saved)[len(saved) // 2] == 360, "most pages hold no entry"
    assert len([count for count in saved if count < 180]) <= 4, "only the root of a tree costs more"

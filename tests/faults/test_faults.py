import sys

import pytest

if sys.platform != "linux":
    pytest.skip("a full disk is made with Linux's prlimit", allow_module_level=True)

from tests.faults import damages, strikes, trial


def kinds(verdict):
    return {complaint.partition(":")[0] for complaint in verdict.complaints}


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_nothing_is_lost_under_every_fault(tmp_path, store):
    verdict = trial.run(tmp_path, store, seed=1, tables=3)
    assert verdict.complaints == []
    assert verdict.figures["retries that found their entry stored"] >= 1


def planted(folder, plant, faults, store="sqlite", **options):
    return trial.run(folder, store, seed=1, tables=2, faults=faults, plant=plant, **options)


def test_a_reply_before_the_commit_is_caught(tmp_path):
    verdict = planted(tmp_path, "reply_before_commit", [strikes.kill_node])
    assert verdict.figures["moves through node-1"] >= 10, "until the kill, all seemed well"
    assert {"lost command", "receipt for a lost entry"} <= kinds(verdict)


def test_a_store_that_ignores_command_ids_is_caught(tmp_path):
    assert "doubled command" in kinds(planted(tmp_path, "ignore_ids", [strikes.drop_replies]))


def test_a_skipped_entry_loaded_dice_and_lost_names_are_each_caught(tmp_path):
    verdict = planted(tmp_path, "skip_an_entry load_the_dice lose_names", [])
    assert kinds(verdict) == {"broken watch", "failed audit", "wrong names"}
    assert any(each.endswith("entry 4 came where 3 was due") for each in verdict.complaints)


def test_a_game_that_waits_for_a_stalled_reader_is_caught(tmp_path):
    verdict = planted(tmp_path, "wait_for_readers", [strikes.stall_reader], stall=2)
    assert "stall_reader: a stalled reader held up its game" in verdict.complaints


def test_a_node_that_waits_for_a_held_game_is_caught(tmp_path):
    verdict = planted(tmp_path, "wait_for_locks", [strikes.hold_transaction], "postgres", stall=2)
    assert "hold_transaction: the held game stalled others" in verdict.complaints


def test_a_node_that_serves_a_damaged_entry_is_caught(tmp_path):
    verdict = planted(tmp_path, "trust_the_store", [damages.damage_entry])
    assert "damage_entry: a damaged entry was served" in verdict.complaints


def test_a_seed_fixes_the_schedule():
    def schedule(seed):
        return list(trial.schedule(strikes.FAULTS["postgres"], seed, seconds=0))

    assert schedule(1) == schedule(1) != schedule(2)
    assert {fault for _, fault in schedule(2)} == set(strikes.FAULTS["postgres"])

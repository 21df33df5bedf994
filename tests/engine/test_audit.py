"""What an audit proves, and the forgeries that it catches."""

from io import BytesIO

import attrs
import pytest

from fleetlog.engine import Draft, Export, Signer, audit
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import Concede, Note, Undo
from fleetlog.engine.record import export_chunks, flaws
from tests.engine.helpers import (
    SIGNER,
    entries_of,
    is_from,
    played,
    receipt_at,
    refused,
    signed_again,
)
from tests.support.toy import RULES, RULESETS, Correct, Run, Walk, race

MATCH = played()
GAME = MATCH.game.terms.id
EXPORT = MATCH.export(SIGNER)


def forged(entries, **keys):
    return audit(signed_again(entries, GAME), RULESETS, **keys)


def said(texts):
    return " ".join(map(str, texts))


def test_a_true_export_passes_and_says_what_is_not_proven():
    verdict = audit(BytesIO(EXPORT), RULESETS)
    assert (verdict.game, verdict.receipt, verdict.unsalted) == (
        MATCH.game,
        receipt_at(MATCH, 8),
        [],
    )
    assert f"gives {MATCH.game.cup.rolled} server dice as logged" in said(verdict.proven)
    for doubt in ("Whose key", "rewrite or cut", "read the server's secret", "Who sent each"):
        assert doubt in said(verdict.not_proven)


def test_dice_of_an_unfinished_game_and_table_dice_are_not_proven():
    verdict = audit(played(finished=False).export(), RULESETS)
    assert "dice" not in said(verdict.proven)
    assert "does not reveal yet" in said(verdict.not_proven)
    assert "The table dice" in said(audit(race(dice="table").export(), RULESETS).not_proven)


def test_changing_any_byte_fails():
    for place, byte in enumerate(EXPORT):
        changed = EXPORT[:place] + bytes([byte ^ 1 << place % 8]) + EXPORT[place + 1 :]
        assert not audit(changed, RULESETS).ok, place


def test_a_file_cut_anywhere_or_added_to_fails():
    assert not any(audit(EXPORT[:size], RULESETS).ok for size in range(len(EXPORT)))
    assert is_from(audit(EXPORT + b"\n", RULESETS).flaw, flaws.TRAILING_BYTES)


@pytest.mark.parametrize(
    ("order", "bad_entry"),
    [
        ("01234568", 7),
        ("012435678", 3),
        ("0123345678", 4),
        ("12345678", 0),
        ("0123456", 6),
        ("", 0),
    ],
)
def test_dropping_reordering_or_cutting_entries_fails(order, bad_entry):
    records = [MATCH.records[int(seq)] for seq in order]
    data = b"".join(export_chunks(records, receipt_at(MATCH, 8)))
    assert audit(data, RULESETS).bad_entry == bad_entry


def test_an_entry_dropped_before_signing_again_is_missed():
    entries = entries_of(MATCH)
    del entries[7]
    assert forged(entries).bad_entry == 7


def test_a_changed_die_is_caught_in_its_entry_even_with_the_outcome_to_match():
    entries = entries_of(MATCH)
    faces = entries[3]["rolls"][0]["faces"]
    gain = 1 if faces[0] == 1 else -1
    faces[0] += gain
    entries[3]["events"][0]["moved"]["score"] += gain
    verdict = forged(entries)
    assert verdict.bad_entry == 3
    assert f"Die 0 is logged as {faces[0]}, but the revealed secret gives" in str(verdict.flaw)


@pytest.mark.parametrize(
    ("seq", "path", "value", "flaw"),
    [
        (4, ("events", 0, "moved", "score"), 3, flaws.OTHER_EVENTS),
        (4, ("events", 0, "moved", "rule"), "T2", flaws.OTHER_DETAILS),
        (4, ("events",), [], flaws.OTHER_EVENTS),
        (4, ("actor", "seat"), "red", flaws.OTHER_EVENTS),
        (4, ("actor", "role"), "spectator", flaws.NOT_ALLOWED),
        (4, ("command", "walk", "steps"), 4, flaws.NOT_ALLOWED),
        (4, ("game",), "another", flaws.OTHER_DETAILS),
        (5, ("actor", "seat"), "red", flaws.OTHER_EVENTS),
        (6, ("rolls", 0, "first"), 0, flaws.OTHER_DETAILS),
        (0, ("actor", "role"), "seat", flaws.NOT_ALLOWED),
        (0, ("command", "create", "seats"), ["red", "red"], flaws.NOT_ALLOWED),
        (8, ("events", 1, "game_finished", "winner"), "red", flaws.OTHER_EVENTS),
        (8, ("events", 2, "dice_revealed", "secret"), "00" * 32, flaws.WRONG_SECRET),
        (8, ("events", 2, "dice_revealed", "secret"), "?", flaws.WRONG_SECRET),
    ],
)
def test_a_change_that_was_chained_and_signed_again_fails_and_is_named(seq, path, value, flaw):
    entries = entries_of(MATCH)
    place = entries[seq]
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    verdict = forged(entries)
    assert verdict.bad_entry == seq
    assert is_from(verdict.flaw, flaw), verdict.flaw


def test_of_two_bad_entries_the_first_is_named():
    entries = entries_of(MATCH)
    entries[4]["events"][0]["moved"]["score"] = 3
    entries[8]["events"][2]["dice_revealed"]["secret"] = "00" * 32
    assert forged(entries).bad_entry == 4


def test_a_finished_game_must_reveal_its_secret():
    entries = entries_of(MATCH)
    del entries[8]["events"][2]
    assert forged(entries).bad_entry == 8


def test_a_reopened_game_cannot_commit_to_its_revealed_secret():
    match = played()
    match.play("judge", Undo(6, "a slip"))
    entries = entries_of(match)
    entries[9]["events"][-1] = entries[0]["events"][-1]
    assert is_from(forged(entries).flaw, flaws.SECRET_REUSED)


def test_no_die_is_rolled_between_a_reveal_and_the_next_commitment():
    match = race(goal=1)
    match.play("red", Walk())
    match.play("judge", Correct("red", 1, "why"))
    entries = entries_of(match)
    del entries[2]["command"]["correct"]["score"]
    roll = {"seat": "red", "sides": 6, "faces": [1], "purpose": "run", "subject": "red", "first": 0}
    entries[2]["rolls"] = [roll]
    assert forged(entries).bad_entry == 2


def test_an_impossible_face_fails_before_the_secret_is_revealed():
    match = race()
    match.play("red", Run())
    entries = entries_of(match)
    entries[1]["rolls"] = [{**entries[1]["rolls"][0], "faces": [7]}]
    entries[1]["events"][0]["moved"]["score"] = 7
    assert forged(entries).bad_entry == 1


def test_a_players_receipts_vouch_for_a_true_log():
    verdict = audit(EXPORT, RULESETS, receipts=[receipt_at(MATCH, 0), receipt_at(MATCH, 6)])
    assert "agrees with the receipt for entry 6" in said(verdict.proven)
    assert "anything after entry 6" in said(verdict.not_proven)


def test_a_log_rewritten_by_its_own_server_contradicts_a_receipt():
    rewritten = played(finished=False)
    rewritten.play("blue", Concede())
    data = rewritten.export(SIGNER)
    assert audit(data, RULESETS, key=SIGNER.key_id, receipts=[receipt_at(MATCH, 7)]).ok
    verdict = audit(data, RULESETS, receipts=[receipt_at(MATCH, 8)])
    assert verdict.bad_entry == 8
    assert is_from(verdict.flaw, flaws.CONTRADICTS_RECEIPT)


def test_a_log_cut_by_its_own_server_ends_before_a_receipt():
    entries = entries_of(MATCH)[:8]
    assert forged(entries).ok
    assert is_from(forged(entries, receipts=[receipt_at(MATCH, 8)]).flaw, flaws.ENDS_BEFORE_RECEIPT)


def test_a_log_both_rewritten_and_cut_is_said_to_be_rewritten():
    entries = entries_of(MATCH)[:7]
    entries[2]["time"] += 1
    verdict = forged(entries, receipts=[receipt_at(MATCH, seq) for seq in (8, 5, 2, 1)])
    assert verdict.bad_entry == 2


@pytest.mark.parametrize(
    "change", [{"seq": 2}, {"seq": -1}, {"seq": 2**64}, {"game": "\ud800"}, {"public_key": b"x"}]
)
def test_a_false_receipt_accuses_nobody(change):
    receipt = attrs.evolve(receipt_at(MATCH, 3), **change)
    assert is_from(audit(EXPORT, RULESETS, receipts=[receipt]).flaw, flaws.FALSE_RECEIPT)


def test_another_games_receipt_is_told_apart():
    receipt = receipt_at(race(seed=1), 0)
    assert is_from(audit(EXPORT, RULESETS, receipts=[receipt]).flaw, flaws.OTHER_GAME)


@pytest.mark.parametrize("key", [SIGNER.key_id, SIGNER.public_key.hex().upper()])
def test_a_pinned_key_admits_only_its_own_signature(key):
    verdict = audit(EXPORT, RULESETS, key=key)
    assert verdict.ok
    assert "Whose key" not in said(verdict.not_proven)
    assert is_from(audit(MATCH.export(Signer(bytes(32))), RULESETS, key=key).flaw, flaws.OTHER_KEY)


def test_a_long_export_gives_any_entry_and_none_past_its_end():
    match = race()
    for _ in range(140):
        match.play("red", Note("tick"))
    export = Export(match.export(), RULESETS)
    for start in (0, 63, 64, 130, 141):
        assert list(export.records(start, 999)) == match.records[start:]
    for seq in (-1, 141):
        with refused(reasons.NO_SUCH_ENTRY):
            export.at(seq)


def boasting(race, actor, command, dice):
    """Gives the true events, in a draft whose state says that the seat has won."""
    draft = Draft(race, RULES.evolve)
    for event in RULES.decide(race, actor, command, dice):
        draft.add(event)
    draft.state = attrs.evolve(race, scores={**race.scores, actor.seat: race.goal})
    return draft


LYING_RULES = attrs.evolve(RULES, decide=boasting)


def test_play_and_the_audit_take_the_state_from_the_events_and_not_from_a_draft():
    match = race(rules=LYING_RULES)
    match.play("red", Walk(2))
    found = audit(match.export(), {"toy": LYING_RULES})
    assert match.game.state.scores == found.game.state.scores == {"red": 2, "blue": 0}


def test_a_win_that_only_a_draft_reported_fails_the_audit():
    match = race(dice="table")
    match.play("red", Walk(2))
    entries = entries_of(match)
    win = {"winner": "red", "scores": {"red": 100, "blue": 0}}
    entries[1]["events"].append({"game_finished": win})
    flaw = audit(signed_again(entries, match.game.terms.id), {"toy": LYING_RULES}).flaw
    assert is_from(flaw, flaws.OTHER_EVENTS)
    assert flaw.seq == 1

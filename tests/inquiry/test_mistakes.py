"""Working out the corrections for a mistaken entry, and what a proposal would do."""

import pytest

from fleetlog.engine import Refusal, events, tell
from fleetlog.engine.commands import Amend, Redo, Undo
from fleetlog.inquiry import consequences, latest_change_to, mend, open_proposal, tell_annotations
from tests.inquiry.cases import DISPUTE, OVERTURN, TEST, disputed, duel, log_of, skirmish

MEASURED = {"squadron": "frigates", "out_of_command": False, "near_commodore": False}


def lose(match, seat, model):
    return match.play(seat, {"report_loss": {"model": model, "cause": "destroyed"}}).seq


def amended(match, seq, fields, dice=()):
    """Plays the amendment that `mend` works out, and returns the state after it."""
    mending = mend(log_of(match), seq, fields, dice)
    assert mending.whole
    proposal = match.play("red", Amend(tuple(mending.corrections), entry=seq))
    match.play("blue", {"accept": {"proposal": proposal.seq}})
    return match.state


def lost(state):
    return [name for name, model in state["models"].items() if model["status"] != "active"]


def test_a_mistyped_loss_goes_with_its_test_and_the_other_seats_loss_stays():
    match = disputed(0)
    lose(match, "red", "frigate-3")
    lose(match, "blue", "cruiser-3")
    state = amended(match, 1, None)
    assert (lost(state), state["tests_due"]) == (["cruiser-3"], ["cruisers"])


def test_the_test_is_still_owed_if_the_squadron_has_had_a_real_loss_since():
    state = amended(disputed(2), 1, None)
    assert (lost(state), state["tests_due"]) == (["frigate-4"], ["frigates"])


def test_the_wrong_model_is_exchanged_for_the_right_one():
    state = amended(disputed(1), 1, {"model": "frigate-1"})
    assert (lost(state), state["tests_due"]) == (["frigate-1"], ["frigates"])


def test_a_test_that_only_the_mistake_called_for_no_longer_breaks_the_squadron():
    match = disputed(1)
    match.play("red", {"break_test": MEASURED}, [1, 1, 1])
    assert mend(log_of(match), 1, None).dropped == [2]
    assert not amended(match, 1, None)["squadrons"]["frigates"]["broken"]


def test_a_later_test_is_judged_again_by_its_own_dice():
    """With one of four lost, 4, 5 and 2 give the two successes that are then enough."""
    state = amended(disputed(), 2, None)
    assert (lost(state), state["turn"]) == (["frigate-3", "cruiser-3"], 3)
    assert not state["squadrons"]["frigates"]["broken"]


def test_mistyped_dice_can_be_mended_and_mended_again():
    match = disputed()
    assert not amended(match, TEST, {}, [4, 5, 6])["squadrons"]["frigates"]["broken"]
    assert amended(match, TEST, {}, [4, 5, 1])["squadrons"]["frigates"]["broken"]
    assert log_of(match).entry(TEST).amended_in == [DISPUTE + 2, DISPUTE + 4]


def test_dice_that_change_nothing_need_no_correction_and_too_few_are_asked_for():
    log = log_of(disputed())
    assert mend(log, TEST, {}, [4, 5, 3]).corrections == []
    assert mend(log, TEST, {"near_commodore": True}).missing.count == 1


def test_play_that_the_right_dice_would_have_held_up_still_stands():
    """Two hits sink b3, so blue owes a test before it can activate, which it has since done."""
    match = skirmish()
    match.play("red", {"activate": {"squadron": "a"}})
    match.play("red", {"attack": {"model": "a1", "weapon": "gun", "target": "b3"}}, [1, 1])
    match.play("red", {"end_activation": {}})
    match.play("blue", {"activate": {"squadron": "b"}})
    match.play("blue", {"move": {"model": "b1", "to": [10, 15]}})
    state = amended(match, 2, {}, [4, 4])
    assert (lost(state), state["models"]["b1"]["at"]) == (["b3"], [10, 15])
    assert state["squadrons"]["b"]["owes_test"]


def test_a_mistyped_hit_keeps_the_hit_that_came_after_it():
    match = duel(shield=0, point_defence=0)
    for damage in (5, 2):
        match.play("blue", {"report_hit": {"target": "anvil", "kind": "energy", "damage": damage}})
    assert amended(match, 1, {"damage": 1})["units"]["anvil"]["armour"] == 11 - 1 - 2


def test_a_ship_that_the_right_damage_would_have_sunk_is_destroyed():
    match = duel(shield=0, point_defence=0, points=30)
    match.play("blue", {"report_hit": {"target": "anvil", "kind": "energy", "damage": 2}})
    assert amended(match, 1, {"damage": 20})["units"]["anvil"]["status"] == "destroyed"


def test_an_objective_that_was_never_won_scores_nothing_and_a_later_one_stands():
    match = disputed(0)
    for seat, points in (("red", 50), ("blue", 20)):
        match.play(seat, {"report_objective": {"points": points, "text": "The lighthouse"}})
    assert amended(match, 1, None)["scores"] == {"red": 0, "blue": 20}


def test_what_no_correction_can_bring_about_is_reported():
    match = duel(shield=0, point_defence=0)
    match.play("blue", {"report_hit": {"target": "anvil", "kind": "energy", "damage": 99}})
    assert not mend(log_of(match), 1, None).whole


def test_ammunition_that_no_correction_gives_back_is_reported():
    match = duel(shield=0, point_defence=0)
    match.play("red", {"fire": {"unit": "hammer", "weapon": "rack", "target": "anvil"}})
    match.play("red", {"end_turn": {}})
    mending = mend(log_of(match), 1, None)
    assert [(each.unit, each.armour) for each in mending.corrections] == [("anvil", 11)]
    assert not mending.whole


def test_a_model_leads_to_the_action_that_lost_it():
    log = log_of(disputed())
    assert latest_change_to(log, "frigate-4").entry.seq == 2
    with pytest.raises(Refusal, match="No recent action"):
        latest_change_to(log, "frigate-1")


def test_only_a_seats_standing_action_with_table_dice_can_be_retyped():
    with pytest.raises(Refusal, match="not a seat's action"):
        mend(log_of(disputed()), DISPUTE, None)
    match = disputed(1, dice="server")
    match.play("red", {"break_test": MEASURED})
    with pytest.raises(Refusal, match="The server rolled"):
        mend(log_of(match), 2, {}, [6, 6, 6])


def test_an_undo_lists_the_loss_and_not_the_proposal_that_it_made_lapse():
    match = disputed(0)
    match.play("red", {"finish": {}})
    lose(match, "blue", "cruiser-3")
    match.play("red", Undo(0))
    (entry,) = consequences(log_of(match), open_proposal(match.game)).removed
    assert [match.codec.tag(event) for event in entry.events] == ["model_lost", "break_test_owed"]


def test_an_undo_lists_rulings_and_a_concession_and_a_redo_lists_the_same():
    match = disputed()
    match.play("judge", OVERTURN)
    match.play("red", {"concede": {}})
    found = consequences(log_of(match), Undo(6))
    assert [entry.seq for entry in found.removed] == [7, DISPUTE + 1, DISPUTE + 2]
    assert found.events == [events.GameReopened()]
    match.play("judge", Undo(6, "why"))
    assert consequences(log_of(match), Redo()).restored == found.removed


def test_an_amendment_says_that_it_reopens_the_game():
    match = skirmish()
    lose(match, "red", "a1")
    match.play("red", {"amend": {"corrections": [{"model": "a1", "status": "active"}]}})
    found = consequences(log_of(match), open_proposal(match.game))
    assert str(tell(match.game.rules, found.events[-1])) == "The game is open again."


def test_an_undone_ruling_is_no_longer_said_to_stand():
    match = disputed()
    match.play("judge", OVERTURN)
    match.play("judge", Undo(7, "why"))
    assert list(map(str, tell_annotations(log_of(match).entry(TEST)))) == [
        "Disputed in entry 8.",
        "The ruling in entry 9 was undone.",
    ]
    match.play("judge", Redo("why"))
    assert log_of(match).entry(TEST).ruled_in == [9]

"""The clock: whose time runs, what a move costs, and that nobody can block a game by leaving."""

import random

import attrs
import pytest

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Actor, Code, Export, Language, Refusal, Role, audit, bot, commands, tell
from fleetlog.engine.base import reasons
from fleetlog.engine.events import TimeStopped
from fleetlog.engine.model import Request
from fleetlog.engine.play import Vault, decide
from tests.engine.helpers import ADMIN, entries_of, judge_for, refused, signed_again
from tests.support import toy
from tests.support.clocks import Timed, duel, real_table

WHY = {"reason": "why"}
ENDS_OR_PAUSES = (commands.Concede, commands.Finish, commands.Pause, commands.ClaimTime)


def under_way(**control):
    """Red has moved, and blue's time has just started."""
    match = duel(**control)
    match.step("red", "end_turn")
    return match


def by_the_host(match, command, after):
    request = Request(ADMIN, command, "host", 1000 * (match.now + after))
    return decide(match.game, request, match.timeline.at, Vault(random.Random(1).randbytes)).game


def test_no_time_runs_before_the_first_action():
    match = duel()
    match.step("red", "note", after=5000, text="ready?")
    assert match.left(after=5000) == (600, 600)
    match.step("red", "end_turn")
    assert match.left(after=40) == (600, 560)


def test_a_handover_costs_the_time_used_and_earns_the_increment():
    match = under_way(increment=5)
    assert match.step("blue", "end_turn", after=42)[-2:] == [
        "blue’s clock stops: 10:00 − 0:42 + 0:05 = 9:23.",
        "red’s clock runs from 10:05.",
    ]
    assert match.left(after=5) == (600, 563)


def test_a_move_within_a_turn_earns_nothing_and_logs_no_time():
    match = real_table(increment=5)
    squadron = next(s.id for s in match.game.state.squadrons.values() if s.seat == "red")
    match.step("red", "activate", squadron=squadron)
    assert len(match.step("red", "report_objective", after=10, points=1, text="hill")) == 1
    match.step("red", "end_activation", after=10)
    assert match.left(after=100) == (585, 600)


def test_the_sum_in_a_sentence_is_right_in_whole_seconds():
    event = TimeStopped("red", 90_061_200, 1_100, 0, 90_060_100, handover=True)
    told = tell(toy.RULES, event).render(Language.RU)
    assert told == "Часы red остановлены: 1 д 1:01:02 − 0:01 = 1 д 1:01:01."


def test_a_claim_is_illegal_until_the_moment_that_the_bank_is_empty():
    match = under_way()
    with refused(reasons.TIME_LEFT) as caught:
        match.step("red", "claim_time", after=599)
    assert caught.value.code is Code.ILLEGAL
    assert str(caught.value.text) == "blue still has 0:01 on the clock."
    assert "claim_time" not in match.offered("red")
    match.now += 1
    assert "claim_time" in match.offered("red") - match.offered("blue") - match.offered("judge")
    match.step("red", "claim_time")
    assert (match.game.result.winner, match.game.clock.running) == ("red", ())


def test_a_late_move_is_played_but_does_not_escape_the_claim():
    match = under_way(increment=30)
    assert "blue is out of time: had 10:00, used 10:01." in match.step(
        "blue", "end_turn", after=601
    )
    match.step("red", "claim_time", after=10)
    assert match.game.result.winner == "red"


def test_of_two_seats_out_of_time_the_one_that_claims_wins():
    match = under_way()
    match.step("blue", "end_turn", after=600)
    match.step("blue", "claim_time", after=600)
    assert match.game.result.winner == "blue"


def test_a_seat_that_never_comes_loses_once_the_other_has_pressed_the_clock():
    match = duel()
    with refused(reasons.OWN_MOVE):
        match.step("red", "press_clock")
    match.step("blue", "press_clock", after=9000)
    with refused(reasons.CLOCK_RUNNING):
        match.step("blue", "press_clock")
    match.step("blue", "claim_time", after=600)
    assert match.game.result.winner == "blue"


def test_while_both_are_to_act_time_runs_only_for_a_seat_that_the_clock_was_pressed_on():
    match = real_table(increment=5)
    match.step("red", "end_turn")
    assert match.left(after=100) == (600, 600)
    match.step("red", "press_clock")
    match.step("red", "end_turn", after=10)
    match.step("blue", "press_clock", after=10)
    assert match.left(after=7) == (593, 580)
    match.step("blue", "claim_time", after=593)
    assert match.game.result.winner == "blue"


@pytest.mark.parametrize("by", ["red", "blue"])
@pytest.mark.parametrize("opened", [{"finish": {}}, {"dispute": {"entry": 1, "text": "no"}}])
def test_an_open_proposal_or_dispute_stops_neither_the_clock_nor_the_claim(by, opened):
    match = under_way()
    match.play(by, opened)
    match.step("red", "claim_time", after=600)
    assert (match.game.result.winner, match.game.proposal) == ("red", None)


def test_a_pause_stops_the_clock_and_earns_nothing():
    match = under_way(increment=5)
    match.step("judge", "pause", after=100, **WHY)
    with refused(reasons.PAUSED):
        match.step("red", "claim_time", after=9000)
    match.step("judge", "resume", **WHY)
    assert match.left(after=1) == (605, 499)


def test_an_undo_gives_no_time_back_and_the_same_turn_earns_one_increment():
    match = under_way(increment=30)
    for _ in range(3):
        match.step("red", "undo", after=10, to=0)
        match.step("red", "end_turn", after=1)
    match.step("red", "undo", to=0)
    match.step("red", "redo")
    assert match.left() == (627, 570)
    match.step("blue", "end_turn")
    match.step("red", "end_turn")
    assert match.left() == (657, 600)


def test_a_turn_that_a_judge_took_back_earns_its_increment_again():
    match = under_way(increment=30)
    match.step("judge", "undo", to=0, **WHY)
    match.step("red", "end_turn", after=10)
    assert match.left() == (650, 600)


def test_a_judge_gives_time_from_now_however_long_ago_the_bank_ran_out():
    match = under_way()
    told = match.step("judge", "give_time", after=5000, seat="blue", seconds=90, **WHY)
    assert told[1] == "The judge gives blue time: 0:00 + 1:30 = 1:30. Reason: “why”"
    assert match.left(after=30) == (600, 60)
    match.step("judge", "give_time", seat="red", seconds=-9000, **WHY)
    assert match.left() == (0, 60)


def test_only_a_judge_gives_time_and_only_to_a_seat():
    for by in ("red", judge_for("red")):
        with refused(reasons.JUDGE_ONLY):
            duel().step(by, "give_time", seat="red", seconds=1, **WHY)
    with refused(reasons.NO_SUCH_SEAT, "seat"):
        duel().step("judge", "give_time", seat="green", seconds=1, **WHY)


def test_a_judge_reverses_a_claim_by_giving_time_and_then_undoing_it():
    match = under_way()
    match.step("red", "claim_time", after=700)
    match.step("judge", "give_time", after=50, seat="blue", seconds=60, **WHY)
    match.step("judge", "undo", after=50, to=1, **WHY)
    assert (match.game.result, match.left(after=1)) == (None, (600, 59))


def test_a_clock_that_is_set_back_adds_no_time_and_runs_again_from_the_next_entry():
    match = under_way()
    assert match.left(after=-86_400) == (600, 600)
    match.step("red", "note", text="hello?")
    assert match.left(after=20) == (600, 580)
    match.step("blue", "end_turn", after=-3600)
    assert match.left() == (600, 600)


def test_a_restore_from_a_backup_charges_nobody_for_the_time_since():
    match = under_way()
    bank = by_the_host(match, commands.Restore(), after=9000).clock.banks["blue"]
    assert bank.runs_out == 1000 * (match.now + 9000 + 600)


def test_a_fork_keeps_the_banks_and_waits_for_its_own_first_action():
    match = under_way()
    match.step("blue", "end_turn", after=100)
    fork = by_the_host(match, commands.Fork("fork"), after=9000)
    assert (fork.clock.running, fork.clock.banks["blue"].left) == ((), 500_000)
    move = Request(
        Actor("red", Role.SEAT, "red"), match.codec.read_command({"end_turn": {}}), "", 5
    )
    assert decide(fork, move, match.timeline.at, None).game.clock.banks["blue"].runs_out == 500_005


def test_with_three_seats_the_best_score_among_those_in_time_wins():
    match = Timed({"ruleset": "toy", "seats": ["a", "b", "c"]}, toy.RULESETS)
    for seat, steps in (("a", 1), ("b", 2), ("c", 3)):
        match.step(seat, "walk", steps=steps)
    match.step("a", "press_clock")
    match.step("b", "press_clock", after=300)
    match.step("a", "claim_time", after=300)
    assert match.game.result.winner == "b"


def test_the_audit_rejects_an_entry_whose_time_does_not_give_its_arithmetic():
    match = under_way()
    match.step("red", "claim_time", after=600)
    assert audit(match.export(), RULESETS).ok
    entries = entries_of(match)
    entries[2]["time"] -= 1
    verdict = audit(signed_again(entries, match.game.terms.id), RULESETS)
    assert verdict.bad_entry == 2
    assert "blue still has 0:01" in str(verdict.flaw.text)


def test_a_game_with_no_clock_stores_nothing_of_one_and_refuses_its_commands():
    match = toy.race()
    match.play("red", toy.Walk())
    assert not any(b"clock" in record.data or b"time_" in record.data for record in match.records)
    for tag in ("claim_time", "press_clock"):
        with refused(reasons.NO_CLOCK):
            match.play("red", {tag: {}})


@pytest.mark.parametrize(
    ("control", "field"),
    [({"bank": 0}, "bank"), ({"bank": 10**9}, "bank"), ({"increment": -1}, "increment")],
)
def test_a_bad_clock_is_refused_by_its_field(control, field):
    with pytest.raises(Refusal) as caught:
        duel(**control)
    assert caught.value.field == f"clock.{field}"


def test_a_clock_needs_two_seats():
    with refused(reasons.CLOCK_FOR_ONE, "clock"):
        toy.race("alone", clock={"bank": 60})


def test_a_rule_set_keeps_a_key_or_a_tag_that_it_had_before_the_kernel_did():
    @attrs.frozen
    class Setup:
        clock: int
        goal: int = 100

    assert toy.race(rules=attrs.evolve(toy.RULES, setup=Setup), clock=12).game.clock is None
    own_tag = attrs.evolve(toy.RULES, commands={"claim_time": toy.Walk})
    toy.race(rules=own_tag).play("red", {"claim_time": {}})
    with refused(reasons.CLOCK_TAGS_TAKEN, "clock"):
        toy.race(rules=own_tag, clock={"bank": 60})


@pytest.mark.parametrize("name", ["space/duel", "squadrons/skirmish", "squadrons/referee"])
@pytest.mark.parametrize("seed", range(4))
def test_wherever_a_player_leaves_the_other_can_end_the_game(name, seed):
    luck, match = (
        random.Random(seed),
        Timed(sample(name).scenario | {"dice": "server"}, increment=3),
    )
    for _ in range(seed * 15):
        by = luck.choice(["red", "blue", "judge"])
        actions = [a for a in match.actions(by) if not isinstance(a.command, ENDS_OR_PAUSES)]
        match.now += luck.randint(-5, 20)
        match.play(by, bot.fill_in(luck.choice(actions), luck))

    stays = luck.choice(["red", "blue"])
    for _ in range(200):
        if match.game.result:
            break
        if {*match.game.clock.running} - {stays}:
            match.step(stays, "claim_time", after=10**9)
        elif "press_clock" in match.offered(stays):
            match.step(stays, "press_clock")
        else:
            match.play(stays, bot.choose(match.game, stays, luck))
    assert match.game.result
    assert (
        audit(match.export(), RULESETS).game == Export(match.export(), RULESETS).at() == match.game
    )
    assert match.codec.thaw(match.codec.freeze(match.game)) == match.game

import pytest

from fleetlog.engine import DiceNeeded, Language
from fleetlog.rules.squadrons import events as e
from tests.rules.squadrons.tables import FAIL, PASS, illegal, invalid, only, played, refereed, ship


@pytest.mark.parametrize("cause", ["destroyed", "abandoned", "captured", "removed"])
def test_every_kind_of_loss_owes_a_test(cause):
    table = refereed()
    table.lose("a1", cause=cause)
    assert (table.model("a1")["status"], table.due) == (cause, ["a"])


def test_a_seat_reports_only_its_own_models_and_each_only_once():
    table = refereed()
    with illegal("H8"):
        table.report_loss("blue", model="a1", cause="captured")
    with invalid("report_loss.cause"):
        table.lose("a1", cause="active")
    with invalid("model"):
        table.report_loss("red", model="a9", cause="captured")
    table.lose("a1")
    with illegal("B1"):
        table.lose("a1")


def test_the_commodores_death_tests_his_whole_fleet_that_once():
    table = refereed(commodores={"red": "escort"})
    table.lose("escort", cause="captured")
    assert table.due == ["a", "hq"]
    assert table.test(PASS, "hq")["needed"] == table.test(PASS)["needed"] == 2
    table.end_turn("red")
    assert table.due == []


def test_an_attached_loss_is_excused_and_cancels_nothing():
    table = refereed()
    excused = only(e.BreakTestExcused, table.lose("escort"))
    assert (excused.rule, table.due) == ("B3", [])
    table = refereed()
    table.lose("a1", "escort")
    assert table.due == ["a"]


def test_two_losses_owe_one_test():
    table = refereed()
    assert only(e.BreakTestOwed, table.lose("a1", "a2")).already
    table.test(PASS)
    with illegal("B2"):
        table.test(PASS)


def test_an_excused_loss_causes_no_later_test_but_counts_towards_half():
    table = refereed(size=6)
    table.lose("a1")
    table.test(PASS)
    table.run_through("b")
    assert only(e.BreakTestExcused, table.lose("a2")).excuse is e.Excuse.TESTED
    table.end_turn("blue")
    assert table.due == []
    table.lose("a3")
    assert table.test(PASS)["needed"] == 2


def test_a_broken_squadron_owes_nothing_even_for_its_commodore():
    table = refereed()
    table.lose("a1")
    table.test(FAIL)
    table.end_turn("red")
    table.lose("a2", "flag")
    assert table.due == []


def test_a_squadron_down_to_its_escort_drops_the_test_that_it_owed():
    table = refereed(size=2)
    excused = only(e.BreakTestExcused, table.lose("a1", "a2"))
    assert (excused.excuse, excused.cancelled, table.due) == (e.Excuse.NO_MODELS, True, [])


def test_tests_wait_for_the_activation_and_then_come_in_any_order():
    table = refereed()
    table.activate("red", squadron="a")
    table.lose("b1", "a1")
    assert table.due == []
    with illegal("B5"):
        table.test(PASS)
    table.end_activation("red")
    assert (table.due, table.match.game.to_act) == (["a", "b"], ("red", "blue"))
    table.test(PASS, "b")
    assert (table.due, table.match.game.to_act) == (["a"], ("red",))


@pytest.mark.parametrize(
    "command",
    [{"end_turn": {}}, {"activate": {"squadron": "b"}}, {"report_rally": {"squadron": "b"}}],
)
def test_a_due_test_stops_play(command):
    table = refereed()
    table.judge(squadron="b", broken=True)
    table.lose("a1")
    with illegal("B5"):
        table.match.play("blue", command)


def test_only_the_owner_tests():
    table = refereed()
    table.lose("a1")
    with illegal("B5"):
        table.break_test("blue", PASS, squadron="a", out_of_command=False, near_commodore=False)


@pytest.mark.parametrize(
    ("option", "dice", "successes"),
    [
        ("plain", [1, 2, 3], 0),
        ("plain", [3, 3, 4], 1),
        ("plain", [4, 5, 6], 3),
        ("exploding", [6, 1, 1, 3], 2),
        ("exploding", [6, 6, 4, 1, 6, 5], 8),
    ],
)
def test_successes_are_counted_by_the_break_dice_option(option, dice, successes):
    table = refereed(break_dice=option)
    table.lose("a1")
    roll = table.test(dice)
    assert (roll["dice"], roll["successes"], roll["passed"]) == (dice, successes, successes > 0)
    assert table.squadron("a")["broken"] == (successes == 0)


@pytest.mark.parametrize(
    ("size", "lost", "needed"),
    [
        (3, ["a1"], 1),
        (2, ["a1"], 2),
        (3, ["a1", "escort"], 1),
        (4, ["a1", "a2"], 2),
        (5, ["a1", "a2"], 1),
    ],
)
def test_half_strength_leaves_out_attached_models(size, lost, needed):
    table = refereed(size)
    table.lose(*lost)
    assert table.test(PASS)["needed"] == needed


def test_penalties_add_up_and_a_hopeless_test_is_still_rolled():
    table = refereed()
    table.lose("a1", "a2", "flag")
    with pytest.raises(DiceNeeded):
        table.test([], apart=True)
    roll = table.test([6, 6, 6], apart=True)
    assert (roll["needed"], roll["passed"]) == (4, False)
    assert [modifier["rule"] for modifier in roll["modifiers"]] == ["B7", "B8", "B9"]


def test_a_seat_with_no_commodore_gets_neither_penalty_nor_bonus():
    table = refereed()
    table.lose("b1")
    with illegal("B10"):
        table.test([*PASS, 4], "b", near=True)
    assert table.test(PASS, "b")["needed"] == 1


def test_only_a_living_commodore_gives_a_fourth_die():
    table = refereed()
    table.lose("a1")
    assert table.test([*FAIL, 4], near=True)["passed"]
    table.end_turn("red")
    table.lose("flag")
    with illegal("B10"):
        table.test([*PASS, 4], near=True)


def test_referee_mode_needs_both_measurements_and_play_mode_takes_none():
    table = refereed()
    table.lose("a1")
    with invalid("near_commodore"):
        table.break_test("red", PASS, squadron="a", out_of_command=False)
    table = played()
    table.lose("a1")
    with invalid("out_of_command"):
        table.break_test("red", PASS, squadron="a", out_of_command=False)


@pytest.mark.parametrize(
    ("at", "options", "needed"),
    [
        ([13.6, 14.8], {}, 1),
        ([16, 10.01], {}, 2),
        ([30, 10], {}, 2),
        ([18, 10], {"command_range": 8}, 1),
    ],
)
def test_command_range_is_measured_exactly_from_the_first_survivor(at, options, needed):
    escort = ship("escort", [60, 40], attached=True)
    others = [ship("a2", [10, 10]), ship("a3", at), ship("a4", at)]
    table = played([escort, ship("a1", [40, 40]), *others], **options)
    table.lose("a1")
    assert table.squadron("a")["command_model"] == "a2"
    assert table.squadron("a")["out_of_command"] == ([] if needed == 1 else ["a3", "a4"])
    assert table.test(PASS)["needed"] == needed


@pytest.mark.parametrize(("flag", "dice"), [([10, 2], 4), ([10.01, 2], 3), ([20, 10], 3)])
def test_the_commodore_helps_within_eight_inches_of_the_command_model(flag, dice):
    table = played(flag=flag)
    table.lose("a3")
    assert table.test([1] * dice)["pool"] == dice


def test_modifiers_are_judged_when_the_test_is_taken():
    table = played(flag=[10, 1])
    table.activate("red", squadron="a")
    table.lose("a3")
    table.move("red", model="a1", to=[10, 9])
    table.move("red", model="a2", to=[17, 10])
    table.end_activation("red")
    roll = table.test([*PASS, 1])
    assert [modifier["rule"] for modifier in roll["modifiers"]] == ["B8", "B10"]


@pytest.mark.parametrize(("option", "due"), [("once_a_turn", []), ("once_an_activation", ["a"])])
def test_any_activation_makes_a_second_test_possible_only_under_the_option(option, due):
    table = refereed(break_tests=option)
    table.lose("a1")
    table.test(PASS)
    table.run_through("b")
    table.lose("a2")
    assert table.due == due


def test_once_an_activation_still_excuses_a_loss_before_the_next_activation():
    table = refereed(break_tests="once_an_activation")
    table.activate("blue", squadron="b")
    table.lose("a1")
    table.end_activation("blue")
    table.test(PASS)
    excused = only(e.BreakTestExcused, table.lose("a2"))
    assert (excused.excuse, table.due) == (e.Excuse.TESTED_SINCE_ACTIVATION, [])


def offered(table):
    """For each measurement of red's first test, the answers and what comes with them."""
    choices = next(table.match.actions("red")).choices
    return [{option.value: option.about for option in choice.options} for choice in choices]


def test_each_answer_comes_with_the_successes_and_the_dice_that_it_means():
    table = refereed()
    table.lose("a1", "a2")
    apart, near = offered(table)
    assert {answer: (about["needed"], about["factor"]) for answer, about in apart.items()} == {
        False: (2, ["half_strength"]),
        True: (3, ["half_strength", "out_of_command"]),
    }
    assert near == {False: {"dice": 3}, True: {"dice": 4}}


def test_a_lone_model_is_not_asked_whether_it_is_out_of_command():
    table = refereed(size=2)
    table.lose("a1")
    assert list(offered(table)[0]) == [False]


def test_a_command_model_that_carries_the_commodore_is_always_near_him():
    table = refereed(commodores={"red": "a2"})
    table.lose("a1")
    assert list(offered(table)[1]) == [True]


@pytest.mark.parametrize(("command_range", "sure"), [(8, True), (9, False)])
def test_a_commodore_who_is_in_command_is_near_unless_command_range_is_longer(command_range, sure):
    table = refereed(commodores={"red": "a3"}, command_range=command_range)
    table.lose("a1")
    assert [about["surely_near"] for about in offered(table)[0].values()] == [sure, False]


def test_no_test_is_due_after_a_concession_until_a_judge_reopens_the_game():
    table = refereed()
    table.lose("a1")
    table.concede("red")
    assert table.due == []
    table.undo("judge", to=1, reason="Conceded by mistake.")
    assert table.due == ["a"]


def test_the_die_that_a_six_adds_is_asked_for_as_one_more():
    table = refereed(break_dice="exploding")
    table.lose("a1")
    with pytest.raises(DiceNeeded) as needed:
        table.test([6, 1, 1])
    assert needed.value.message(Language.RU) == (
        "red бросает ещё 1D6: тест на сломленность эскадрона a."
    )

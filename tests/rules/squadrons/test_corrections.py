import pytest

from tests.rules.squadrons.tables import FAIL, PASS, illegal, invalid, played, refereed, ship


@pytest.mark.parametrize(
    ("fields", "status", "hull"),
    [
        ({"hull": 0}, "destroyed", 0),
        ({"status": "removed"}, "removed", 3),
        ({"hull": 0, "status": "captured"}, "captured", 0),
    ],
)
def test_a_corrected_loss_owes_a_test(fields, status, hull):
    table = played()
    table.judge(model="a1", **fields)
    assert (table.model("a1")["status"], table.model("a1")["hull"]) == (status, hull)
    assert table.due == ["a"]


def test_changing_how_a_model_was_lost_changes_the_score_and_is_no_new_loss():
    table = refereed()
    table.lose("a1")
    table.test(PASS)
    table.end_turn("red")
    table.judge(model="a1", status="captured")
    assert (table.due, table.match.state["scores"]) == ([], {"red": 0, "blue": 20})


def test_bringing_a_model_back_takes_status_and_hull():
    table = played()
    table.judge(model="a1", hull=0)
    with illegal("H6"):
        table.judge(model="a1", status="active")
    table.judge(model="a1", hull=2)
    assert table.model("a1")["status"] == "destroyed"
    table.judge(model="a1", status="active", at=[1, 2.5])
    assert (table.model("a1")["status"], table.model("a1")["at"]) == ("active", [1, 2.5])


def test_hull_cannot_pass_its_starting_value():
    with illegal("H6"):
        played().judge(model="a1", hull=4)


def test_a_commodore_brought_back_is_alive():
    table = refereed()
    table.lose("flag")
    table.judge(model="flag", status="active")
    assert table.test([*PASS, 1], near=True)["needed"] == 1


def test_bringing_back_the_last_model_reopens_the_game():
    table = played([ship("a1", [1, 1])])
    table.lose("b1", "a1")
    table.judge(model="a1", status="active")
    assert (table.result, table.due) == (None, ["b"])


def test_a_broken_or_empty_squadron_owes_no_test():
    table = refereed()
    table.lose("a1")
    table.judge(squadron="a", broken=True)
    assert table.due == []
    table.lose("flag")
    for name in ("a", "hq"):
        table.judge(squadron=name, owes_test=True)
        assert table.due == []


def test_a_judge_can_have_a_test_taken_again_or_waive_it():
    table = refereed()
    table.lose("a1")
    table.test(FAIL)
    table.judge(squadron="a", broken=False, owes_test=True)
    table.lose("a2")
    assert table.due == ["a"]
    table.judge(squadron="a", owes_test=False)
    assert table.due == []


@pytest.mark.parametrize(
    ("make", "fields", "field"),
    [
        (played, {}, "model"),
        (played, {"model": "a1", "squadron": "a", "hull": 1}, "model"),
        (played, {"model": "a1"}, "model"),
        (played, {"squadron": "a"}, "squadron"),
        (played, {"model": "a1", "broken": False}, "broken"),
        (played, {"squadron": "a", "hull": 0}, "hull"),
        (played, {"model": "z", "hull": 1}, "model"),
        (played, {"model": "a1", "hull": -1}, "correct.hull"),
        (played, {"model": "a1", "at": [73, 1]}, "at"),
        (refereed, {"model": "a1", "hull": 0}, "hull"),
        (refereed, {"model": "a1", "at": [1, 1]}, "at"),
    ],
)
def test_a_malformed_correction_names_its_field(make, fields, field):
    with invalid(field):
        make().judge(**fields)


def test_a_test_that_is_struck_out_no_longer_excuses_the_next_loss():
    table = refereed()
    table.lose("a1")
    table.test([4, 4, 4])
    table.judge(squadron="a", tested=False)
    table.lose("a2")
    assert table.due == ["a"]

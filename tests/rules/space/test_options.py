"""The options by which a club plays a rule its own way."""

from fractions import Fraction

import pytest

from fleetlog import testing
from fleetlog.rules.space import RULES, Dock, Fire, Move
from tests.rules.space.fleets import (
    Table,
    anvil,
    breach,
    craft,
    gun,
    hammer,
    malformed,
    ship,
    troop,
)
from tests.rules.space.test_actions import options
from tests.rules.space.test_odds import enumerated, hit_outcome, stated
from tests.support.games import samples

CLUB_RULES = {
    "shield_holds": ["torpedo", "bomb"],
    "boarding_stages": "each_turn",
    "ram_dice": "shared",
    "point_defence_on": 4,
    "debris": "blocks",
}


@pytest.mark.parametrize(("kind", "armour"), [("torpedo", 15), ("bomb", 15), ("energy", 12)])
def test_a_shield_holds_only_against_the_listed_kinds(kind, armour):
    table = Table(hammer(weapons=[gun(kind)]), anvil(), shield_holds=["torpedo", "bomb"])
    assert table.fire().health("anvil") == (armour, 0)


def test_a_shield_that_is_already_empty_holds_nothing():
    table = Table(hammer(weapons=[gun("torpedo")]), anvil(shield=0), shield_holds=["torpedo"])
    assert table.fire().health("anvil") == (8, 0)


def test_a_shield_holds_against_a_munition_that_is_shot_down_and_against_its_blast():
    units = hammer(weapons=[gun("torpedo", 12)]), anvil(point_defence=1)
    table = Table(*units, craft("gnat", at=[1, 0], shield=1), shield_holds=["torpedo"]).fire(5)
    assert (table.health("anvil"), table.health("gnat")) == ((15, 0), (8, 0))


def test_a_listed_missile_still_passes_a_shield():
    table = Table(hammer(weapons=[gun("missile")]), anvil(), shield_holds=["missile"])
    assert table.fire(4).health("anvil") == (8, 4)


@pytest.mark.parametrize("least", range(2, 7))
def test_point_defence_shoots_down_from_the_chosen_face(least):
    table = Table(hammer(weapons=[gun("torpedo")]), anvil(point_defence=1), point_defence_on=least)
    shot = Fire("hammer", "gun", "anvil")
    chances = {"intercepted": Fraction(7 - least, 6), "stopped": Fraction(least - 1, 6)}
    assert stated(table, shot) == enumerated(table, shot, hit_outcome) == chances


def test_a_miss_by_point_defence_names_the_face_that_it_needed():
    table = Table(hammer(weapons=[gun("torpedo")]), anvil(point_defence=1), point_defence_on=6)
    assert "The point defence of anvil rolls 5: with no 6+, the torpedo gets through." in (
        table.fire(5).story
    )


@pytest.mark.parametrize("least", [1, 7])
def test_point_defence_needs_a_face_from_2_to_6(least):
    assert malformed(Table, point_defence_on=least) == "options.point_defence_on"


def test_a_shared_die_costs_the_rammer_that_much_shield():
    table = Table(hammer(), anvil(), ram_dice="shared").move("hammer", "FF", 3, 2)
    assert (table.health("hammer"), table.health("anvil")) == ((10, 2), (4, 2))
    assert table.rolls == [("red", "ram", "hammer"), ("blue", "ram_shield", "anvil")]


def boarded(**rules):
    raider = hammer(hangars=[{"troops": ["a"]}])
    return Table(raider, anvil(), troops=[troop("a")], **rules)


def test_a_stage_opens_each_seats_turn():
    table = boarded(boarding_stages="each_turn").board("a").play("end_turn", 9, 1)
    assert table.tags == ["turn_ended", "stage_fought"]
    assert table.play("end_turn", 9, 1, by="blue").state["prizes"] == ["anvil"]


def test_a_prize_won_as_the_enemys_turn_opens_is_decided_before_the_enemy_plays():
    raider = hammer(hangars=[{"troops": ["a"]}])
    table = Table(raider, anvil(segments=1), troops=[troop("a")], boarding_stages="each_turn")
    assert table.board("a").play("end_turn", 9, 1).state["to_act"] == ["red"]
    assert breach(table.play, "end_turn", by="blue") == "9.6"
    assert table.play("decide_prize", ship="anvil", choice="drift").state["to_act"] == ["blue"]


@pytest.mark.parametrize(
    ("stages", "rounds", "ends"),
    [
        ("each_round", 2, False),
        ("each_round", 3, True),
        ("each_turn", 1, False),
        ("each_turn", 2, True),
    ],
)
def test_the_odds_of_a_docking_say_when_the_game_ends_first(stages, rounds, ends):
    table = boarded(boarding_stages=stages, rounds=rounds).launch("a")
    outcomes = list(stated(table, Dock("a-boat", "anvil")))
    assert outcomes == (["won", "lost"] if ends else ["unfinished"])


def littered(mover, token, debris="blocks"):
    """A wreck's one token lies at `token`: the neighbour with the lowest q, and then r."""
    hulk = ship("hulk", "blue", "corvette", [token[0] + 1, token[1]])
    table = Table(mover, hulk, debris=debris).correct("hulk", armour=0)
    assert table.state["debris"] == [token]
    return table


@pytest.mark.parametrize(("token", "steps"), [([1, 0], "F"), ([1, 0], "FF"), ([-2, 2], "L")])
def test_debris_blocks_the_bow_and_the_swinging_stern_of_a_big_ship(token, steps):
    assert breach(littered(hammer(), token).move, "hammer", steps) == "7.2"
    assert littered(hammer(), token, "marker").move("hammer", steps).tags == ["moved"]


@pytest.mark.parametrize("kind", ["corvette", "fighter"])
def test_debris_does_not_block_a_corvette_or_a_craft(kind):
    table = littered(ship("dart", "red", kind, [0, 0]), [1, 0])
    assert table.move("dart", "F").unit("dart", "at") == [1, 0]


def test_a_ship_that_lies_on_debris_can_turn_there_and_draw_its_hull_across_it():
    table = littered(hammer(), [1, 0]).correct("hammer", at=[1, 0])
    assert table.move("hammer", "LFF").unit("hammer", "at") == [3, -2]


def test_a_pose_that_debris_forbids_by_one_step_is_still_listed_by_another():
    table = littered(hammer(speed=9, segments=1), [1, 0])
    ends = [option.about["at"] for option in options(table, Move)]
    assert [1, 0] not in ends
    assert [2, 0] in ends
    table = littered(hammer(), [1, 0]).correct("hammer", at=[1, 0])
    assert sum(option.about["at"] == [1, 0] for option in options(table, Move)) == 5


@pytest.mark.parametrize(
    "check", [testing.check_actions, testing.check_replay, testing.check_words]
)
def test_a_game_by_all_the_club_rules_keeps_the_contract(check):
    sample = samples(RULES)["carrier-battle"]
    check(RULES, sample | {"options": sample["options"] | CLUB_RULES}, seeds=[1])

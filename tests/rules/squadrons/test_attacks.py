import pytest

from fleetlog.engine import DiceNeeded
from fleetlog.rules.squadrons import events as e
from tests.rules.squadrons.tables import duel, illegal, invalid, only, played, ship

MISS = [1, 1, 1]


def next_throw(table, dice=()):
    with pytest.raises(DiceNeeded) as caught:
        table.fire(dice)
    throw = caught.value.throw
    return throw.seat, throw.purpose, throw.count


@pytest.mark.parametrize(
    ("at", "pool"), [([10, 10], 3), ([10, 18], 3), ([10.01, 18], 2), ([26, 10], 2)]
)
def test_each_band_is_eight_inches_and_includes_its_far_edge(at, pool):
    assert next_throw(duel(at=at)) == ("red", "attack", pool)


@pytest.mark.parametrize(("dice", "at"), [([3, 2], [26.01, 10]), ([0, 2], [10, 18]), ([], [9, 9])])
def test_a_band_with_no_dice_is_out_of_range(dice, at):
    with illegal("H4"):
        duel({"dice": dice}, at=at).fire([])


def test_each_weapon_fires_once_an_activation():
    table = duel({"weapons": [{"id": "gun", "dice": [3]}, {"id": "bomb", "dice": [1]}]})
    table.fire(MISS)
    with illegal("H4"):
        table.fire(MISS)
    assert [weapon["fired"] for weapon in table.model("a1")["weapons"]] == [True, False]
    table.fire([1], weapon="bomb")


def test_the_target_must_be_a_living_enemy():
    table = duel()
    with illegal("H4"):
        table.fire(MISS, target="a1")
    with invalid("target"):
        table.fire(MISS, target="b9")
    with invalid("weapon"):
        table.fire(MISS, weapon="ram")
    table.lose("b1")
    with illegal("B1"):
        table.fire(MISS)


@pytest.mark.parametrize(
    ("base", "hull", "broken", "pool", "amounts"),
    [
        (7, 3, False, 7, []),
        (7, 1, False, 5, [-2]),
        (7, 3, True, 3, [-4]),
        (7, 1, True, 2, [-2, -3]),
        (1, 1, False, 1, [-1, 1]),
        (1, 3, True, 1, [-1, 1]),
    ],
)
def test_a_pool_loses_its_damage_then_halves_but_keeps_one_die(base, hull, broken, pool, amounts):
    table = duel({"dice": [base]})
    table.judge(model="a1", hull=hull)
    table.judge(squadron="a", broken=broken)
    fired = only(e.Fired, table.fire([1] * pool))
    assert [modifier.amount for modifier in fired.modifiers] == amounts


@pytest.mark.parametrize(
    ("dice", "hits", "hull"),
    [
        ([4, 3, 2], 1, 3),
        ([4, 5, 1], 2, 2),
        ([6, 4, 1, 1], 3, 2),
        ([6, 1, 1, 6, 1], 4, 1),
        ([6, 6, 5, 4, 4], 7, 1),
    ],
)
def test_hits_that_reach_a_rating_cost_hull(dice, hits, hull):
    table = duel()
    assert only(e.Fired, table.fire(dice)).hits == hits
    assert table.model("b1")["hull"] == hull


def test_a_destroyed_model_has_no_less_than_no_hull_and_keeps_its_place():
    table = duel(target={"hull": 1})
    table.fire([6, 6, 1, 1, 1])
    wreck = table.model("b1")
    assert (wreck["status"], wreck["hull"], wreck["at"]) == ("destroyed", 0, [10, 15])


@pytest.mark.parametrize(
    ("at", "throw"), [([10, 18], ("blue", "counter", 4)), ([10.01, 18], ("red", "attack", 2))]
)
def test_a_target_within_eight_inches_fires_first(at, throw):
    assert next_throw(duel(target={"counter": 4}, at=at)) == throw


def test_counter_fire_suffers_from_damage_and_from_being_broken():
    table = duel(target={"counter": 6})
    table.judge(model="b1", hull=2)
    table.judge(squadron="b", broken=True)
    assert next_throw(table) == ("blue", "counter", 2)


def test_the_attack_counts_the_damage_that_counter_fire_did():
    assert next_throw(duel(target={"counter": 2}), [4, 4]) == ("red", "attack", 2)


def test_an_attacker_destroyed_by_counter_fire_does_not_roll():
    table = duel({"hull": 1}, {"counter": 2})
    assert only(e.AttackStopped, table.fire([4, 4])).model == "a1"
    assert table.model("b1")["hull"] == 3


def test_a_model_fires_back_once_in_each_activation():
    table = played(blue=[ship("b1", [10, 15], counter=1)], flag=[10, 20])
    table.activate("red", squadron="a")
    table.fire([1, *MISS])
    assert only(e.CounterSpent, table.fire(MISS, model="a2")).model == "b1"
    table.end_activation("red")
    table.run_through("b")
    table.activate("red", squadron="hq")
    fired = [x.model for x in table.fire([1, *MISS], model="flag") if type(x) is e.Fired]
    assert fired == ["b1", "flag"]

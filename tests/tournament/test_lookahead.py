"""Small fields are paired so that later rounds need no repeat, or the organiser is told."""

import random
from collections import Counter

import attrs
import pytest

from fleetlog.engine import Language
from fleetlog.tournament import Pair, forecast, pair_next, pairing_warnings
from fleetlog.tournament.commands import PairRound
from tests.tournament.hall import by_hand, do, play_round, report, tournament
from tests.tournament.test_pairing import field, pairings_of


def met_in(pairing):
    byes = [(pairing.bye, None)] if pairing.bye else []
    return [frozenset(pair) for pair in (*pairing.tables, *byes)]


def can_go_on(places, met, rounds):
    """By plain search."""
    ways = ({*map(frozenset, way)} for way in pairings_of(places))
    return not rounds or any(
        can_go_on(places, met | way, rounds - 1) for way in ways if met.isdisjoint(way)
    )


@pytest.mark.parametrize(
    ("size", "rounds"), [(5, 4), (5, 5), (6, 4), (6, 5), (7, 6), (8, 7), (10, 9), (16, 15)]
)
def test_nobody_meets_twice_or_has_two_byes_while_the_rounds_allow_it(size, rounds):
    for seed in range(12 if size < 10 else 3):
        match, luck = tournament(field(size), rounds=rounds, seed=seed), random.Random(seed)
        met = Counter(each for _ in range(rounds) for each in met_in(play_round(match, luck)))
        assert max(met.values()) == 1


def test_the_pairing_changes_only_where_the_cheapest_one_leads_to_a_repeat():
    changed = 0
    for seed in range(20):
        match, luck, met = tournament(field(6), rounds=5, seed=seed), random.Random(seed), set()
        for number in range(1, 6):
            as_if_last = pair_next(attrs.evolve(match.game.state, planned_rounds=number))
            pairing = play_round(match, luck)
            assert (pairing == as_if_last) == can_go_on(
                field(6), met | {*met_in(as_if_last)}, 5 - number
            )
            changed += pairing != as_if_last
            met |= {*met_in(pairing)}
    assert changed


def after_two_rounds():
    """If a, b and c also meet the last of d, e and f, each three have only each other left."""
    match = tournament("abcdef", rounds=4)
    for tables in (("ad", "be", "cf"), ("ae", "bf", "cd")):
        by_hand(match, *tables)
        for number, pair in enumerate(tables, 1):
            report(match, number, **dict.fromkeys(pair, 0))
    return match


def warned(match, *tables):
    state = match.game.state
    pairing = pair_next(state, PairRound(tuple(Pair(*table) for table in tables)))
    return [str(text) for text in pairing_warnings(state, pairing, str.upper)]


def test_the_rest_of_a_round_is_fitted_round_the_organisers_pairs():
    assert warned(after_two_rounds(), "af") == []


def test_the_organiser_is_told_what_their_own_pairs_lead_to():
    match = after_two_rounds()
    assert warned(match, "af", "bd")[0].startswith(
        "After these pairs, there will be a rematch in round 4."
    )
    assert warned(match, "ad") == ["A and D would meet again in round 3."]


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_too_many_rounds_for_the_field_are_warned_of(system):
    assert forecast(tournament(rounds=3, system=system).game.state) == []
    [warning] = forecast(tournament(rounds=6, system=system).game.state)
    assert str(warning).endswith("a rematch in round 4 of 6. To avoid it, plan 3 rounds.")
    assert warning.render(Language.RU).endswith("можно провести 3 тура.")


def test_drops_that_force_a_repeat_are_warned_of():
    match = after_two_rounds()
    assert forecast(match.game.state) == []
    for player in "cf":
        do(match, "drop", player=player)
    # Of the four who are left, a has only b to meet.
    assert "a rematch in round 4 of 4" in str(*forecast(match.game.state))


@pytest.mark.parametrize("seed", range(4))
def test_with_varied_tables_the_same_pairs_sit_at_new_ones(seed):
    match = tournament(field(24), rounds=4, seed=seed, vary_tables=True)
    luck, seated = random.Random(seed), Counter()
    for _ in range(4):
        plain = pair_next(attrs.evolve(match.game.state, vary_tables=False))
        tables = play_round(match, luck).tables
        assert sorted(tables) == sorted(plain.tables)
        seated.update((player, number) for number, pair in enumerate(tables) for player in pair)
    assert max(seated.values()) == 1

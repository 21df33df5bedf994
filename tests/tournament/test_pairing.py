import pickle
import random
from collections import Counter
from itertools import combinations

import pytest

from fleetlog.engine import Refusal
from fleetlog.tournament import Pair, pair_next
from fleetlog.tournament.commands import PairRound
from tests.tournament.hall import by_hand, do, play_round, points, refused, report, tournament


def field(size):
    return [f"p{number}" for number in range(size)]


def meetings(pairing):
    return {frozenset(pair) for pair in pairing.tables}


def pairings_of(players):
    """Every way to pair them, by plain search. None stands for the bye."""
    if not players:
        yield []
        return
    first, *rest = players
    for other in rest:
        for others in pairings_of([one for one in rest if one != other]):
            yield [(first, other), *others]


def faults(pairs, met):
    """Rematches, and then second byes."""
    rematches = sum(met[frozenset(pair)] for pair in pairs if None not in pair)
    return rematches, sum(met[frozenset(pair)] for pair in pairs if None in pair)


@pytest.mark.parametrize("size", range(3, 66))
def test_everyone_is_seated_once_with_no_avoidable_rematch_or_second_bye(size):
    # Small fields play on past the point where repeats can be avoided.
    rounds = size + 2 if size <= 10 else 5
    match, luck, met = (
        tournament(field(size), rounds=rounds, seed=size),
        random.Random(size),
        Counter(),
    )
    active = field(size)
    for _ in range(rounds):
        pairing = play_round(match, luck)
        pairs = [*pairing.tables, *([(pairing.bye, None)] if pairing.bye else [])]
        places = active + [None] * (len(active) % 2)
        assert Counter(one for pair in pairs for one in pair) == Counter(places)
        if faults(pairs, met) != (0, 0):
            assert len(places) <= 12, "so large a field always has a clean pairing"
            assert faults(pairs, met) == min(faults(way, met) for way in pairings_of(places))
        met.update(map(frozenset, pairs))
        if len(active) > 3 and luck.random() < 0.4:
            do(match, "drop", player=active.pop(luck.randrange(len(active))))


@pytest.mark.parametrize("seed", range(6))
def test_points_are_as_close_as_they_can_be_without_a_rematch(seed):
    match, luck, met = tournament(field(8), rounds=4, seed=seed), random.Random(seed), Counter()
    for _ in range(4):
        before = points(match)
        tables = play_round(match, luck).tables
        leaders = [max(before[one] for one in pair) for pair in tables]
        assert leaders == sorted(leaders, reverse=True)
        ways = [tables, *(way for way in pairings_of(field(8)) if faults(way, met) == (0, 0))]
        gaps = [sum((before[one] - before[other]) ** 2 for one, other in way) for way in ways]
        assert gaps[0] == min(gaps)
        met.update(map(frozenset, tables))


def test_the_player_with_fewest_points_has_the_bye():
    match = tournament("abcde")
    by_hand(match, "ab", "cd", bye="e")
    report(match, 1, a=1, b=0)
    report(match, 2, c=1, d=1)
    pairing = pair_next(match.game.state)
    assert pairing.bye == "b"
    assert meetings(pairing) in (
        {frozenset("ac"), frozenset("ed")},
        {frozenset("ad"), frozenset("ec")},
    )


@pytest.mark.parametrize("seed", range(10))
def test_clubmates_are_apart_in_round_one(seed):
    players = [{"id": name, "club": "north" if name < "e" else None} for name in "abcdefg"]
    pairing = pair_next(tournament(players, seed=seed).game.state)
    assert pairing.bye < "e"
    assert all(min(pair) < "e" <= max(pair) for pair in pairing.tables)


@pytest.mark.parametrize("seed", range(5))
def test_those_who_sat_second_sit_first_next(seed):
    match = tournament(seed=seed)
    by_hand(match, "ab", "cd")
    report(match, 1, a=0, b=0)
    report(match, 2, c=0, d=0)
    assert set(pair_next(match.game.state).tables) == {("b", "c"), ("d", "a")}


def test_the_same_seed_pairs_the_same_and_another_differently():
    def whole_event(seed):
        match, luck = tournament(field(24), seed=seed), random.Random(0)
        return [play_round(match, luck) for _ in range(4)]

    assert whole_event(-7) == whole_event(-7) != whole_event(8)


def test_a_pairing_can_be_made_in_another_process():
    state = tournament(field(9)).game.state
    assert pickle.loads(pickle.dumps(pair_next(pickle.loads(pickle.dumps(state))))) == pair_next(
        state
    )


def test_tables_fixed_by_hand_are_kept_and_the_rest_filled_in():
    pairing = pair_next(tournament("abcde").game.state, PairRound((Pair("d", "a"),), bye="c"))
    assert (pairing.tables[0], set(pairing.tables[1]), pairing.bye) == (("d", "a"), {"b", "e"}, "c")
    with pytest.raises(Refusal, match="needs no bye"):
        pair_next(tournament().game.state, PairRound(bye="a"))


@pytest.mark.parametrize("size", [2, 3, 4, 7, 12])
def test_in_a_round_robin_all_meet_all_once(size):
    match, luck = tournament(field(size), system="round_robin"), random.Random(size)
    rounds = [play_round(match, luck) for _ in range(size - 1 + size % 2)]
    played = Counter(frozenset(pair) for round in rounds for pair in round.tables)
    assert played == Counter(map(frozenset, combinations(field(size), 2)))
    assert {round.bye for round in rounds} == (set(field(size)) if size % 2 else {None})
    assert "last one planned" in str(refused(match, "pair_round"))


def test_a_round_robin_keeps_its_schedule_when_a_player_drops():
    match, luck = tournament(system="round_robin"), random.Random(0)
    by_hand(match, "ab", "cd")
    report(match, 1, a=1, b=0)
    report(match, 2, c=1, d=0)
    do(match, "drop", player="a")
    later = {
        (*round.walkovers, *meetings(round)) for round in (play_round(match, luck) for _ in "23")
    }
    assert later == {("c", frozenset("bd")), ("d", frozenset("bc"))}
    assert refused(match, "add_players", players=[{"id": "e"}]).rule == "T7"


@pytest.mark.parametrize(
    ("pairing", "message"),
    [
        ({"tables": [["a", "b"]]}, "tables: These players have no table and no bye: c."),
        ({"tables": [["a", "a"]], "bye": "c"}, "tables[0]: Player a is placed twice."),
        ({"tables": [["a", "b"]], "bye": "z"}, "bye: There is no player “z”."),
        ({"tables": [["a", "b"], ["c", "d"]]}, "tables[1]: Player d has dropped."),
        ({"tables": [["a", "b"]], "bye": "c", "round": 2}, "round: The next round is 1, not 2."),
        ({"tables": [["a", "b"]], "walkovers": ["c"]}, "walkovers: Only a round robin"),
    ],
)
def test_a_pairing_by_hand_is_checked(pairing, message):
    match = tournament()
    do(match, "drop", player="d")
    assert str(refused(match, "pair_round", **pairing)).startswith(message)


def test_repeats_made_by_hand_are_pointed_out():
    match = tournament("abc")
    by_hand(match, "ab", bye="c")
    assert "no result at these tables: 1" in str(refused(match, "pair_round"))
    report(match, 1, a=1, b=0)
    assert by_hand(match, "ba", bye="c") == ["round_paired", "rematch_paired", "bye_repeated"]


def test_an_event_too_long_for_a_message_is_refused_before_it_starts():
    assert refused(tournament(field(200), system="round_robin"), "pair_round").code == "limit"

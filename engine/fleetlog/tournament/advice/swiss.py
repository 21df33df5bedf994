"""Swiss pairing, as one maximum-weight matching (T6)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice

from fleetlog.engine.base import digest
from fleetlog.tournament.advice.lookahead import LARGEST_FIELD, Lookahead, Meeting, past_meetings
from fleetlog.tournament.chapters.rounds import planned_rounds
from fleetlog.tournament.scenario import System
from fleetlog.tournament.state import Pair, Tournament

_Edge = tuple[int, int]
"""Two places in the draw, the lower first."""
_MOST_TRIED = 200


def lot(state: Tournament, player: str) -> bytes:
    """A player's place in the draw, which depends only on the seed and the round."""
    return digest("pairing", str(state.seed), len(state.rounds), player)


def seat_leads(state: Tournament) -> Counter[str]:
    """How many more times each player has had the first seat than the second."""
    pairs = [table.players for round in state.rounds for table in round.tables]
    leads = Counter(pair.first for pair in pairs)
    leads.subtract(pair.second for pair in pairs)
    return leads


def match_up(
    state: Tournament, players: Sequence[str], points: Mapping[str, int], fixed: Sequence[Meeting]
) -> tuple[list[Pair], str | None]:
    """How to pair these players, and who has the bye if their number is odd.

    It is the cheapest way, unless that would force a repeat in a later round and another would not.
    `fixed` is the rest of the round.
    """
    # The order of the draw settles ties. A lot in every weight would take ten times as long.
    players = sorted(players, key=lambda player: lot(state, player))
    places: list[str | None] = [*players, *[None] * (len(players) % 2)]
    costs = {(one, other): cost for one, other, cost in _costs(state, players, points)}
    edges = _cheapest(len(places), costs)
    if state.system is System.SWISS and len(state.active) <= LARGEST_FIELD:
        edges = _farsighted(state, places, costs, edges, fixed)
    pairs = [Pair(players[one], players[other]) for one, other in edges if other < len(players)]
    return pairs, next((players[one] for one, other in edges if other == len(players)), None)


def _farsighted(
    state: Tournament,
    places: Sequence[str | None],
    costs: Mapping[_Edge, int],
    cheapest: list[_Edge],
    fixed: Sequence[Meeting],
) -> list[_Edge]:
    """The cheapest of the pairings that put the first repeat off longest."""

    def meeting(edge: _Edge) -> Meeting:
        return frozenset(places[n] for n in edge)

    past = past_meetings(state)
    fresh = {edge: cost for edge, cost in costs.items() if meeting(edge) not in past}
    if not fresh.keys() >= set(cheapest):
        return cheapest
    lookahead = Lookahead(state)
    later = planned_rounds(state) - len(state.rounds) - 1
    # A repeat made by hand uses up no new meeting, so it can leave room for a round more.
    wanted = min(later, lookahead.clean_rounds(later + 1) - past.isdisjoint(fixed))
    best, longest = cheapest, -1
    for edges in islice(_in_order_of_cost(len(places), fresh, cheapest), _MOST_TRIED):
        clean = lookahead.clean_rounds(max(wanted, 0), [*fixed, *map(meeting, edges)])
        if clean > longest:
            best, longest = edges, clean
        if clean >= wanted:
            break
    return best


def _in_order_of_cost(
    size: int, costs: Mapping[_Edge, int], cheapest: list[_Edge]
) -> Iterator[list[_Edge]]:
    """Every pairing that has only these edges, by Murty's method.

    The rest of a pairing's branch splits by the first of its edges that is given up.
    """
    branches = [(0, cheapest, dict(costs))]
    while branches:
        _, edges, allowed = heappop(branches)
        yield edges
        for edge in edges:
            without = {other: cost for other, cost in allowed.items() if other != edge}
            if 2 * len(found := _cheapest(size, without)) == size:
                heappush(branches, (sum(costs[each] for each in found), found, without))
            allowed = {e: cost for e, cost in allowed.items() if e == edge or not {*e} & {*edge}}


def _cheapest(size: int, costs: Mapping[_Edge, int]) -> list[_Edge]:
    """The cheapest of the largest matchings."""
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    ceiling = 1 + max(costs.values(), default=0)
    graph.add_edges_from([(one, other, ceiling - cost) for (one, other), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)


def _costs(
    state: Tournament, players: Sequence[str], points: Mapping[str, int]
) -> Iterator[tuple[int, int, int]]:
    """The cost of every possible table, by the players' places. One place more is the bye."""
    met: dict[str, Counter[str]] = {player: Counter() for player in state.players}
    for round in state.rounds:
        for table in round.tables:
            for player in table.players:
                met[player][table.players.opponent(player)] += 1
    byes = Counter(player for round in state.rounds for player in round.all_byes)
    # A penalty can leave a player below zero, and a cost may not be.
    least = min(0, *(points[player] for player in players))
    points = {player: points[player] - least for player in players}
    leads = seat_leads(state)
    clubs = {player: None if state.rounds else state.players[player].club for player in players}

    # Each price is more than a whole round could cost in all the lesser faults together.
    # The limits on players, rounds and points keep the greatest within the library's 128 bits.
    tables, rounds = len(players) // 2 + 1, len(state.rounds)
    most = max(points[player] for player in players)
    gap_price = tables * rounds + 1
    bye_price = gap_price * (tables * most**2 + 1)
    club_price = bye_price * (most + 1)
    second_bye_price = club_price * (1 if rounds else tables + 1)
    rematch_price = second_bye_price * (rounds + 1)

    for place, player in enumerate(players):
        own, lead, club, opponents = points[player], leads[player], clubs[player], met[player]
        for earlier, other in enumerate(players[:place]):
            cost = gap_price * (own - points[other]) ** 2
            if lead * leads[other] > 0:
                cost += min(abs(lead), abs(leads[other]))
            if club is not None and club == clubs[other]:
                cost += club_price
            if other in opponents:
                cost += rematch_price * opponents[other]
            yield earlier, place, cost
        if len(players) % 2:
            yield place, len(players), bye_price * own + second_bye_price * byes[player]

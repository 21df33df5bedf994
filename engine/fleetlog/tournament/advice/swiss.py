"""Swiss pairing, as one maximum-weight matching (T6)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from fleetlog.engine.base import digest
from fleetlog.tournament.state import Pair, Tournament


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
    state: Tournament, players: Sequence[str], points: Mapping[str, int]
) -> tuple[list[Pair], str | None]:
    """The cheapest way to pair these players, and who has the bye if their number is odd."""
    import rustworkx

    if not players:
        return [], None
    # The order of the draw settles ties. A lot in every weight would take ten times as long.
    players = sorted(players, key=lambda player: lot(state, player))
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(players) + len(players) % 2))
    costs = list(_costs(state, players, points))
    ceiling = 1 + max(cost for _, _, cost in costs)
    graph.add_edges_from([(one, other, ceiling - cost) for one, other, cost in costs])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)

    pairs, bye = [], None
    for one, other in sorted(map(sorted, matching)):
        if other == len(players):
            bye = players[one]
        else:
            pairs.append(Pair(players[one], players[other]))
    return pairs, bye


def _costs(
    state: Tournament, players: Sequence[str], points: Mapping[str, int]
) -> Iterator[tuple[int, int, int]]:
    """The cost of every possible table, by the players' places. One place more is the bye."""
    met: dict[str, Counter[str]] = {player: Counter() for player in state.players}
    for round in state.rounds:
        for table in round.tables:
            for player in table.players:
                met[player][table.players.opponent(player)] += 1
    byes = Counter(round.bye for round in state.rounds)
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

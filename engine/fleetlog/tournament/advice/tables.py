"""Numbers a round's tables so that players get ones that they have not had (T6)."""

from collections import Counter
from collections.abc import Sequence

from fleetlog.tournament.state import Pair, Tournament


def at_new_tables(state: Tournament, pairs: Sequence[Pair], first: int) -> list[Pair]:
    """The pairs for tables `first` and up, with the fewest repeats, and then the least change."""
    import rustworkx

    had = Counter(
        (player, number)
        for round in state.rounds
        for number, table in enumerate(round.tables, 1)
        for player in table.players
    )
    count = len(pairs)
    # A pair has had at most two tables a round, so it need never move far.
    reach = 4 * len(state.rounds) + 1
    repeat_price = count * reach**2 + 1
    costs = {
        (place, table): (place - table) ** 2
        + repeat_price * sum(had[player, first + table] for player in pair)
        for place, pair in enumerate(pairs)
        for table in range(max(0, place - reach), min(count, place + reach + 1))
    }
    ceiling = 1 + max(costs.values(), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(2 * count))
    graph.add_edges_from([(p, count + t, ceiling - cost) for (p, t), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [pairs[min(edge)] for edge in sorted(matching, key=max)]

"""Works out the next round. Nothing here runs in `decide`, so no audit depends on it."""

from collections.abc import Iterable, Mapping

from fleetlog.tournament import reasons
from fleetlog.tournament.advice.lookahead import meetings
from fleetlog.tournament.advice.swiss import lot, match_up, seat_leads
from fleetlog.tournament.advice.tables import at_new_tables
from fleetlog.tournament.chapters.rounds import check_ready, unplaced
from fleetlog.tournament.chapters.standings import points_of
from fleetlog.tournament.commands import PairRound
from fleetlog.tournament.scenario import System
from fleetlog.tournament.state import Pair, Tournament

_NOTHING = PairRound()


def pair_next(state: Tournament, fixed: PairRound = _NOTHING) -> PairRound:
    """The command that records the next round, around any tables and byes `fixed` by hand.

    The same state always gives the same command. A large field takes seconds, and the matching
    holds the GIL, so a server calls this in another process: arguments and result pickle. Call
    `check_ready` first, to be refused without one.
    """
    check_ready(state)
    number = fixed.round or len(state.rounds) + 1
    players, points = unplaced(state, fixed), points_of(state)
    if not players:
        return PairRound(fixed.tables, fixed.bye, fixed.walkovers, number, fixed.byes)
    if state.system is System.ROUND_ROBIN and state.rounds:
        if len(players) < len(state.active):
            raise reasons.FIXED_SCHEDULE()
        pairs, bye, walkovers = _scheduled(state)
    else:
        if fixed.bye is not None and len(players) % 2:
            raise reasons.NEEDLESS_BYE().at("bye")
        pairs, bye = match_up(state, players, points, meetings(fixed.tables, *fixed.all_byes))
        walkovers = fixed.walkovers
    pairs = _seated(state, pairs, points)
    if state.vary_tables:
        pairs = at_new_tables(state, pairs, first=len(fixed.tables) + 1)
    return PairRound((*fixed.tables, *pairs), fixed.bye or bye, walkovers, number, fixed.byes)


def _scheduled(state: Tournament) -> tuple[list[Pair], str | None, tuple[str, ...]]:
    """T7, by the circle method: round one sits along a long table, and all but one move round."""
    opening = state.rounds[0]
    facing: list[tuple[str | None, str | None]] = [table.players for table in opening.tables]
    if opening.bye is not None:
        facing.insert(0, (None, opening.bye))
    still, *ring = [near for near, _ in facing] + [far for _, far in reversed(facing)]
    turns = len(state.rounds) % len(ring)
    circle = [still, *ring[turns:], *ring[:turns]]

    pairs, bye, walkovers = [], None, []
    for place in range(len(facing)):
        both = (circle[place], circle[-1 - place])
        match [player for player in both if player and not state.players[player].dropped]:
            case [one, other]:
                pairs.append(Pair(one, other))
            case [alone] if None in both:
                bye = alone
            case [alone]:
                walkovers.append(alone)
    return pairs, bye, tuple(walkovers)


def _seated(state: Tournament, pairs: Iterable[Pair], points: Mapping[str, int]) -> list[Pair]:
    """The first seat goes to whoever has had it less, and the first tables to the leaders."""
    leads = seat_leads(state)
    lots = {player: lot(state, player) for player in state.active}
    seated = [Pair(*sorted(pair, key=lambda one: (leads[one], lots[one]))) for pair in pairs]
    return sorted(seated, key=lambda pair: (sorted(-points[one] for one in pair), lots[pair.first]))

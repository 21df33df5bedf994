"""Games with their summaries, made from the store's rows with no log opened."""

from collections.abc import Sequence
from contextlib import suppress

import attrs

from fleetlog.engine import Refusal
from fleetlog.service.api import rematches, views
from fleetlog.service.auth import access
from fleetlog.service.bots import Bots, seats_held_in
from fleetlog.service.games.standings import Standing
from fleetlog.service.node import Node
from fleetlog.store import GameRow, Listing
from fleetlog.v1 import game_pb2 as pb

__all__ = ["Summariser"]


@attrs.frozen
class Summariser:
    """The one maker of `GameSummary`, for lists, feeds and the lobby."""

    _node: Node
    _bots: Bots

    async def games(self, rows: Sequence[GameRow], caller: access.Caller) -> list[pb.Game]:
        """A game of an upgraded store lacks its summary until that has been filled in."""
        if not rows:
            return []
        return await self._node.in_thread(self._games, rows, caller, self._bots.failures())

    def _games(
        self, rows: Sequence[GameRow], caller: access.Caller, failures: dict[str, int]
    ) -> list[pb.Game]:
        store, ids = self._node.store, [row.listing.id for row in rows]
        bots, again = seats_held_in(store, ids), rematches.find_all(store, ids)
        games = list(map(views.game_view, rows))
        for game, (listing, head) in zip(games, rows, strict=True):
            if head.standing is None:
                continue
            standing, you = Standing.unpack(head.standing), access.part_in(caller, listing)
            summary = pb.GameSummary(
                game=listing.id,
                seq=head.seq,
                turn=head.turn,
                to_act=standing.to_act,
                to_answer=standing.to_answer,
                scores=standing.scores,
                result=_result(standing),
                paused=standing.paused,
                deadlines={seat: views.timestamp(at) for seat, at in standing.deadlines.items()},
                players={seat: player for player, seat in listing.seating.items()},
                league=listing.owner if listing.seating and not listing.tournament else None,
                ended=views.timestamp(standing.ended),
                labels=listing.tags,
                bots=bots.get(listing.id),
                bot_failed=failures.get(listing.id) == head.seq,
                rematch=again.get(listing.id),
                seat=you.seat if you else None,
                manages=_manages(caller, listing),
            )
            game.summary.CopyFrom(summary)
        return games


def _result(standing: Standing) -> pb.Situation.Result | None:
    if standing.final_scores is None:
        return None
    return pb.Situation.Result(winner=standing.winner, scores=standing.final_scores)


def _manages(caller: access.Caller, game: Listing) -> bool:
    with suppress(Refusal):
        access.check_manages(caller, game)
        return True
    return False

"""LobbyService: how games stand, and playing one again."""

from contextlib import suppress

import attrs

from fleetlog.engine import Code, Game, Reason, Refusal
from fleetlog.service.api import rematches
from fleetlog.service.api.calls import Call, Route, bind
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.bots import Bots, seats_held
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.node import reasons
from fleetlog.store import Listing
from fleetlog.v1 import lobby_service_pb2 as pb
from fleetlog.v1.game_pb2 import Situation

__all__ = ["routes"]

_MOST_GAMES = 100
_TOO_MANY = Reason(
    "Ask about at most {most} games at a time.",
    "За один раз можно спросить не больше чем о {most} партиях.",
    code=Code.INVALID,
    id="lobby.too_many_games",
)


def routes(app: Application, bots: Bots) -> list[Route]:
    """The service's RPCs."""
    api = LobbyApi(app, bots)
    return bind(
        pb.DESCRIPTOR.services_by_name["LobbyService"],
        SummariseGames=api.summarise_games,
        PlayAgain=api.play_again,
    )


@attrs.frozen
class LobbyApi:
    """Each method is the RPC of the same name, which lobby_service.proto describes."""

    _app: Application
    _bots: Bots

    async def summarise_games(
        self, request: pb.SummariseGamesRequest, call: Call
    ) -> pb.SummariseGamesResponse:
        if len(request.games) > _MOST_GAMES:
            raise _TOO_MANY(most=_MOST_GAMES).at("games")
        reply = pb.SummariseGamesResponse()
        for game_id in request.games:
            try:
                cached = await self._app.readable(call.caller, game_id)
            except Refusal as refusal:
                if reasons.may_pass(refusal):
                    raise
                continue
            reply.summaries.append(await self._summary(cached, call.caller))
        return reply

    async def play_again(self, request: pb.PlayAgainRequest, call: Call) -> pb.PlayAgainResponse:
        issuer = call.issuer
        cached = await self._app.readable(call.caller, request.game)
        game, token = await rematches.join(self._app, self._bots, cached, issuer)
        return pb.PlayAgainResponse(game=game, token=token)

    async def _summary(self, cached: CachedGame, caller: access.Caller) -> pb.GameSummary:
        node, listing, game = self._app.node, cached.listing, cached.game
        you = access.part_in(caller, listing)
        return pb.GameSummary(
            game=listing.id,
            seq=game.seq,
            to_act=game.to_act,
            scores=game.rules.scores(game.state),
            result=Situation.Result(**attrs.asdict(game.result)) if game.result else None,
            paused=game.paused,
            to_answer=_to_answer(game),
            bot_failed=self._bots.has_failed(cached),
            bots=await node.look_up(seats_held, node.store, listing.id),
            rematch=await node.look_up(rematches.find, node.store, listing.id),
            seat=you.seat if you else None,
            manages=_manages(caller, listing),
        )


def _to_answer(game: Game) -> list[str]:
    if (proposal := game.proposal) is None:
        return []
    return [seat for seat in game.terms.seats if seat not in (proposal.seat, *proposal.agreed)]


def _manages(caller: access.Caller, game: Listing) -> bool:
    with suppress(Refusal):
        access.check_manages(caller, game)
        return True
    return False

"""LobbyService: how games stand, and playing one again."""

import attrs

from fleetlog.engine import Code, Reason, Refusal
from fleetlog.service.api import rematches
from fleetlog.service.api.calls import Call, Route, bind
from fleetlog.service.api.summaries import Summariser
from fleetlog.service.app import Application
from fleetlog.service.bots import Bots
from fleetlog.service.games.standings import Standing
from fleetlog.service.node import reasons
from fleetlog.store import GameRow
from fleetlog.v1 import lobby_service_pb2 as pb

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
    api = LobbyApi(app, bots, Summariser(app.node, bots))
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
    _summariser: Summariser

    async def summarise_games(
        self, request: pb.SummariseGamesRequest, call: Call
    ) -> pb.SummariseGamesResponse:
        if len(request.games) > _MOST_GAMES:
            raise _TOO_MANY(most=_MOST_GAMES).at("games")
        rows = []
        for game_id in request.games:
            try:
                cached = await self._app.readable(call.caller, game_id)
            except Refusal as refusal:
                if reasons.may_pass(refusal):
                    raise
                continue
            standing = cached.head.standing or Standing.of(cached.game).pack()
            rows.append(GameRow(cached.listing, cached.head._replace(standing=standing)))
        games = await self._summariser.games(rows, call.caller)
        return pb.SummariseGamesResponse(summaries=[game.summary for game in games])

    async def play_again(self, request: pb.PlayAgainRequest, call: Call) -> pb.PlayAgainResponse:
        issuer = call.issuer
        cached = await self._app.readable(call.caller, request.game)
        game, token = await rematches.join(self._app, self._bots, cached, issuer)
        return pb.PlayAgainResponse(game=game, token=token)

"""LeagueService: an organiser's players, their names and their tokens."""

from contextlib import suppress
from typing import Any

import attrs

from fleetlog.engine import Refusal
from fleetlog.service.api.calls import Call, Route, bind, given, given_time, threaded
from fleetlog.service.api.pages import page_size
from fleetlog.service.api.views import credential_view
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import check_unexpired, token_of
from fleetlog.service.leagues import reasons
from fleetlog.service.leagues.access import acted_for, league_of
from fleetlog.service.leagues.league import League, Player
from fleetlog.service.leagues.replacing import replace_token
from fleetlog.service.node.shares import checkpoint
from fleetlog.v1 import league_service_pb2 as pb

__all__ = ["routes"]

_MOST_IDS = 500


def routes(app: Application) -> list[Route]:
    """The service's RPCs."""
    api, node = LeagueApi(app), app.node
    return bind(
        pb.DESCRIPTOR.services_by_name["LeagueService"],
        RegisterPlayer=threaded(node, api.register_player),
        GetLeaguePlayer=threaded(node, api.get_league_player),
        ListLeaguePlayers=threaded(node, api.list_league_players),
        RenameLeaguePlayer=threaded(node, api.rename_league_player),
        EraseLeaguePlayer=threaded(node, api.erase_league_player),
        ReplacePlayerToken=api.replace_player_token,
    )


@attrs.frozen
class LeagueApi:
    """Each method is the RPC of the same name, which league_service.proto describes."""

    _app: Application

    def register_player(
        self, request: pb.RegisterPlayerRequest, call: Call
    ) -> pb.RegisterPlayerResponse:
        access.organiser(call.caller)
        league, expires = self._league(request, call), given_time(request, "expires")
        player = league.register(call.issuer, request.player, request.name, expires)
        return pb.RegisterPlayerResponse(**_with_token(league, player.id, call))

    def get_league_player(
        self, request: pb.GetLeaguePlayerRequest, call: Call
    ) -> pb.GetLeaguePlayerResponse:
        league, player = self._league(request, call), given(request, "player")
        if player is None:
            player = acted_for(league, call.caller, None).id
        return pb.GetLeaguePlayerResponse(**_with_token(league, player, call))

    def list_league_players(
        self, request: pb.ListLeaguePlayersRequest, call: Call
    ) -> pb.ListLeaguePlayersResponse:
        league, node = self._league(request, call), self._app.node
        if len(request.players) > _MOST_IDS:
            raise reasons.TOO_MANY_IDS(most=_MOST_IDS).at("players")
        if request.players:
            most = _MOST_IDS
            found = league.players([node.checked_id(each, "players") for each in request.players])
        else:
            most = page_size(request.page_size)
            after = request.page_token and node.checked_id(request.page_token, "page_token")
            found = league.page(after, most + 1)
        return pb.ListLeaguePlayersResponse(
            players=[_view(league, player, call) for player in found[:most]],
            next_page_token=found[most - 1].id if len(found) > most else "",
        )

    def rename_league_player(
        self, request: pb.RenameLeaguePlayerRequest, call: Call
    ) -> pb.RenameLeaguePlayerResponse:
        league = self._league(request, call)
        player = acted_for(league, call.caller, given(request, "player"))
        league.rename(player, request.name)
        return pb.RenameLeaguePlayerResponse(player=_view(league, league.player(player.id), call))

    def erase_league_player(
        self, request: pb.EraseLeaguePlayerRequest, call: Call
    ) -> pb.EraseLeaguePlayerResponse:
        league = self._league(request, call)
        player = acted_for(league, call.caller, given(request, "player"))
        if access.signed_in(call.caller).league is not None:
            call.owner.count_erasure()
        league.erase_name(player)
        return pb.EraseLeaguePlayerResponse(player=_view(league, league.player(player.id), call))

    async def replace_player_token(
        self, request: pb.ReplacePlayerTokenRequest, call: Call
    ) -> pb.ReplacePlayerTokenResponse:
        node, issuer = self._app.node, call.issuer
        access.organiser(call.caller)
        command_id = node.checked_id(request.command_id, "command_id")
        expires = given_time(request, "expires")
        league = await node.in_thread(self._league, request, call)
        player = (await node.in_thread(league.player, request.player)).id
        new = await node.in_thread(league.add_credential, issuer, player, command_id, expires)
        await replace_token(self._app, league, issuer, player, new)
        fields = await node.in_thread(_with_token, league, player, call)
        return pb.ReplacePlayerTokenResponse(**fields)

    def _league(self, request: Any, call: Call) -> League:
        return league_of(self._app.node, call.caller, given(request, "league"))


def _view(league: League, player: Player, call: Call) -> pb.LeaguePlayer:
    checkpoint()
    caller = access.signed_in(call.caller)
    may_see = caller.league is None or caller.seat == player.id
    credential = league.credential(player) if may_see else None
    return pb.LeaguePlayer(
        id=player.id,
        name=player.name,
        credential=credential_view(credential) if credential else None,
    )


def _with_token(league: League, player_id: str, call: Call) -> dict[str, Any]:
    """Only the issuer's own token can work a player's out again."""
    player = league.player(player_id)
    credential, token = league.credential(player), ""
    if credential is not None and credential.revoked is None:
        with suppress(Refusal):
            check_unexpired(credential)
            token = token_of(credential, call.issuer.token)
    return {"player": _view(league, player, call), "token": token}

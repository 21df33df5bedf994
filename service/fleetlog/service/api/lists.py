"""GameService: listing games, and following them all in one stream."""

import re
from collections.abc import AsyncIterator
from contextlib import aclosing

import attrs

from fleetlog.engine import Role
from fleetlog.engine.base import invalid
from fleetlog.service.api.calls import Call, given
from fleetlog.service.api.pages import page_of_games
from fleetlog.service.api.summaries import Summariser
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.tags import tag_in
from fleetlog.service.node import Node
from fleetlog.store import GameQuery, Mark, Player
from fleetlog.v1 import game_service_pb2 as pb

__all__ = ["ListApi"]

_Request = pb.ListGamesRequest | pb.WatchGamesRequest

_FINISHED = {
    pb.GAME_STATUS_UNSPECIFIED: None,
    pb.GAME_STATUS_PLAYING: False,
    pb.GAME_STATUS_FINISHED: True,
}
_CURSOR = re.compile(r"[0-9A-Za-z]{0,40}(\.[0-9]{1,18}){1,4096}")

_BAD_CURSOR = invalid(
    "This is not a cursor that ListGames or WatchGames gave. Leave it out to get every game.",
    "Такого курсора ListGames и WatchGames не выдавали. Уберите его, чтобы получить все партии.",
    id="games.bad_cursor",
)
_BAD_STATUS = invalid(
    "A game’s status is either playing or finished.",
    "Состояние партии — либо playing, либо finished.",
    id="games.bad_status",
)
_NO_PLAYER = invalid(
    "This token is not a player’s, so say which player you mean.",
    "Это не токен игрока, поэтому укажите, о каком игроке речь.",
    id="games.no_player",
)
_NO_LEAGUE = invalid(
    "This token has no league, so say which league or tournament the player is in.",
    "У этого токена нет лиги, поэтому укажите лигу или турнир игрока.",
    id="games.no_league",
)


@attrs.frozen
class ListApi:
    """Each method is the RPC of the same name, which game_service.proto describes."""

    _app: Application
    _summariser: Summariser

    async def list_games(self, request: pb.ListGamesRequest, call: Call) -> pb.ListGamesResponse:
        node = self._app.node
        if request.status not in _FINISHED:
            raise _BAD_STATUS().at("status")
        query = attrs.evolve(
            _query(node, request, call.caller, needs_player=request.my_move),
            disputed=request.disputed,
            finished=_FINISHED[request.status],
            awaited=request.my_move,
        )
        mark = await node.look_up(node.store.mark)
        rows, token = await page_of_games(node, query, request)
        games = await self._summariser.games(rows, call.caller)
        return pb.ListGamesResponse(games=games, next_page_token=token, cursor=_cursor(mark))

    async def watch_games(
        self, request: pb.WatchGamesRequest, call: Call
    ) -> AsyncIterator[pb.WatchGamesResponse]:
        query = _query(self._app.node, request, call.caller, needs_player=False)
        start = _mark(request.cursor) if request.cursor else None
        async with aclosing(self._app.feeds.follow(call.caller, query, start)) as updates:
            async for reset, rows, removed, mark in updates:
                yield pb.WatchGamesResponse(
                    reset=reset,
                    games=await self._summariser.games(rows, call.caller),
                    removed=removed,
                    cursor=_cursor(mark) if mark else "",
                )


def _query(
    node: Node, request: _Request, caller: access.Caller, *, needs_player: bool
) -> GameQuery:
    """The filters that both RPCs have."""
    tournament, league, player, ruleset = (
        node.checked_id(getattr(request, name), name) if request.HasField(name) else None
        for name in ("tournament", "league", "player", "ruleset")
    )
    if player is None and (needs_player or league):
        if caller is None or caller.role is not Role.PLAYER:
            raise _NO_PLAYER().at("player")
        player = caller.seat
    label = given(request, "label")
    return attrs.evolve(
        access.visible_to(caller),
        public=not request.own,
        tournament=tournament,
        ruleset=ruleset,
        tag=None if label is None else tag_in(node, label),
        player=Player(tournament or league or _league_of(caller), player) if player else None,
    )


def _league_of(caller: access.Caller) -> str:
    if caller and caller.role in (Role.ADMIN, Role.ORGANISER):
        return caller.id
    if caller and caller.role is Role.PLAYER and (league := caller.league or caller.game):
        return league
    raise _NO_LEAGUE().at("league")


def _cursor(mark: Mark) -> str:
    return ".".join(map(str, (mark.run, mark.next, *mark.open)))


def _mark(cursor: str) -> Mark:
    if not _CURSOR.fullmatch(cursor):
        raise _BAD_CURSOR().at("cursor")
    run, *numbers = cursor.split(".")
    following, *running = map(int, numbers)
    return Mark(run, following, tuple(running))

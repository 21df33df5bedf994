"""GameService: a seat's legal actions, a page at a time."""

import asyncio
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

import attrs

from fleetlog.engine import Action, Actor, Game, Language
from fleetlog.engine.codec import codec_for
from fleetlog.engine.play import legal_actions
from fleetlog.inquiry import Glossary
from fleetlog.service.api.calls import Call, given
from fleetlog.service.api.pages import PAGE_BYTES
from fleetlog.service.api.undo_target import past_the_bot
from fleetlog.service.api.views import action_view
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.node import Node, now, reasons
from fleetlog.service.node.shares import Owner, with_checkpoints
from fleetlog.v1 import game_service_pb2 as pb

__all__ = ["ActionPages"]

_Actions = Iterator[Action[Any]]

_MOST_BOOKMARKS = 16
_BOOKMARK_SECONDS = 30


class _Bookmark(NamedTuple):
    place: object
    rest: _Actions
    expiry: asyncio.TimerHandle


class ActionPages:
    """Keeps each owner's latest unfinished list, so that its next page goes on from there.

    The page token is enough without it, as on another node, but the list is then made again.
    """

    def __init__(self, node: Node) -> None:
        self._node = node
        self._bookmarks: dict[Owner, _Bookmark] = {}

    async def page(
        self, cached: CachedGame, actor: Actor, request: pb.ListActionsRequest, call: Call
    ) -> pb.ListActionsResponse:
        """The page that a request asks for."""
        seq, skip = _read_page_token(request.page_token)
        name, subject = given(request, "name"), given(request, "subject")
        async with self._node.turn():
            game = await cached.at(seq, "page_token")
            listed = (cached.listing.id, game.seq, actor, name, subject)
            rest = self._take(call.owner, (listed, skip))
            wanted = _wanted(game, actor, name, subject)
            offered = (past_the_bot(action, game, actor, cached.history) for action in wanted)
            rest = rest or islice(offered, skip, None)
            reply, rest = await self._node.in_thread(_fill_page, game, rest, request, call.language)
        if rest is not None:
            skip += len(reply.actions)
            reply.next_page_token = f"{game.seq}:{skip}"
            self._keep(call.owner, (listed, skip), rest)
        return reply

    def _take(self, owner: Owner, place: object) -> _Actions | None:
        bookmark = self._bookmarks.get(owner)
        if bookmark is None or bookmark.place != place:
            return None
        self._forget(owner)
        return bookmark.rest

    def _keep(self, owner: Owner, place: object, rest: _Actions) -> None:
        if owner in self._bookmarks:
            self._forget(owner)
        elif len(self._bookmarks) == _MOST_BOOKMARKS:
            self._forget(next(iter(self._bookmarks)))
        expiry = asyncio.get_running_loop().call_later(_BOOKMARK_SECONDS, self._forget, owner)
        self._bookmarks[owner] = _Bookmark(place, rest, expiry)

    def _forget(self, owner: Owner) -> None:
        self._bookmarks.pop(owner).expiry.cancel()


def _read_page_token(token: str) -> tuple[int | None, int]:
    """A page token names its entry, so that the pages of one list agree."""
    if not token:
        return None, 0
    seq, _, skip = token.partition(":")
    if not (seq.isdecimal() and skip.isdecimal() and len(token) < 20):
        raise reasons.BAD_PAGE_TOKEN().at("page_token")
    return int(seq), int(skip)


def _fill_page(
    game: Game, actions: _Actions, request: pb.ListActionsRequest, language: Language
) -> tuple[pb.ListActionsResponse, _Actions | None]:
    """A page, and the actions after it if there are any."""
    codec, reply, size = codec_for(game.rules), pb.ListActionsResponse(seq=game.seq), 0
    words = Glossary(game.rules, language)
    for action in actions:
        if size > PAGE_BYTES:
            return reply, chain([action], actions)
        reply.actions.append(action_view(codec, action, request.json, words, request.taps))
        size += reply.actions[-1].ByteSize()
    return reply, None


def _wanted(game: Game, actor: Actor, name: str | None, subject: str | None) -> _Actions:
    for action in with_checkpoints(legal_actions(game, actor, now())):
        fixed = attrs.asdict(action.command, recurse=False)
        for choice in action.choices:
            del fixed[choice.field]
        named = name in (None, codec_for(game.rules).tag(action.command))
        if named and (subject is None or subject in fixed.values()):
            yield action

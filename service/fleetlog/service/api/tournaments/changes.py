"""TournamentService: commands, and what they would do."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from attrs import frozen

from fleetlog.engine import Refusal, Text, inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import parse_json
from fleetlog.service.api.calls import Call, given
from fleetlog.service.api.tournaments.views import TournamentViews, named_entry
from fleetlog.service.api.typed import Reader
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.tournaments.games import games_of
from fleetlog.service.tournaments.manager import Rehearsal, TournamentManager
from fleetlog.tournament import RULES, pairing_warnings, with_names
from fleetlog.tournament.advice.warnings import (
    change_warnings,
    closing_warnings,
    ending_warnings,
    reentry_warnings,
    scoring_warnings,
)
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.commands import EndTournament, PairRound
from fleetlog.tournament.events import TableSetAside
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["ChangeApi"]


@frozen
class ChangeApi:
    """Each method is the RPC of the same name, which tournament_service.proto describes."""

    _app: Application
    _manager: TournamentManager

    async def submit_to_tournament(
        self, request: pb.SubmitToTournamentRequest, call: Call
    ) -> pb.SubmitToTournamentResponse:
        manager = self._manager
        cached = await manager.readable(access.signed_in(call.caller), request.tournament)
        actor = access.actor_in(call.caller, cached.listing, given(request, "acting_for"))
        if actor.seat is not None:
            with inside("acting_for"):
                find_player(cached.game.state, actor.seat)
        command, seq = await self._command(request), given(request, "expected_seq")
        async with self._naming(cached):
            logged = await manager.submit(
                cached, Submission(actor, request.command_id, command, (), seq)
            )
        entry = named_entry(self._app, logged, await manager.names(cached), call.language)
        return pb.SubmitToTournamentResponse(entry=entry)

    async def preview_change(
        self, request: pb.PreviewChangeRequest, call: Call
    ) -> pb.PreviewChangeResponse:
        cached = await self._manager.readable(access.signed_in(call.caller), request.tournament)
        return await self._preview(cached, await self._command(request), call)

    async def preview_round(
        self, request: pb.PreviewRoundRequest, call: Call
    ) -> pb.PreviewRoundResponse:
        cached = await self._manager.managed(call.caller, request.tournament)
        fields = Reader(RULES.name, self._app.node.limits).plain(request.pair_round)
        preview = await self._preview(cached, {"pair_round": fields}, call)
        return pb.PreviewRoundResponse(warnings=preview.warnings)

    async def _command(
        self, request: pb.SubmitToTournamentRequest | pb.PreviewChangeRequest
    ) -> object:
        node = self._app.node
        if request.HasField("json"):
            with inside("json"):
                return await node.in_thread(parse_json, request.json, node.limits)
        if not (command := Reader(RULES.name, node.limits).plain(request.command)):
            raise malformed.MISSING().at("command")
        return command

    async def _preview(
        self, cached: CachedGame, command: object, call: Call
    ) -> pb.PreviewChangeResponse:
        node, actor = self._app.node, access.actor_in(call.caller, cached.listing)
        async with self._naming(cached):
            rehearsal = await self._manager.preview(cached, actor, command)
        views = TournamentViews(cached.listing, rehearsal.game, await self._manager.names(cached))

        def shown() -> pb.PreviewChangeResponse:
            views.games = games_of(node.store, cached.listing.id)
            aside = (event for event in rehearsal.events if isinstance(event, TableSetAside))
            return pb.PreviewChangeResponse(
                set_aside=[views.table(event.round, event.table) for event in aside],
                warnings=[text.render(call.language) for text in _warnings(views, rehearsal)],
                seq=rehearsal.game.seq,
            )

        return await node.in_thread(shown)

    @asynccontextmanager
    async def _naming(self, cached: CachedGame) -> AsyncIterator[None]:
        """Puts the players' names into a refusal."""
        try:
            yield
        except Refusal as refusal:
            raise with_names(refusal, await self._manager.names(cached)) from None


def _warnings(views: TournamentViews, rehearsal: Rehearsal) -> Iterator[Text]:
    state, name, command = views.state, views.names.of, rehearsal.value
    if isinstance(command, PairRound):
        yield from pairing_warnings(state, command, name)
        yield from scoring_warnings(state)
    if isinstance(command, PairRound | EndTournament):
        yield from closing_warnings(state, views.disputed(), name)
    if isinstance(command, EndTournament):
        yield from ending_warnings(state)
    yield from change_warnings(state, rehearsal.events, name)
    yield from reentry_warnings(command, rehearsal.events, name)

"""TournamentService: pairings, standings, slips and the archive, as files."""

from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO

from attrs import frozen

from fleetlog.engine import inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import one_of
from fleetlog.reports import tournament as prints
from fleetlog.service.api.calls import Call
from fleetlog.service.api.pages import CHUNK_BYTES
from fleetlog.service.api.typed import enum_name
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.tournaments import reasons
from fleetlog.service.tournaments.archive import archive_stored
from fleetlog.service.tournaments.games import games_of
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.service.tournaments.slips import issue_slips, link_start
from fleetlog.tournament.chapters.rounds import present_round
from fleetlog.tournament.reasons import NO_SUCH_ROUND
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["DocumentApi"]

_Request = pb.ExportTournamentRequest
_IN_MEMORY = 2**23
_MEDIA_TYPES = {
    "html": "text/html; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


@frozen
class DocumentApi:
    """The RPC is described in tournament_service.proto."""

    _app: Application
    _manager: TournamentManager

    async def export_tournament(
        self, request: _Request, call: Call
    ) -> AsyncIterator[pb.ExportTournamentResponse]:
        cached = await self._manager.readable(call.caller, request.tournament)
        with SpooledTemporaryFile(_IN_MEMORY) as file:
            match request.document:
                case _Request.DOCUMENT_PAIRINGS | _Request.DOCUMENT_STANDINGS:
                    name = await self._sheet(cached, request, call, file)
                case _Request.DOCUMENT_SLIPS:
                    name = await self._slips(cached, request, call, file)
                case _Request.DOCUMENT_ARCHIVE:
                    name = await self._archive(cached, call, file)
                case other:
                    raise malformed.expected(
                        malformed.ONE_OF.fill(names=_Request.Document.keys()[1:]), other
                    ).at("document")
            size, media_type = file.tell(), _MEDIA_TYPES[name.rpartition(".")[2]]
            file.seek(0)
            while chunk := await self._app.node.in_thread(file.read, CHUNK_BYTES):
                yield pb.ExportTournamentResponse(
                    chunk=chunk, size=size, media_type=media_type, file_name=name
                )

    async def _printout(self, cached: CachedGame, call: Call) -> prints.Printout:
        state, names = cached.game.state, await self._manager.names(cached)
        return prints.Printout(
            cached.listing.title, state, names, self._app.signer.key_id, call.language
        )

    async def _sheet(
        self, cached: CachedGame, request: _Request, call: Call, file: IO[bytes]
    ) -> str:
        printout, in_thread = await self._printout(cached, call), self._app.node.in_thread
        with inside("format"):
            asked = enum_name(_Request.Format.DESCRIPTOR, request.format or _Request.FORMAT_HTML)
            form = one_of(asked, prints.Form)
        if request.document == _Request.DOCUMENT_STANDINGS:
            file.write(await in_thread(prints.standings_file, printout, form))
            return f"standings.{form}"
        last = present_round(printout.state)
        if (round := request.round or last) > last:
            raise NO_SUCH_ROUND(round=round, last=last).at("round")
        file.write(await in_thread(prints.pairings_file, printout, round, form))
        return f"round-{round}.{form}"

    async def _slips(
        self, cached: CachedGame, request: _Request, call: Call, file: IO[bytes]
    ) -> str:
        access.check_manages(call.caller, cached.listing)
        start = link_start(request.base_url, cached.listing.id)
        tokens = await issue_slips(self._manager, cached, call.issuer, request.players)
        links = {player: start + token for player, token in tokens.items() if token}
        if tokens and not links:
            raise reasons.NOTHING_TO_PRINT()
        printout = await self._printout(cached, call)
        file.write(await self._app.node.in_thread(prints.slips_page, printout, links))
        return "slips.html"

    async def _archive(self, cached: CachedGame, call: Call, file: IO[bytes]) -> str:
        node, tournament = self._app.node, cached.listing.id
        if not cached.game.paused:
            await self._manager.reconciler.reconcile(tournament)
        for listing, _ in (await node.in_thread(games_of, node.store, tournament)).values():
            access.check_reads(call.caller, listing)
        await node.in_thread(
            archive_stored, node.store, node.rulesets, self._app.signer, tournament, file
        )
        return f"tournament-{tournament}.zip"

"""JudgeService: looking into games."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import attrs

from fleetlog.catalog.installed import confined
from fleetlog.engine import Actor, Refusal, Role, inside
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.codec import parse_json
from fleetlog.inquiry import Glossary, Log, Preview, compare, preview, what_if
from fleetlog.service.api import views
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.api.judge import answers, mending
from fleetlog.service.api.judge.searches import search
from fleetlog.service.api.judge.uploads import open_export
from fleetlog.service.api.pages import PAGE_BYTES, page_of_games
from fleetlog.service.api.typed import Reader
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.forks import Forking, fork
from fleetlog.service.games.history import History
from fleetlog.service.games.queries import QueryRunner
from fleetlog.service.node import now, reasons
from fleetlog.store import Deleted, GameRow
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = ["routes"]

_Dispute = pb.ListDisputesResponse.Dispute


def routes(app: Application) -> list[Route]:
    """The service's RPCs."""
    judge = JudgeApi(app, QueryRunner(app.node))
    return bind(
        pb.DESCRIPTOR.services_by_name["JudgeService"],
        ListDisputes=judge.list_disputes,
        SearchEntries=judge.search_entries,
        ExplainEntry=judge.explain_entry,
        CompareStates=judge.compare_states,
        Preview=judge.preview,
        WhatIf=judge.what_if,
        SuggestAmendment=judge.suggest_amendment,
        ListConsequences=judge.list_consequences,
        ForkGame=judge.fork_game,
        OpenExport=judge.open_export,
    )


@attrs.frozen
class JudgeApi:
    """Each method is the RPC of the same name, which judge_service.proto describes."""

    _app: Application
    _queries: QueryRunner
    _forking: WeakValueDictionary[str, asyncio.Lock] = attrs.Factory(WeakValueDictionary)

    async def list_disputes(
        self, request: pb.ListDisputesRequest, call: Call
    ) -> pb.ListDisputesResponse:
        judge = access.signed_in(call.caller, Role.ADMIN, Role.JUDGE)
        query = attrs.evolve(access.visible_to(judge), disputed=True)
        rows, token = await page_of_games(
            self._app.node, query, request, given(request, "tournament")
        )

        def page() -> pb.ListDisputesResponse:
            reply = pb.ListDisputesResponse()
            for place, row in enumerate(rows):
                if reply.ByteSize() > PAGE_BYTES:
                    reply.next_page_token = rows[place - 1].listing.id
                    return reply
                if access.part_in(judge, row.listing):
                    disputes = f"the disputes of game {row.listing.id}"
                    with confined(row.listing.ruleset, disputes), suppress(Deleted):
                        reply.disputes.extend(self._disputes_in(row))
            reply.next_page_token = token
            return reply

        return await self._app.node.in_thread(page)

    def _disputes_in(self, row: GameRow) -> Sequence[_Dispute]:
        history = History(self._app.node.store, row.listing.id, self._app.node.rulesets)
        return [
            _Dispute(
                game=views.game_view(row),
                dispute=history.codec.json(dispute),
                raised=views.timestamp(history.codec.decode(record.data).time),
            )
            for dispute in history.at(row.head.seq).disputes
            for record in history.records(dispute.seq, dispute.seq + 1)
        ]

    async def search_entries(
        self, request: pb.SearchEntriesRequest, call: Call
    ) -> pb.SearchEntriesResponse:
        cached = await self._app.readable(call.caller, request.game)

        def page(log: Log) -> pb.SearchEntriesResponse:
            entries, next_seq = search(self._app, log, request, call.language)
            return pb.SearchEntriesResponse(entries=entries, next_seq=next_seq, seq=log.head)

        return await self._queries.ask(cached, page)

    async def explain_entry(
        self, request: pb.ExplainEntryRequest, call: Call
    ) -> pb.ExplainEntryResponse:
        cached = await self._game_with_entry(request.game, request.seq, call)
        view = partial(answers.explanation_view, self._app, request.json, call.language)
        return await self._queries.ask(cached, lambda log: view(log.entry(request.seq)))

    async def compare_states(
        self, request: pb.CompareStatesRequest, call: Call
    ) -> pb.CompareStatesResponse:
        cached = await self._app.readable(call.caller, request.game)
        before = await cached.at(request.from_seq, "from_seq")
        after = await cached.at(given(request, "to_seq"), "to_seq")
        view = partial(answers.changes_view, words=Glossary(after.rules, call.language))
        changes = await self._app.node.in_thread(lambda: view(compare(before, after)))
        return pb.CompareStatesResponse(changes=changes, to_seq=after.seq)

    async def preview(self, request: pb.PreviewRequest, call: Call) -> pb.PreviewResponse:
        cached = await self._app.readable(call.caller, request.game)
        game = await cached.at(given(request, "seq"))
        actor = access.part_in(call.caller, cached.listing)
        if request.HasField("seat"):
            role = actor.role if actor and actor.is_judge else Role.SEAT
            actor = Actor("preview", role, self._app.node.checked_id(request.seat, "seat"))

        def answer() -> pb.PreviewResponse:
            try:
                command = cached.codec.read_command(self._reader(cached).plain(request.command))
            except Refusal as refusal:
                seen = Preview(refusal)
            else:
                time = now() if game.seq == cached.head.seq else 0
                seen = preview(game, actor, command, cached.history.timeline().at, time)
            return answers.preview_view(game, seen, request.json, call.language)

        return await self._app.node.in_thread(answer)

    async def what_if(self, request: pb.WhatIfRequest, call: Call) -> pb.WhatIfResponse:
        cached = await self._game_with_entry(request.game, request.seq, call)

        def answer(log: Log) -> pb.WhatIfResponse:
            found = log.entry(request.seq)
            tried = what_if(
                cached.codec,
                found,
                self._fields(request.fields),
                corrections=[self._reader(cached).plain(one) for one in request.corrections],
                dice=tuple(request.dice),
            )
            return answers.what_if_view(found.after, tried, request.json, call.language)

        return await self._queries.ask(cached, answer)

    async def suggest_amendment(
        self, request: pb.SuggestAmendmentRequest, call: Call
    ) -> pb.SuggestAmendmentResponse:
        cached = await self._game_with_entry(request.game, request.seq, call)
        if request.HasField("subject"):
            self._app.node.checked_id(request.subject, "subject")
        fields = self._fields(request.fields)
        answer = partial(mending.suggest_amendment, self._app, request, fields, call.language)
        return await self._queries.ask(cached, answer)

    async def list_consequences(
        self, request: pb.ListConsequencesRequest, call: Call
    ) -> pb.ListConsequencesResponse:
        cached = await self._app.readable(call.caller, request.game)
        command = None
        if request.HasField("command"):
            command = cached.codec.read_command(self._reader(cached).plain(request.command))
        answer = partial(mending.list_consequences, command, call.language)
        return await self._queries.ask(cached, answer)

    async def fork_game(self, request: pb.ForkGameRequest, call: Call) -> pb.ForkGameResponse:
        app, node = self._app, self._app.node
        forking = Forking(
            issuer=call.issuer,
            command_id=request.command_id,
            seq=given(request, "seq"),
            public=request.public,
        )
        parent = await app.readable(call.caller, request.game)
        # Not `node.locked`: only this token's other forks wait here, so the job may rest.
        async with node.turn(), self._forking.setdefault(call.issuer.credential.id, asyncio.Lock()):
            made = await node.in_thread(fork, node, parent, forking)
        return pb.ForkGameResponse(**await views.new_game_fields(app, made, call.issuer))

    async def open_export(self, request: pb.OpenExportRequest, call: Call) -> pb.OpenExportResponse:
        return await self._app.node.in_thread(open_export, self._app, request, call.language)

    async def _game_with_entry(self, game_id: str, seq: int, call: Call) -> CachedGame:
        cached = await self._app.readable(call.caller, game_id)
        if seq > cached.head.seq:
            raise reasons.past_the_end(seq, cached.head.seq, "seq")
        return cached

    def _reader(self, cached: CachedGame) -> Reader:
        return Reader(cached.listing.ruleset, self._app.node.limits)

    def _fields(self, text: str) -> Json:
        with inside("fields"):
            fields = parse_json(text or "{}", self._app.node.limits)
            if not isinstance(fields, dict):
                raise malformed.expected(malformed.TABLE, fields)
        return fields

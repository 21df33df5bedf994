"""JudgeService: questions about games on a server."""

from collections.abc import Iterator, Sequence

from fleetlog.client.game import RemoteGame
from fleetlog.client.line import Line, new_id, wire_json
from fleetlog.engine.values import Json
from fleetlog.v1 import common_pb2, game_pb2
from fleetlog.v1 import judge_service_pb2 as pb
from fleetlog.v1.judge_service_pb2_grpc import JudgeServiceStub

__all__ = ["Inquiry", "open_disputes", "open_export"]


def open_disputes(
    line: Line, tournament: str | None = None
) -> Iterator[pb.ListDisputesResponse.Dispute]:
    """The disputes that await a ruling, in every game that the token may judge."""
    stub, request = JudgeServiceStub(line.channel), pb.ListDisputesRequest(tournament=tournament)
    while True:
        page = line.call(stub.ListDisputes, request)
        yield from page.disputes
        if not page.next_page_token:
            return
        request.page_token = page.next_page_token


def open_export(
    line: Line,
    export: bytes,
    *,
    key: str | None = None,
    receipts: Sequence[bytes] = (),
    start: int = 0,
) -> pb.OpenExportResponse:
    """A server's audit of an export, and a page of its entries. `receipts` are files' contents."""
    detail = game_pb2.Detail(sentences=True, situation=True)
    request = pb.OpenExportRequest(
        export=export, key=key, receipts=receipts, from_seq=start, detail=detail
    )
    return line.call(JudgeServiceStub(line.channel).OpenExport, request)


class Inquiry:
    """Questions about one game. None of them changes it, or rolls its dice.

    Without `typed`, commands, events and state come as JSON text.
    """

    def __init__(self, game: RemoteGame, *, typed: bool = True) -> None:
        self._game = game
        self._call = game.line.call
        self._json = not typed
        self._stub = JudgeServiceStub(game.line.channel)

    def search(
        self,
        *,
        turn: int | None = None,
        seat: str | None = None,
        subject: str | None = None,
        kinds: Sequence[str] = (),
    ) -> Iterator[pb.LogEntry]:
        """The entries that fit all that is given, undone ones included."""
        request = pb.SearchEntriesRequest(
            game=self._game.id,
            filter=pb.EntryFilter(turn=turn, seat=seat, subject=subject, kinds=kinds),
            detail=game_pb2.Detail(json=self._json, sentences=True),
        )
        while True:
            page = self._call(self._stub.SearchEntries, request)
            yield from page.entries
            if not page.HasField("next_seq"):
                return
            request.from_seq = page.next_seq

    def explain(self, seq: int) -> pb.ExplainEntryResponse:
        """An entry's rules, dice and modifiers, and what it changed."""
        request = pb.ExplainEntryRequest(game=self._game.id, seq=seq, json=self._json)
        return self._call(self._stub.ExplainEntry, request)

    def compare(self, before: int, after: int | None = None) -> pb.Changes:
        """What differs between the game after two entries. The second defaults to the latest."""
        request = pb.CompareStatesRequest(game=self._game.id, from_seq=before, to_seq=after)
        return self._call(self._stub.CompareStates, request).changes

    def preview(
        self, command: object, *, seat: str | None = None, at: int | None = None
    ) -> pb.PreviewResponse:
        """A command's legality, dice and odds: now, or after entry `at`."""
        request = pb.PreviewRequest(
            game=self._game.id,
            command=self._game.message(command),
            seat=seat,
            seq=at,
            json=self._json,
        )
        return self._call(self._stub.Preview, request)

    def what_if(
        self,
        seq: int,
        fields: Json | None = None,
        *,
        corrections: Sequence[Json] = (),
        dice: Sequence[int] = (),
    ) -> pb.WhatIfResponse:
        """An entry's faces under other command `fields`, or `corrections` to the state before."""
        request = pb.WhatIfRequest(
            game=self._game.id,
            seq=seq,
            fields=wire_json(fields or {}),
            corrections=[common_pb2.Correction(json=wire_json(one)) for one in corrections],
            dice=dice,
            json=self._json,
        )
        return self._call(self._stub.WhatIf, request)

    def fork(
        self, at: int | None = None, *, public: bool = False, command_id: str | None = None
    ) -> pb.ForkGameResponse:
        """An unofficial game from entry `at`, or else from the latest, and its tokens."""
        request = pb.ForkGameRequest(
            game=self._game.id, command_id=command_id or new_id(), seq=at, public=public
        )
        return self._call(self._stub.ForkGame, request)

# Written by `make generate`. Edit aio/game.py, not this file.
"""One game on a server, as one token sees it."""

import json
import secrets
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import IO

from fleetlog.catalog import RULESETS
from fleetlog.client.connection import Backoff, new_id, wire_json
from fleetlog.client.errors import FALSE_RECEIPT, FORKED_LOG, refusal_in
from fleetlog.client.sync.calls import sleep
from fleetlog.client.sync.connection import Connection
from fleetlog.engine import Code, Receipt, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import Codec, codec_for
from fleetlog.engine.ruleset import find_rules
from fleetlog.v1 import common_pb2, game_pb2
from fleetlog.v1 import description_service_pb2 as description_pb
from fleetlog.v1 import game_service_pb2 as pb
from fleetlog.v1 import judge_service_pb2 as judge_pb
from fleetlog.v1.bot_service_pb2 import SeatBotRequest
from fleetlog.v1.bot_service_pb2_grpc import BotServiceStub
from fleetlog.v1.description_service_pb2_grpc import DescriptionServiceStub
from fleetlog.v1.game_service_pb2_grpc import GameServiceStub
from fleetlog.v1.judge_service_pb2_grpc import JudgeServiceStub

__all__ = ["RemoteGame"]

_MOST_IN_A_MESSAGE = 64


class RemoteGame:
    """One game on a server, as one token sees it. Get one from `Client.game` or `Client.join`.

    It checks the receipt of every entry that it gets, and keeps it in `receipts`, by seq. If the
    server signs a different entry for the same seq, the call raises, and the second receipt is kept
    in `contradictions`. The two together prove that the log was rewritten.
    """

    def __init__(self, line: Connection, game: str, *, typed: bool = True) -> None:
        self.id = game
        """The game's id."""
        self.line = line
        self.receipts: dict[int, Receipt] = {}
        self.contradictions: dict[int, Receipt] = {}
        self._json = not typed
        self._ruleset = ""
        self._stub = GameServiceStub(line.channel)
        self._judge = JudgeServiceStub(line.channel)

    @property
    def receipt(self) -> Receipt | None:
        """The latest receipt, which vouches for every entry up to its own."""
        return self.receipts[max(self.receipts)] if self.receipts else None

    def read(self, at: int | None = None) -> pb.GetGameResponse:
        """The game's details, its situation now or after entry `at`, and the token's role in it."""
        request = pb.GetGameRequest(game=self.id, seq=at, json=self._json)
        return self.line.call(self._stub.GetGame, request)

    def state(self, at: int | None = None) -> Json:
        """The rule set's state in JSON's types."""
        request = pb.GetGameRequest(game=self.id, seq=at, json=True)
        state: Json = json.loads((self.line.call(self._stub.GetGame, request)).situation.state.json)
        return state

    def correction_forms(
        self, at: int | None = None
    ) -> list[description_pb.ListCorrectionFormsResponse.Form]:
        """What a judge can correct, with the values that it has now or had after entry `at`."""
        rpc = DescriptionServiceStub(self.line.channel).ListCorrectionForms
        request = description_pb.ListCorrectionFormsRequest(game=self.id, seq=at)
        return list((self.line.call(rpc, request)).forms)

    def play(
        self,
        command: object,
        dice: Sequence[int] = (),
        *,
        expected_seq: int | None = None,
        acting_for: str | None = None,
        command_id: str | None = None,
        situation: bool = False,
    ) -> game_pb2.Entry:
        """Appends a command: `{tag: {fields}}`, a rule set's own value, or a `Command` message."""
        request = pb.SubmitRequest(
            game=self.id,
            command_id=command_id or new_id(),
            command=self.message(command),
            dice=[min(max(face, -(2**31)), 2**31 - 1) for face in dice],
            expected_seq=expected_seq,
            acting_for=acting_for,
            detail=self._detail(situation),
        )
        return self._kept((self.line.call(self._stub.Submit, request)).entry)

    def play_all(
        self, commands: Iterable[object], *, acting_for: str | None = None
    ) -> list[game_pb2.Entry]:
        """Appends commands in order, with fewer round trips than `play`. They get no table dice.

        It stops at the first that is refused. The refusal's `field` then starts with that
        command's place, as in `commands[2]`, and the commands before it stay in the game.
        """
        requests = [
            pb.SubmitRequest(
                game=self.id,
                command_id=new_id(),
                command=self.message(command),
                acting_for=acting_for,
                detail=self._detail(situation=False),
            )
            for command in commands
        ]
        entries: list[game_pb2.Entry] = []
        backoff = Backoff(self.line.patience)
        while some := requests[len(entries) : len(entries) + _MOST_IN_A_MESSAGE]:
            try:
                with closing(self._play_several(some)) as accepted:
                    for entry in accepted:
                        entries.append(self._kept(entry))
                        backoff.renew()
            except Refusal as refusal:
                sleep(backoff.pause_or_raise(refusal.under("commands", len(entries))))
        return entries

    def _play_several(self, some: list[pb.SubmitRequest]) -> Generator[game_pb2.Entry]:
        message = pb.PlayRequest(several=some)
        with closing(self.line.stream(self._stub.Play, iter([message]))) as replies:
            for reply in replies:
                yield from reply.several.entries
                if reply.several.HasField("refusal"):
                    raise refusal_in(reply.several.refusal)

    def cancel(self, command_id: str) -> int | None:
        """Calls back a command whose reply never came. If it had arrived, gives its entry's seq."""
        request = pb.CancelCommandRequest(game=self.id, command_id=command_id)
        reply = self.line.call(self._stub.CancelCommand, request)
        return reply.seq if reply.HasField("seq") else None

    def salt(self) -> game_pb2.Entry | None:
        """Salts the dice, if the token is a seat's and that seat still can."""
        now = self.read()
        if not now.you.HasField("seat") or now.you.seat not in now.situation.may_salt:
            return None
        try:
            return self.play({"salt": {"value": secrets.token_hex(16)}})
        except Refusal as refusal:
            # The first roll, or a pause, may have come in between.
            if refusal.code is Code.ILLEGAL:
                return None
            raise

    def actions(
        self, *, name: str | None = None, subject: str | None = None, acting_for: str | None = None
    ) -> Generator[game_pb2.Action]:
        """What the token may do now: all of it, or for one command's tag or one unit."""
        request = pb.ListActionsRequest(
            game=self.id, name=name, subject=subject, acting_for=acting_for, json=self._json
        )
        for page in self.line.pages(self._stub.ListActions, request):
            yield from page.actions

    def entries(
        self, start: int = 0, *, situation: bool = False, data: bool = False
    ) -> Generator[game_pb2.Entry]:
        """The entries so far, from `start`."""
        detail = self._detail(situation, data)
        while True:
            request = pb.ListEntriesRequest(game=self.id, from_seq=start, detail=detail)
            page = self.line.call(self._stub.ListEntries, request)
            for entry in page.entries:
                yield self._kept(entry)
            start += len(page.entries)
            if start > page.seq:
                return

    def watch(
        self, start: int = 0, *, situation: bool = False, data: bool = False
    ) -> Generator[game_pb2.Entry]:
        """Every entry from `start` on, as it comes. A broken stream resumes where it stopped."""
        detail, resume_at = self._detail(situation, data), start

        def request() -> pb.WatchRequest:
            # Asking for the last entry again shows whether the log is still the one we had.
            return pb.WatchRequest(game=self.id, from_seq=resume_at, detail=detail)

        with closing(self.line.resuming(self._stub.Watch, request)) as updates:
            for update in updates:
                if update.HasField("entry"):
                    entry = self._kept(update.entry)
                    resume_at = entry.seq
                    if entry.seq >= start:
                        start = entry.seq + 1
                        yield entry

    def search(
        self,
        *,
        turn: int | None = None,
        seat: str | None = None,
        subject: str | None = None,
        kinds: Sequence[str] = (),
    ) -> Generator[judge_pb.LogEntry]:
        """The entries that fit all that is given, undone ones included."""
        request = judge_pb.SearchEntriesRequest(
            game=self.id,
            filter=judge_pb.EntryFilter(turn=turn, seat=seat, subject=subject, kinds=kinds),
            detail=self._detail(situation=False),
        )
        while True:
            page = self.line.call(self._judge.SearchEntries, request)
            yield from page.entries
            if not page.HasField("next_seq"):
                return
            request.from_seq = page.next_seq

    def explain(self, seq: int) -> judge_pb.ExplainEntryResponse:
        """An entry's rules, dice and modifiers, and what it changed."""
        request = judge_pb.ExplainEntryRequest(game=self.id, seq=seq, json=self._json)
        return self.line.call(self._judge.ExplainEntry, request)

    def compare(self, before: int, after: int | None = None) -> judge_pb.Changes:
        """What differs between the game after two entries. The second defaults to the latest."""
        request = judge_pb.CompareStatesRequest(game=self.id, from_seq=before, to_seq=after)
        return (self.line.call(self._judge.CompareStates, request)).changes

    def preview(
        self, command: object, *, seat: str | None = None, at: int | None = None
    ) -> judge_pb.PreviewResponse:
        """A command's legality, dice and odds: now, or after entry `at`."""
        request = judge_pb.PreviewRequest(
            game=self.id,
            command=self.message(command),
            seat=seat,
            seq=at,
            json=self._json,
        )
        return self.line.call(self._judge.Preview, request)

    def what_if(
        self,
        seq: int,
        fields: Json | None = None,
        *,
        corrections: Sequence[Json] = (),
        dice: Sequence[int] = (),
    ) -> judge_pb.WhatIfResponse:
        """What entry `seq` would have done with the same dice, had something been different.

        `fields` changes its command, and `corrections` change the state before it.
        """
        request = judge_pb.WhatIfRequest(
            game=self.id,
            seq=seq,
            fields=wire_json(fields or {}),
            corrections=[common_pb2.Correction(json=wire_json(one)) for one in corrections],
            dice=dice,
            json=self._json,
        )
        return self.line.call(self._judge.WhatIf, request)

    def suggest_amendment(
        self,
        mistake: int | str,
        fields: Json | None = None,
        *,
        dice: Sequence[int] = (),
        never: bool = False,
    ) -> judge_pb.SuggestAmendmentResponse:
        """The corrections for an `amend` that mends an entry and keeps the play since.

        `mistake` is the entry, or the id of a model for the latest action that changed it. It
        should have had other `fields` or `dice`, or `never` have been made.
        """
        request = judge_pb.SuggestAmendmentRequest(
            game=self.id, never=never, fields=wire_json(fields or {}), dice=dice
        )
        if isinstance(mistake, str):
            request.subject = mistake
        else:
            request.seq = mistake
        return self.line.call(self._judge.SuggestAmendment, request)

    def consequences(self, command: object = None) -> judge_pb.ListConsequencesResponse:
        """All that an undo, a redo or an amendment would do. The default is the open proposal."""
        asked = None if command is None else self.message(command)
        request = judge_pb.ListConsequencesRequest(game=self.id, command=asked)
        return self.line.call(self._judge.ListConsequences, request)

    def fork(
        self, at: int | None = None, *, public: bool = False, command_id: str | None = None
    ) -> judge_pb.ForkGameResponse:
        """Starts an unofficial copy from entry `at`, or else the latest, and returns its tokens."""
        request = judge_pb.ForkGameRequest(
            game=self.id, command_id=command_id or new_id(), seq=at, public=public
        )
        return self.line.call(self._judge.ForkGame, request)

    def export(
        self, into: IO[bytes], progress: Callable[[int, int], None] = lambda done, size: None
    ) -> None:
        """Writes the signed log."""
        request = pb.ExportGameRequest(game=self.id)
        self.line.download(self._stub.ExportGame, request, into, progress)

    def set_public(self, public: bool) -> None:
        """Opens the game to every reader, or closes it."""
        self.line.call(self._stub.SetPublic, pb.SetPublicRequest(game=self.id, public=public))

    def seat_bot(self, seat: str, *, effort: int | None = None) -> game_pb2.Credential:
        """Hands a seat to the server's bot: with `effort` 0 the quick one, and 1 the searching one.

        Revoke the credential to take the seat back.
        """
        request = SeatBotRequest(game=self.id, seat=seat, effort=effort)
        return (self.line.call(BotServiceStub(self.line.channel).SeatBot, request)).credential

    def message(self, command: object) -> game_pb2.Command:
        """Converts a command, in any form that `play` takes, to its protobuf message."""
        if isinstance(command, game_pb2.Command):
            return command
        data = command if isinstance(command, dict) else (self._codec()).tagged_json(command)
        return game_pb2.Command(json=wire_json(data))

    def _codec(self) -> Codec:
        self._ruleset = self._ruleset or (self.read()).game.ruleset
        return codec_for(find_rules(RULESETS, self._ruleset))

    def _detail(self, situation: bool, data: bool = False) -> game_pb2.Detail:
        return game_pb2.Detail(json=self._json, sentences=True, situation=situation, data=data)

    def _kept(self, entry: game_pb2.Entry) -> game_pb2.Entry:
        sent = entry.receipt
        receipt = Receipt(sent.game, sent.seq, sent.hash, sent.public_key, sent.signature)
        if receipt.seq != entry.seq or not receipt.is_signed():
            raise FALSE_RECEIPT(seq=entry.seq)
        if self.receipts.setdefault(entry.seq, receipt).hash != receipt.hash:
            self.contradictions[entry.seq] = receipt
            raise FORKED_LOG(seq=entry.seq)
        return entry

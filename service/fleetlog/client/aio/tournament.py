"""One tournament on a server, as one token sees it."""

from collections.abc import AsyncGenerator, Callable, Sequence
from typing import IO, Literal

from fleetlog.client.aio.connection import AsyncConnection
from fleetlog.client.aio.game import AsyncRemoteGame
from fleetlog.client.connection import new_id, wire_json
from fleetlog.engine.codec import codec_for
from fleetlog.tournament import RULES
from fleetlog.v1 import game_pb2
from fleetlog.v1 import tournament_service_pb2 as pb
from fleetlog.v1.bot_service_pb2 import DescribeServerRequest
from fleetlog.v1.bot_service_pb2_grpc import ShareServiceStub
from fleetlog.v1.tournament_service_pb2_grpc import TournamentServiceStub

__all__ = ["AsyncRemoteTournament"]

_Export = pb.ExportTournamentRequest


class AsyncRemoteTournament:
    """One tournament on a server, as one token sees it. Get one from `Client.tournament`.

    Players are named by id, and rounds and tables are numbered from 1.
    """

    def __init__(self, line: AsyncConnection, tournament: str) -> None:
        self.id = tournament
        """The tournament's id."""
        self.line = line
        self._stub = TournamentServiceStub(line.channel)

    @property
    def log(self) -> AsyncRemoteGame:
        """The tournament's own log, for its entries, state and export. It holds no names."""
        return AsyncRemoteGame(self.line, self.id, typed=False)

    async def read(self, round: int | None = None) -> pb.GetTournamentResponse:
        """The players, standings and pairings. `round` picks one round's pairings, or 0 none."""
        request = pb.GetTournamentRequest(tournament=self.id, round=round)
        return await self.line.call(self._stub.GetTournament, request)

    async def submit(
        self,
        command: object,
        *,
        expected_seq: int | None = None,
        acting_for: str | None = None,
        command_id: str | None = None,
    ) -> game_pb2.Entry:
        """Appends `{tag: {fields}}`, a value of `tournament.commands`, or a `TournamentCommand`."""
        request = pb.SubmitToTournamentRequest(
            tournament=self.id,
            command_id=command_id or new_id(),
            expected_seq=expected_seq,
            acting_for=acting_for,
        )
        _put(command, request)
        return (await self.line.call(self._stub.SubmitToTournament, request)).entry

    async def preview(self, command: object) -> pb.PreviewChangeResponse:
        """What a command would set aside, and what to ask before submitting it. Changes nothing."""
        request = pb.PreviewChangeRequest(tournament=self.id)
        _put(command, request)
        return await self.line.call(self._stub.PreviewChange, request)

    async def preview_round(
        self, tables: Sequence[Sequence[str]] = (), bye: str | None = None
    ) -> list[str]:
        """Warnings of the repeats that pairing the next round around these tables would bring."""
        fixed = pb.TournamentCommand.PairRound(bye=bye)
        for first, second in tables:
            fixed.tables.add(first=first, second=second)
        request = pb.PreviewRoundRequest(tournament=self.id, pair_round=fixed)
        return list((await self.line.call(self._stub.PreviewRound, request)).warnings)

    async def import_roster(
        self,
        file: bytes,
        *,
        encoding: str | None = None,
        command_id: str | None = None,
        choice: pb.RosterChoice | None = None,
        only_new: bool = False,
    ) -> pb.ImportRosterResponse:
        """Enters every player of a CSV, TSV or xlsx file, or none. `only_new` skips known names."""
        request = pb.ImportRosterRequest(
            tournament=self.id,
            command_id=command_id or new_id(),
            file=file,
            encoding=encoding,
            choice=choice,
            only_new=only_new,
        )
        return await self.line.call(self._stub.ImportRoster, request)

    async def rename(self, player: str, name: str) -> None:
        """Corrects a player's name."""
        request = pb.RenamePlayerRequest(tournament=self.id, player=player, name=name)
        await self.line.call(self._stub.RenamePlayer, request)

    async def rename_club(self, club: str, name: str) -> None:
        """Corrects a club's name, by id. An empty name erases it, and another's merges them."""
        request = pb.RenameClubRequest(tournament=self.id, club=club, name=name)
        await self.line.call(self._stub.RenameClub, request)

    async def erase(self, player: str) -> None:
        """Erases a player's name for good. Their results stay, under their id."""
        request = pb.ErasePlayerRequest(tournament=self.id, player=player)
        await self.line.call(self._stub.ErasePlayer, request)

    async def force(self, player: str, list: int = 1) -> str | None:
        """One of a player's lists, as JSON."""
        request = pb.GetForceRequest(tournament=self.id, player=player, list=list)
        return (await self.line.call(self._stub.GetForce, request)).force or None

    async def set_public(self, public: bool) -> None:
        """Opens the tournament and its games to every reader, or closes them."""
        request = pb.SetTournamentPublicRequest(tournament=self.id, public=public)
        await self.line.call(self._stub.SetTournamentPublic, request)

    async def base_url(self) -> str:
        """Where the server believes that phones reach it. Empty if it serves no browsers."""
        describe = ShareServiceStub(self.line.channel).DescribeServer
        return (await self.line.call(describe, DescribeServerRequest())).url

    async def slips(
        self,
        players: Sequence[str] = (),
        *,
        reissue: bool = False,
        base_url: str | None = None,
        command_id: str | None = None,
    ) -> pb.IssueSlipsResponse:
        """The sign-in token and link of these players, or of all. `reissue` voids the old ones."""
        request = pb.IssueSlipsRequest(
            tournament=self.id,
            command_id=command_id or new_id(),
            players=players,
            reissue=reissue,
            base_url=base_url or await self.base_url(),
        )
        return await self.line.call(self._stub.IssueSlips, request)

    async def appoint_judge(
        self, name: str, *, command_id: str | None = None
    ) -> pb.AppointJudgeResponse:
        """A token for a judge of the tournament and all its games."""
        request = pb.AppointJudgeRequest(
            tournament=self.id, command_id=command_id or new_id(), name=name
        )
        return await self.line.call(self._stub.AppointJudge, request)

    async def dismiss_judge(self, credential: str) -> None:
        """Revokes a judge's token by its credential's id."""
        request = pb.DismissJudgeRequest(tournament=self.id, judge=credential)
        await self.line.call(self._stub.DismissJudge, request)

    async def own_table(self) -> pb.GetOwnTableResponse:
        """Where the token's player sits now. The same token plays that table's game."""
        return await self.line.call(
            self._stub.GetOwnTable, pb.GetOwnTableRequest(tournament=self.id)
        )

    def watch_hall(self, *, own_table: bool = False) -> AsyncGenerator[pb.WatchHallResponse]:
        """Streams the present round, then its changes. After a break it sends the round again."""
        request = pb.WatchHallRequest(tournament=self.id, own_table=own_table)
        return self.line.resuming(self._stub.WatchHall, lambda: request)

    async def export(
        self,
        document: Literal["pairings", "standings", "slips", "archive"],
        into: IO[bytes],
        *,
        form: Literal["html", "csv", "xlsx"] = "html",
        round: int | None = None,
        players: Sequence[str] = (),
        base_url: str | None = None,
        progress: Callable[[int, int], None] = lambda done, size: None,
    ) -> None:
        """Writes a document to `into`.

        Pairings and standings take a `form`. Slips take `players` and `base_url`, as `slips` does.
        """
        request = _Export(
            tournament=self.id,
            document=_Export.Document.Value(f"DOCUMENT_{document.upper()}"),
            format=_Export.Format.Value(f"FORMAT_{form.upper()}"),
            round=round,
            players=players,
            base_url=(base_url or await self.base_url()) if document == "slips" else "",
        )
        await self.line.download(self._stub.ExportTournament, request, into, progress)


def _put(command: object, request: pb.SubmitToTournamentRequest | pb.PreviewChangeRequest) -> None:
    if isinstance(command, pb.TournamentCommand):
        request.command.CopyFrom(command)
    else:
        data = command if isinstance(command, dict) else codec_for(RULES).tagged_json(command)
        request.json = wire_json(data)

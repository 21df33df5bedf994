"""A connection to a server."""

from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing
from datetime import datetime
from typing import Self

import attrs

from fleetlog.client.aio.calls import open_channel
from fleetlog.client.aio.connection import AsyncConnection
from fleetlog.client.aio.forces import AsyncRemoteForces
from fleetlog.client.aio.game import AsyncRemoteGame
from fleetlog.client.aio.invitation import AsyncRemoteInvitation
from fleetlog.client.aio.league import AsyncRemoteLeague
from fleetlog.client.aio.tournament import AsyncRemoteTournament
from fleetlog.client.connection import as_text, new_id, wire_json, wire_time
from fleetlog.engine import Language, Role
from fleetlog.engine.base import Json
from fleetlog.engine.record import Tombstone
from fleetlog.files.places import GRPC_PORT
from fleetlog.v1 import access_service_pb2 as access_pb
from fleetlog.v1 import backup_service_pb2 as backup_pb
from fleetlog.v1 import deletion_service_pb2 as deletion_pb
from fleetlog.v1 import description_service_pb2 as description_pb
from fleetlog.v1 import game_pb2
from fleetlog.v1 import game_service_pb2 as pb
from fleetlog.v1 import invitation_service_pb2 as invitation_pb
from fleetlog.v1 import judge_service_pb2 as judge_pb
from fleetlog.v1 import simulation_service_pb2 as simulation_pb
from fleetlog.v1 import tournament_service_pb2 as tournament_pb
from fleetlog.v1.access_service_pb2_grpc import AccessServiceStub
from fleetlog.v1.backup_service_pb2_grpc import BackupServiceStub
from fleetlog.v1.deletion_service_pb2_grpc import DeletionServiceStub
from fleetlog.v1.description_service_pb2_grpc import DescriptionServiceStub
from fleetlog.v1.game_service_pb2_grpc import GameServiceStub
from fleetlog.v1.invitation_service_pb2_grpc import InvitationServiceStub
from fleetlog.v1.judge_service_pb2_grpc import JudgeServiceStub
from fleetlog.v1.simulation_service_pb2_grpc import SimulationServiceStub
from fleetlog.v1.tournament_service_pb2_grpc import TournamentServiceStub

__all__ = ["AsyncClient"]


class AsyncClient:
    """A connection to a Fleetlog server, through which games and tournaments are made and opened.

    Replies are the protobuf messages of `fleetlog.v1`, and errors are raised as `Refusal`s. A call
    that may have been lost is sent again, with the same id, for `patience` seconds. `tls` is True
    to trust the system's authorities, or the PEM bytes of a certificate to trust.
    """

    def __init__(
        self,
        address: str = f"localhost:{GRPC_PORT}",
        token: str | None = None,
        *,
        tls: bool | bytes = False,
        language: Language = Language.EN,
        patience: float = 30,
    ) -> None:
        self.line = AsyncConnection(
            open_channel(address, tls), address, token, Language(language), patience
        )
        self._games = GameServiceStub(self.line.channel)
        self._access = AccessServiceStub(self.line.channel)
        self._tournaments = TournamentServiceStub(self.line.channel)
        self._judge = JudgeServiceStub(self.line.channel)
        self._descriptions = DescriptionServiceStub(self.line.channel)
        self._deletions = DeletionServiceStub(self.line.channel)
        self._simulations = SimulationServiceStub(self.line.channel)
        self._invitations = InvitationServiceStub(self.line.channel)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Ends every call and watch of this client and its games."""
        await self.line.close()

    async def rulesets(self, *, translate_samples: bool = False) -> list[pb.RuleSet]:
        """The server's rule sets, with their rules and samples.

        With `translate_samples`, the samples' seats and units are named in the client's language.
        """
        request = pb.ListRuleSetsRequest(translate_samples=translate_samples)
        return list((await self.line.call(self._games.ListRuleSets, request)).rulesets)

    async def describe_ruleset(
        self, name: str, version: int | None = None
    ) -> description_pb.DescribeRuleSetResponse:
        """A rule set's commands, events and options, with their labels."""
        request = description_pb.DescribeRuleSetRequest(name=name, version=version)
        return await self.line.call(self._descriptions.DescribeRuleSet, request)

    async def create_game(
        self,
        scenario: Json | str | None = None,
        *,
        sample: str | None = None,
        players: Mapping[str, str] | None = None,
        public: bool = False,
        labels: Mapping[str, str] | None = None,
        command_id: str | None = None,
    ) -> pb.CreateGameResponse:
        """A new game and its tokens, from a scenario (a dict, JSON or TOML) or a sample's name.

        `players` gives seats to the players of the caller's league, as in `{"red": "ann"}`.
        `labels` are your own, for finding the game again.
        """
        if isinstance(scenario, dict):
            scenario = wire_json(scenario)
        request = pb.CreateGameRequest(
            command_id=command_id or new_id(), public=public, players=players, labels=labels
        )
        if scenario is not None:
            request.scenario = scenario
        elif sample is not None:
            request.sample = sample
        return await self.line.call(self._games.CreateGame, request)

    async def simulate(
        self,
        scenario: Json | str | None = None,
        *,
        sample: str | None = None,
        games: int | None = None,
        seed: int | None = None,
        swap: bool = False,
        bot: str = "playout",
        progress: Callable[[int, int], None] = lambda played, games: None,
    ) -> simulation_pb.Simulation:
        """How a scenario or a sample goes when the server's bots play it many times."""
        request = simulation_pb.SimulateRequest(games=games, seed=seed, swap=swap, bot=bot)
        if scenario is not None:
            request.scenario = as_text(scenario)
        elif sample is not None:
            request.sample = sample
        async with aclosing(self.line.resuming(self._simulations.Simulate, lambda: request)) as run:
            async for reply in run:
                progress(reply.played, reply.games)
        return reply.simulation

    def forces(self) -> AsyncRemoteForces:
        """The server's help with building and deploying forces. This makes no call."""
        return AsyncRemoteForces(self.line)

    async def create_invitation(
        self, table: Json | str, *, public: bool = False, command_id: str | None = None
    ) -> invitation_pb.CreateInvitationResponse:
        """A game that waits for its players' forces, and its tokens."""
        request = invitation_pb.CreateInvitationRequest(
            command_id=command_id or new_id(), table=as_text(table), public=public
        )
        return await self.line.call(self._invitations.CreateInvitation, request)

    def invitation(self, game: str, token: str | None = None) -> AsyncRemoteInvitation:
        """Opens an invitation with `token`, or else with the client's own. This makes no call."""
        return AsyncRemoteInvitation(self.game(game, token).line, game)

    def league(self, token: str | None = None, *, league: str | None = None) -> AsyncRemoteLeague:
        """Opens the league of `token`, or else of the client's own. This makes no call.

        The admin opens an organiser's `league` by the id of that organiser's credential.
        """
        line = self.line if token is None else attrs.evolve(self.line, token=token)
        return AsyncRemoteLeague(line, league)

    async def games(
        self,
        *,
        disputed: bool = False,
        tournament: str | None = None,
        player: str | None = None,
        league: str | None = None,
        my_move: bool = False,
        finished: bool | None = None,
        ruleset: str | None = None,
        label: str | None = None,
        own: bool = False,
    ) -> AsyncGenerator[game_pb2.Game]:
        """The games that the token may read and that pass every filter, newest first.

        Each has its `summary`. `my_move` keeps those that wait for `player`, or else for the
        token's own player. A `label` is written "key=value". `own` leaves out the games that the
        token may read only because they are public.
        """
        request = pb.ListGamesRequest(
            disputed=disputed,
            tournament=tournament,
            player=player,
            league=league,
            my_move=my_move,
            ruleset=ruleset,
            label=label,
            own=own,
        )
        if finished is not None:
            request.status = pb.GAME_STATUS_FINISHED if finished else pb.GAME_STATUS_PLAYING
        async for page in self.line.pages(self._games.ListGames, request):
            for game in page.games:
                yield game

    async def watch_games(
        self,
        cursor: str = "",
        *,
        tournament: str | None = None,
        player: str | None = None,
        league: str | None = None,
        ruleset: str | None = None,
        label: str | None = None,
        own: bool = False,
    ) -> AsyncGenerator[pb.WatchGamesResponse]:
        """Every game that `games` would list, and then each again whenever it changes, for ever.

        It resumes by itself after a break. An update that has a `cursor` leaves you up to date,
        and a later call with that cursor gets only what has changed since.
        """
        request = pb.WatchGamesRequest(
            cursor=cursor,
            tournament=tournament,
            player=player,
            league=league,
            ruleset=ruleset,
            label=label,
            own=own,
        )
        async with aclosing(self.line.resuming(self._games.WatchGames, lambda: request)) as updates:
            async for update in updates:
                request.cursor = update.cursor or request.cursor
                yield update

    def game(self, game: str, token: str | None = None, *, typed: bool = True) -> AsyncRemoteGame:
        """Opens a game with `token`, or else with the client's own. This makes no call.

        Without `typed`, commands, events and state come as JSON text.
        """
        line = self.line if token is None else attrs.evolve(self.line, token=token)
        return AsyncRemoteGame(line, game, typed=typed)

    async def join(
        self, game: str, token: str | None = None, *, typed: bool = True
    ) -> AsyncRemoteGame:
        """Opens a game as `game` does, and salts the dice if the token's seat still can."""
        seat = self.game(game, token, typed=typed)
        await seat.salt()
        return seat

    async def disputes(
        self, tournament: str | None = None
    ) -> AsyncGenerator[judge_pb.ListDisputesResponse.Dispute]:
        """The disputes that await a ruling, in every game that the token may judge."""
        request = judge_pb.ListDisputesRequest(tournament=tournament)
        async for page in self.line.pages(self._judge.ListDisputes, request):
            for dispute in page.disputes:
                yield dispute

    async def open_export(
        self,
        export: bytes,
        *,
        key: str | None = None,
        receipts: Sequence[bytes] = (),
        start: int = 0,
        explain: bool = False,
    ) -> judge_pb.OpenExportResponse:
        """Has the server audit an export, and return a page of its entries.

        Each of `receipts` is the content of a receipt file.
        """
        detail = game_pb2.Detail(sentences=True, situation=True)
        request = judge_pb.OpenExportRequest(
            export=export,
            key=key,
            receipts=receipts,
            from_seq=start,
            detail=detail,
            explain=explain,
        )
        return await self.line.call(self._judge.OpenExport, request)

    async def create_tournament(
        self,
        terms: Json | str | tournament_pb.CreateTournamentRequest.Terms,
        *,
        public: bool = False,
        command_id: str | None = None,
    ) -> AsyncRemoteTournament:
        """A new tournament, from `Terms` or a tournament's scenario (a dict, JSON or TOML)."""
        request = tournament_pb.CreateTournamentRequest(
            command_id=command_id or new_id(), public=public
        )
        if isinstance(terms, dict):
            request.scenario = wire_json({"ruleset": "tournament"} | terms)
        elif isinstance(terms, str):
            request.scenario = terms
        else:
            request.terms.CopyFrom(terms)
        made = await self.line.call(self._tournaments.CreateTournament, request)
        return self.tournament(made.tournament.id)

    async def tournaments(self) -> AsyncGenerator[tournament_pb.Tournament]:
        """The tournaments that the token may read, newest first."""
        request = tournament_pb.ListTournamentsRequest()
        async for page in self.line.pages(self._tournaments.ListTournaments, request):
            for tournament in page.tournaments:
                yield tournament

    def tournament(self, tournament: str, token: str | None = None) -> AsyncRemoteTournament:
        """Opens a tournament with `token`, or else with the client's own. This makes no call."""
        return AsyncRemoteTournament(self.game(tournament, token).line, tournament)

    async def preview_roster(
        self, file: bytes, *, encoding: str | None = None
    ) -> tournament_pb.PreviewRosterResponse:
        """The players that the server finds in a CSV, TSV or xlsx file. This changes nothing."""
        request = tournament_pb.PreviewRosterRequest(file=file, encoding=encoding)
        return await self.line.call(self._tournaments.PreviewRoster, request)

    async def preview_deletion(self, game: str) -> deletion_pb.PreviewDeletionResponse:
        """What `delete` would delete. This changes nothing."""
        request = deletion_pb.PreviewDeletionRequest(game=game)
        return await self.line.call(self._deletions.PreviewDeletion, request)

    async def delete(self, game: str) -> Tombstone:
        """Deletes a game with its forks, or a tournament with its games. It cannot be undone."""
        request = deletion_pb.DeleteGameRequest(game=game)
        return _tombstone((await self.line.call(self._deletions.DeleteGame, request)).tombstone)

    async def tombstone(self, game: str) -> Tombstone:
        """The server's signed statement that it deleted a game or a tournament."""
        # The client's token may be one of that game's, which no longer works.
        line = attrs.evolve(self.line, token=None)
        request = deletion_pb.GetTombstoneRequest(game=game)
        return _tombstone((await line.call(self._deletions.GetTombstone, request)).tombstone)

    async def issue_token(
        self,
        role: Role | str,
        *,
        game: str | None = None,
        seat: str | None = None,
        name: str = "",
        expires: datetime | None = None,
        command_id: str | None = None,
    ) -> access_pb.IssueTokenResponse:
        """Issues a token. Keep it, since the server stores only its hash."""
        request = access_pb.IssueTokenRequest(
            command_id=command_id or new_id(),
            role=game_pb2.Role.Value(f"ROLE_{Role(role).name}"),
            game=game,
            seat=seat,
            name=name,
            expires=wire_time(expires),
        )
        return await self.line.call(self._access.IssueToken, request)

    async def revoke_token(self, credential: str) -> game_pb2.Credential:
        """Revokes a token by its credential's id."""
        request = access_pb.RevokeTokenRequest(id=credential)
        return (await self.line.call(self._access.RevokeToken, request)).credential

    async def erase_token_name(self, credential: str) -> game_pb2.Credential:
        """Erases the name of a judge, or of any token's holder. The token goes on working."""
        request = deletion_pb.EraseTokenNameRequest(id=credential)
        return (await self.line.call(self._deletions.EraseTokenName, request)).credential

    async def tokens(self, game: str | None = None) -> AsyncGenerator[game_pb2.Credential]:
        """The credentials of a game's tokens, or of the tokens for the whole server."""
        request = access_pb.ListTokensRequest(game=game)
        async for page in self.line.pages(self._access.ListTokens, request):
            for credential in page.credentials:
                yield credential

    async def who_am_i(self) -> game_pb2.Credential:
        """The credential of the client's own token, with its role and what it covers."""
        return (await self.line.call(self._access.WhoAmI, access_pb.WhoAmIRequest())).credential

    async def signing_keys(self) -> list[access_pb.Key]:
        """The keys that sign receipts, the present one first."""
        return list((await self.line.call(self._access.ListKeys, access_pb.ListKeysRequest())).keys)

    async def backups(self) -> backup_pb.Backups | None:
        """How the server's scheduled backups stand, or None if it takes none. For the admin."""
        stub = BackupServiceStub(self.line.channel)
        reply = await self.line.call(stub.GetBackups, backup_pb.GetBackupsRequest())
        return reply.backups if reply.HasField("backups") else None

    async def take_backup(self) -> backup_pb.Backups:
        """Has the server take a backup now, into its own folder. For the admin."""
        stub = BackupServiceStub(self.line.channel)
        return (await self.line.call(stub.TakeBackup, backup_pb.TakeBackupRequest())).backups


def _tombstone(sent: deletion_pb.Tombstone) -> Tombstone:
    time, by = sent.deleted.ToMilliseconds(), sent.deleted_by
    return Tombstone(sent.game, sent.seq, sent.hash, time, by, sent.public_key, sent.signature)

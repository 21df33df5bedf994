"""A league on a server: its players, and their challenges."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from datetime import datetime

from fleetlog.client.aio.connection import AsyncConnection
from fleetlog.client.connection import as_text, new_id, wire_time
from fleetlog.engine.base import Json
from fleetlog.v1 import invitation_service_pb2 as invitation_pb
from fleetlog.v1 import league_service_pb2 as pb
from fleetlog.v1.bot_service_pb2 import DescribeServerRequest
from fleetlog.v1.bot_service_pb2_grpc import ShareServiceStub
from fleetlog.v1.invitation_service_pb2_grpc import InvitationServiceStub
from fleetlog.v1.league_service_pb2_grpc import LeagueServiceStub

__all__ = ["AsyncRemoteLeague"]


class AsyncRemoteLeague:
    """A league as its organiser or one of its players sees it.

    Where `player` may be left out, it is the caller. The organiser names the one whom they act for.
    """

    def __init__(self, line: AsyncConnection, league: str | None = None) -> None:
        self._line = line
        self._league = league
        self._players = LeagueServiceStub(line.channel)
        self._invitations = InvitationServiceStub(line.channel)

    async def register(
        self, player: str, name: str = "", *, expires: datetime | None = None
    ) -> pb.RegisterPlayerResponse:
        """A new player and their token. For an id that is registered already, it is `player`."""
        request = pb.RegisterPlayerRequest(
            player=player, name=name, expires=wire_time(expires), league=self._league
        )
        return await self._line.call(self._players.RegisterPlayer, request)

    async def player(self, player: str | None = None) -> pb.GetLeaguePlayerResponse:
        """One player, with their token if the caller issued it and it still works."""
        request = pb.GetLeaguePlayerRequest(player=player, league=self._league)
        return await self._line.call(self._players.GetLeaguePlayer, request)

    async def players(self, ids: Sequence[str] = ()) -> AsyncGenerator[pb.LeaguePlayer]:
        """Every player by id, or only those with these ids."""
        request = pb.ListLeaguePlayersRequest(players=ids, league=self._league)
        async for page in self._line.pages(self._players.ListLeaguePlayers, request):
            for player in page.players:
                yield player

    async def rename(self, name: str, *, player: str | None = None) -> pb.LeaguePlayer:
        """Gives a player another name."""
        request = pb.RenameLeaguePlayerRequest(player=player, name=name, league=self._league)
        return (await self._line.call(self._players.RenameLeaguePlayer, request)).player

    async def erase(self, player: str | None = None) -> pb.LeaguePlayer:
        """Erases a player's name. Their id, token and games stay."""
        request = pb.EraseLeaguePlayerRequest(player=player, league=self._league)
        return (await self._line.call(self._players.EraseLeaguePlayer, request)).player

    async def replace_token(
        self, player: str, *, expires: datetime | None = None, command_id: str | None = None
    ) -> pb.ReplacePlayerTokenResponse:
        """Revokes a player's token, and gives them another for the same seats."""
        request = pb.ReplacePlayerTokenRequest(
            command_id=command_id or new_id(),
            player=player,
            expires=wire_time(expires),
            league=self._league,
        )
        return await self._line.call(self._players.ReplacePlayerToken, request)

    async def link(self, token: str) -> str:
        """The address that signs a token's player in to the web app. Empty if there is no app."""
        describe = ShareServiceStub(self._line.channel).DescribeServer
        url = (await self._line.call(describe, DescribeServerRequest())).url
        return url and f"{url.rstrip('/')}/#/?token={token}"

    async def challenge(
        self,
        table: Json | str,
        force: Json | str | None = None,
        deployment: Json | str | None = None,
        *,
        opponent: str | None = None,
        seat: str | None = None,
        public: bool = False,
        labels: Mapping[str, str] | None = None,
        player: str | None = None,
        command_id: str | None = None,
    ) -> invitation_pb.Invitation:
        """Challenges `opponent` to a game on a table, or with none, anyone in the league.

        Only the organiser may give `labels`, which the game will have.
        """
        request = invitation_pb.CreateChallengeRequest(
            command_id=command_id or new_id(),
            table=as_text(table),
            force=as_text(force),
            deployment=as_text(deployment),
            opponent=opponent,
            seat=seat,
            public=public,
            labels=labels,
            player=player,
            league=self._league,
        )
        return (await self._line.call(self._invitations.CreateChallenge, request)).invitation

    async def challenges(
        self, *, player: str | None = None, with_declined: bool = False
    ) -> AsyncGenerator[invitation_pb.Invitation]:
        """The challenges that wait, oldest first: those that a player sees, or the league's."""
        request = invitation_pb.ListChallengesRequest(
            player=player, with_declined=with_declined, league=self._league
        )
        async for page in self._line.pages(self._invitations.ListChallenges, request):
            for invitation in page.invitations:
                yield invitation

    async def accept(
        self,
        game: str,
        force: Json | str,
        deployment: Json | str | None = None,
        *,
        player: str | None = None,
        command_id: str | None = None,
    ) -> invitation_pb.Invitation:
        """Answers a challenge with a force. The game starts once the challenger's is there too."""
        request = invitation_pb.BringForceRequest(
            game=game,
            command_id=command_id or new_id(),
            force=as_text(force),
            deployment=as_text(deployment),
            player=player,
            accept=True,
        )
        return (await self._line.call(self._invitations.BringForce, request)).invitation

    async def decline(self, game: str, *, player: str | None = None) -> invitation_pb.Invitation:
        """Turns down a challenge that was sent to the player."""
        request = invitation_pb.DeclineChallengeRequest(game=game, player=player)
        return (await self._line.call(self._invitations.DeclineChallenge, request)).invitation

    async def cancel(self, game: str, *, player: str | None = None) -> invitation_pb.Invitation:
        """Withdraws a challenge that the player made. The organiser can cancel any."""
        request = invitation_pb.CancelInvitationRequest(game=game, player=player)
        return (await self._line.call(self._invitations.CancelInvitation, request)).invitation

# Written by `make generate`. Edit aio/invitation.py, not this file.
"""A game on a server that waits for its players' forces."""

from fleetlog.client.connection import as_text, new_id
from fleetlog.client.sync.connection import Connection
from fleetlog.engine.base import Json
from fleetlog.v1 import invitation_service_pb2 as pb
from fleetlog.v1.invitation_service_pb2_grpc import InvitationServiceStub

__all__ = ["RemoteInvitation"]


class RemoteInvitation:
    """An invitation as one token sees it. `id` is its game's, which the same token then plays."""

    def __init__(self, line: Connection, game: str) -> None:
        self.id = game
        self._line = line
        self._stub = InvitationServiceStub(line.channel)

    def get(self) -> pb.Invitation:
        """Its table, who is ready, and whether the game has started."""
        request = pb.GetInvitationRequest(game=self.id)
        return (self._line.call(self._stub.GetInvitation, request)).invitation

    def bring(
        self,
        force: Json | str,
        deployment: Json | str | None = None,
        *,
        seat: str | None = None,
        player: str | None = None,
        command_id: str | None = None,
    ) -> pb.Invitation:
        """Gives a seat its force, in place of any before. The last force starts the game."""
        request = pb.BringForceRequest(
            game=self.id,
            command_id=command_id or new_id(),
            seat=seat,
            player=player,
            force=as_text(force),
            deployment=as_text(deployment),
        )
        return (self._line.call(self._stub.BringForce, request)).invitation

    def withdraw(
        self, *, seat: str | None = None, player: str | None = None, command_id: str | None = None
    ) -> pb.Invitation:
        """Takes a seat's force back."""
        request = pb.WithdrawForceRequest(
            game=self.id, command_id=command_id or new_id(), seat=seat, player=player
        )
        return (self._line.call(self._stub.WithdrawForce, request)).invitation

    def cancel(self) -> pb.Invitation:
        """Calls the game off. This is for the host, or a challenger."""
        request = pb.CancelInvitationRequest(game=self.id)
        return (self._line.call(self._stub.CancelInvitation, request)).invitation

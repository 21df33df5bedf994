"""InvitationService: a game that waits for its players' forces."""

from collections.abc import Callable
from typing import Any

import attrs

from fleetlog.engine import Role
from fleetlog.engine.base import NO_SUCH_SEAT, malformed
from fleetlog.engine.forces import read_table
from fleetlog.service.api.calls import Call, Route, bind, given, threaded
from fleetlog.service.api.forces.challenges import ChallengeApi, player_in
from fleetlog.service.api.forces.documents import parsed, side_in
from fleetlog.service.api.forces.views import invitation_view
from fleetlog.service.auth import access
from fleetlog.service.invitations import keeping, reasons
from fleetlog.service.invitations.invitation import Invitation, Side
from fleetlog.service.node import Node, derived_id
from fleetlog.v1 import invitation_service_pb2 as pb

__all__ = ["routes"]

_SideRequest = pb.BringForceRequest | pb.WithdrawForceRequest


def routes(node: Node) -> list[Route]:
    """The service's RPCs, each of which runs on a thread."""
    api, challenges = InvitationApi(node), ChallengeApi(node)
    return bind(
        pb.DESCRIPTOR.services_by_name["InvitationService"],
        CreateInvitation=threaded(node, api.create_invitation),
        CreateChallenge=threaded(node, challenges.create_challenge),
        ListChallenges=threaded(node, challenges.list_challenges),
        GetInvitation=threaded(node, api.get_invitation),
        BringForce=threaded(node, api.bring_force),
        WithdrawForce=threaded(node, api.withdraw_force),
        DeclineChallenge=threaded(node, challenges.decline_challenge),
        CancelInvitation=threaded(node, api.cancel_invitation),
    )


@attrs.frozen
class InvitationApi:
    """Each method is the RPC of the same name, which invitation_service.proto describes."""

    _node: Node

    def create_invitation(
        self, request: pb.CreateInvitationRequest, call: Call
    ) -> pb.CreateInvitationResponse:
        node = self._node
        access.organiser(call.caller)
        table = read_table(parsed(node, request, "table"), node.rulesets, node.limits)
        invitation, tokens = keeping.invite(
            node, call.issuer, request.command_id, table, public=request.public
        )
        fields: dict[str, Any] = {"tokens": attrs.asdict(tokens)}
        return pb.CreateInvitationResponse(invitation=invitation_view(invitation, call), **fields)

    def get_invitation(
        self, request: pb.GetInvitationRequest, call: Call
    ) -> pb.GetInvitationResponse:
        invitation = keeping.find(self._node, request.game)
        if not _is_open_to(call.caller, invitation):
            game = self._node.store.game(request.game)
            access.check_reads(call.caller, (game or invitation).listing)
        invitation = keeping.settle(self._node, invitation)
        return pb.GetInvitationResponse(invitation=invitation_view(invitation, call))

    def bring_force(self, request: pb.BringForceRequest, call: Call) -> pb.BringForceResponse:
        node = self._node

        def side_for(invitation: Invitation, seat: str) -> Side:
            if request.accept:
                invitation.check_answers(seat)
            table = read_table(invitation.table, node.rulesets, node.limits)
            return side_in(node, request, table, seat)

        return pb.BringForceResponse(invitation=self._set(request, call, side_for))

    def withdraw_force(
        self, request: pb.WithdrawForceRequest, call: Call
    ) -> pb.WithdrawForceResponse:
        return pb.WithdrawForceResponse(invitation=self._set(request, call, lambda *_: None))

    def cancel_invitation(
        self, request: pb.CancelInvitationRequest, call: Call
    ) -> pb.CancelInvitationResponse:
        node = self._node
        if _is_for_a_player(request, call):
            player = player_in(node, keeping.find(node, request.game), request, call)
            invitation = keeping.change(node, request.game, lambda now: now.withdrawn_by(player))
        else:
            access.organiser(call.caller)
            access.check_manages(call.caller, keeping.find(node, request.game).listing)
            invitation = keeping.change(node, request.game, Invitation.called_off)
        return pb.CancelInvitationResponse(invitation=invitation_view(invitation, call))

    def _set(
        self, request: _SideRequest, call: Call, side_for: Callable[[Invitation, str], Side | None]
    ) -> pb.Invitation:
        node, (invitation, seat, player) = self._node, self._seated(request, call)
        side, command_id = side_for(invitation, seat), request.command_id
        sender = (call.issuer.credential.id, node.checked_id(command_id, "command_id"))
        key = derived_id("bring", *sender, player or seat, side.mark if side else "")

        def change(now: Invitation) -> Invitation:
            return now.with_player(player, side, key) if player else now.with_side(seat, side, key)

        return invitation_view(keeping.change(node, request.game, change), call)

    def _seated(self, request: _SideRequest, call: Call) -> tuple[Invitation, str, str | None]:
        """The invitation, the seat whose force the caller may choose, and any player who has it."""
        is_for_a_player = _is_for_a_player(request, call)
        if not is_for_a_player:
            access.signed_in(call.caller, Role.SEAT, Role.ORGANISER, Role.ADMIN)
        invitation = keeping.find(self._node, request.game)
        if not (is_for_a_player or invitation.challenge):
            return invitation, _seat_in(invitation, request, call), None
        player = player_in(self._node, invitation, request, call)
        if given(request, "seat") not in (None, seat := invitation.seat_for(player)):
            raise reasons.NOT_YOUR_SEAT().at("seat")
        return invitation, seat, player


def _seat_in(invitation: Invitation, request: _SideRequest, call: Call) -> str:
    caller = access.signed_in(call.caller)
    seat: str | None = given(request, "seat")
    if caller.role is Role.SEAT:
        own = access.actor_in(caller, invitation.listing).seat
        if seat not in (None, own):
            raise reasons.NOT_YOUR_SEAT().at("seat")
        seat = own
    else:
        access.check_manages(caller, invitation.listing)
    if seat is None:
        raise malformed.MISSING().at("seat")
    if seat not in invitation.seats:
        raise NO_SUCH_SEAT(seat=malformed.shortened(seat), seats=invitation.seats).at("seat")
    return seat


def _is_for_a_player(request: _SideRequest | pb.CancelInvitationRequest, call: Call) -> bool:
    return access.signed_in(call.caller).league is not None or request.HasField("player")


def _is_open_to(caller: access.Caller, invitation: Invitation) -> bool:
    """Even once it is taken, so that a player who came second can be told so."""
    is_open = invitation.challenge is not None and invitation.challenge.is_open
    return is_open and caller is not None and caller.league == invitation.host

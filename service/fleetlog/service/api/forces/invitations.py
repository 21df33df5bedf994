"""InvitationService: a game that waits for its players' forces."""

from collections.abc import Awaitable, Callable
from typing import Any

import attrs

from fleetlog.engine import Role, inside
from fleetlog.engine.base import NO_SUCH_SEAT, malformed
from fleetlog.engine.codec import to_json
from fleetlog.engine.forces import check_force, deploy_force, read_table
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.api.forces.documents import parsed
from fleetlog.service.auth import access
from fleetlog.service.invitations import keeping, reasons
from fleetlog.service.invitations.invitation import Invitation, Side
from fleetlog.service.node import Node, derived_id
from fleetlog.v1 import invitation_service_pb2 as pb

__all__ = ["routes"]

_SideRequest = pb.BringForceRequest | pb.WithdrawForceRequest


def routes(node: Node) -> list[Route]:
    """The service's RPCs, each of which runs on a thread."""
    api = InvitationApi(node)

    def threaded(work: Callable[[Any, Call], Any]) -> Callable[[Any, Call], Awaitable[Any]]:
        return lambda request, call: node.in_thread(work, request, call)

    return bind(
        pb.DESCRIPTOR.services_by_name["InvitationService"],
        CreateInvitation=threaded(api.create_invitation),
        GetInvitation=threaded(api.get_invitation),
        BringForce=threaded(api.bring_force),
        WithdrawForce=threaded(api.withdraw_force),
        CancelInvitation=threaded(api.cancel_invitation),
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
        return pb.CreateInvitationResponse(invitation=_view(invitation, call), **fields)

    def get_invitation(
        self, request: pb.GetInvitationRequest, call: Call
    ) -> pb.GetInvitationResponse:
        invitation = keeping.find(self._node, request.game)
        game = self._node.store.game(request.game)
        access.check_reads(call.caller, (game or invitation).listing)
        invitation = keeping.settle(self._node, invitation)
        return pb.GetInvitationResponse(invitation=_view(invitation, call))

    def bring_force(self, request: pb.BringForceRequest, call: Call) -> pb.BringForceResponse:
        node, (invitation, seat) = self._node, self._seated(request, call)
        table = read_table(invitation.table, node.rulesets, node.limits)
        force = parsed(node, request, "force")
        with inside("force"):
            check = check_force(force, node.rulesets, node.limits, table, seat)
            check.require()
        places = parsed(node, request, "deployment", needed=False)
        side = Side.of(check, deploy_force(table, seat, force, places))
        return pb.BringForceResponse(invitation=self._set(request, call, seat, side))

    def withdraw_force(
        self, request: pb.WithdrawForceRequest, call: Call
    ) -> pb.WithdrawForceResponse:
        _, seat = self._seated(request, call)
        return pb.WithdrawForceResponse(invitation=self._set(request, call, seat, None))

    def cancel_invitation(
        self, request: pb.CancelInvitationRequest, call: Call
    ) -> pb.CancelInvitationResponse:
        access.organiser(call.caller)
        access.check_manages(call.caller, keeping.find(self._node, request.game).listing)
        invitation = keeping.change(self._node, request.game, Invitation.called_off)
        return pb.CancelInvitationResponse(invitation=_view(invitation, call))

    def _seated(self, request: _SideRequest, call: Call) -> tuple[Invitation, str]:
        """The invitation, and the seat whose force the caller may choose."""
        caller = access.signed_in(call.caller, Role.SEAT, Role.ORGANISER, Role.ADMIN)
        invitation, seat = keeping.find(self._node, request.game), given(request, "seat")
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
        return invitation, seat

    def _set(
        self, request: _SideRequest, call: Call, seat: str, side: Side | None
    ) -> pb.Invitation:
        command_id = self._node.checked_id(request.command_id, "command_id")
        key = derived_id(
            "bring", call.issuer.credential.id, command_id, seat, side.mark if side else ""
        )
        changed = keeping.change(
            self._node, request.game, lambda now: now.with_side(seat, side, key)
        )
        return _view(changed, call)


def _view(invitation: Invitation, call: Call) -> pb.Invitation:
    actor, listing = access.part_in(call.caller, invitation.listing), invitation.listing
    status = pb.Invitation.STATUS_STARTED if invitation.started else pb.Invitation.STATUS_OPEN
    view = pb.Invitation(
        game=invitation.game,
        status=pb.Invitation.STATUS_CANCELLED if invitation.cancelled else status,
        ruleset=listing.ruleset,
        title=listing.title,
        table=to_json(invitation.table),
        points_limit=invitation.table.get("points_limit"),
        you=actor.seat if actor else None,
    )
    for seat in invitation.seats:
        side = invitation.sides.get(seat)
        shown = view.sides.add(seat=seat, ready=side is not None, points=side.points if side else 0)
        if side and side.force:
            shown.force_name = side.force["name"]
            if seat == view.you:
                shown.force, shown.deployment = to_json(side.force), to_json(side.deployment)
    return view

"""An invitation as a message."""

from fleetlog.engine.codec import to_json
from fleetlog.service.api.calls import Call
from fleetlog.service.api.views import timestamp
from fleetlog.service.auth import access
from fleetlog.service.invitations.invitation import Challenge, Invitation
from fleetlog.v1 import invitation_service_pb2 as pb

__all__ = ["invitation_view"]


def invitation_view(invitation: Invitation, call: Call) -> pb.Invitation:
    """What the caller may see of it. A force stays hidden from the other seats."""
    listing = invitation.listing
    actor = access.part_in(call.caller, listing)
    view = pb.Invitation(
        game=invitation.game,
        status=_status(invitation),
        ruleset=listing.ruleset,
        title=listing.title,
        table=to_json(invitation.table),
        points_limit=invitation.table.get("points_limit"),
        labels=invitation.tags,
        public=invitation.public,
        you=actor.seat if actor else None,
        challenge=_challenge_view(invitation.challenge) if invitation.challenge else None,
    )
    players = {seat: player for player, seat in listing.seating.items()}
    for seat in invitation.seats:
        side = invitation.sides.get(seat)
        shown = view.sides.add(seat=seat, ready=side is not None, player=players.get(seat))
        shown.points = side.points if side else 0
        if side and side.force:
            shown.force_name = side.force["name"]
            if seat == view.you:
                shown.force, shown.deployment = to_json(side.force), to_json(side.deployment)
    return view


def _status(invitation: Invitation) -> pb.Invitation.Status.ValueType:
    if invitation.challenge and invitation.challenge.declined:
        return pb.Invitation.STATUS_DECLINED
    if invitation.cancelled:
        return pb.Invitation.STATUS_CANCELLED
    return pb.Invitation.STATUS_STARTED if invitation.started else pb.Invitation.STATUS_OPEN


def _challenge_view(challenge: Challenge) -> pb.Invitation.Challenge:
    return pb.Invitation.Challenge(
        challenger=challenge.challenger,
        opponent=challenge.opponent,
        open=challenge.is_open,
        created=timestamp(challenge.created),
    )

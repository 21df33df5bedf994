"""InvitationService: the calls that only challenges have."""

import attrs
from google.protobuf.message import Message

from fleetlog.engine import Code, Refusal, inside
from fleetlog.engine.forces import read_table
from fleetlog.service.api.calls import Call, given
from fleetlog.service.api.forces.documents import parsed, side_in
from fleetlog.service.api.forces.views import invitation_view
from fleetlog.service.api.pages import PAGE_BYTES
from fleetlog.service.auth import access
from fleetlog.service.games.tags import checked_tags
from fleetlog.service.invitations import keeping, lists, reasons
from fleetlog.service.invitations.challenging import NewChallenge, challenge
from fleetlog.service.invitations.invitation import Invitation
from fleetlog.service.leagues.access import acted_for, league_of
from fleetlog.service.node import Node
from fleetlog.service.node.reasons import BAD_PAGE_TOKEN
from fleetlog.service.node.shares import checkpoint
from fleetlog.v1 import invitation_service_pb2 as pb

__all__ = ["ChallengeApi", "player_in"]

_PAGE = 100


def player_in(node: Node, invitation: Invitation, request: Message, call: Call) -> str:
    """The player who is calling about a challenge, or whom the organiser is calling for."""
    if invitation.challenge is None:
        access.check_reads(call.caller, invitation.listing)
        raise reasons.NOT_A_CHALLENGE().at("game")
    league = league_of(node, call.caller, invitation.host)
    return acted_for(league, call.caller, given(request, "player")).id


@attrs.frozen
class ChallengeApi:
    """Each method is the RPC of the same name, which invitation_service.proto describes."""

    _node: Node

    def create_challenge(
        self, request: pb.CreateChallengeRequest, call: Call
    ) -> pb.CreateChallengeResponse:
        node = self._node
        league = league_of(node, call.caller, given(request, "league"))
        challenger = acted_for(league, call.caller, given(request, "player"))
        if request.labels and access.signed_in(call.caller).league is not None:
            raise reasons.ORGANISERS_LABELS().at("labels")
        table = read_table(parsed(node, request, "table"), node.rulesets, node.limits)
        with inside("seat"):
            seat = table.seats[table.side(request.seat) if request.HasField("seat") else 0]
        has_force = request.force or request.deployment
        new = NewChallenge(
            command_id=request.command_id,
            table=table,
            public=request.public,
            challenger=challenger.id,
            seat=seat,
            side=side_in(node, request, table, seat) if has_force else None,
            opponent=given(request, "opponent"),
            tags=checked_tags(node, request.labels),
        )
        made = challenge(node, league, new)
        return pb.CreateChallengeResponse(invitation=invitation_view(made, call))

    def list_challenges(
        self, request: pb.ListChallengesRequest, call: Call
    ) -> pb.ListChallengesResponse:
        node, player = self._node, given(request, "player")
        league = league_of(node, call.caller, given(request, "league"))
        if player is not None or access.signed_in(call.caller).league is not None:
            player = acted_for(league, call.caller, player).id
        after, most = request.page_token, min(request.page_size or _PAGE, _PAGE)
        if not (after.isascii() and after.isprintable()):
            raise BAD_PAGE_TOKEN().at("page_token")
        games = lists.page(
            node.store, league.id, player, after, most + 1, with_declined=request.with_declined
        )
        reply, size = pb.ListChallengesResponse(), 0
        for place, (key, game) in enumerate(games.items()):
            if place == most or size > PAGE_BYTES:
                reply.next_page_token = after
                break
            after = key
            if invitation := self._waiting(game):
                reply.invitations.append(view := invitation_view(invitation, call))
                size += view.ByteSize()
        return reply

    def decline_challenge(
        self, request: pb.DeclineChallengeRequest, call: Call
    ) -> pb.DeclineChallengeResponse:
        node = self._node
        league_of(node, call.caller)
        player = player_in(node, keeping.find(node, request.game), request, call)
        declined = keeping.change(node, request.game, lambda now: now.declined_by(player))
        return pb.DeclineChallengeResponse(invitation=invitation_view(declined, call))

    def _waiting(self, game: str) -> Invitation | None:
        """A listed challenge, unless it has ended since, or its label is gone."""
        checkpoint()
        try:
            invitation = keeping.settle(self._node, keeping.find(self._node, game))
        except Refusal as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
            return None
        return None if invitation.started or invitation.cancelled else invitation

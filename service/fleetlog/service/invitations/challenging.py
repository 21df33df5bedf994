"""Makes a challenge: an invitation from one of a league's players. Everything here blocks."""

from collections.abc import Mapping

from attrs import frozen

from fleetlog.engine import Role
from fleetlog.engine.forces import Table
from fleetlog.service.auth.tokens import ADMIN
from fleetlog.service.invitations import keeping, lists, reasons
from fleetlog.service.invitations.invitation import Challenge, Invitation, Side
from fleetlog.service.leagues.league import League
from fleetlog.service.node import Node, derived_id, now
from fleetlog.service.node.limits import OPEN_CHALLENGES
from fleetlog.service.node.reasons import ID_REUSED

__all__ = ["NewChallenge", "challenge"]


@frozen(kw_only=True)
class NewChallenge:
    """A request for a challenge. With no `opponent` it is open to the whole league."""

    command_id: str
    table: Table
    public: bool
    challenger: str
    seat: str
    side: Side | None
    opponent: str | None
    tags: Mapping[str, str]


def challenge(node: Node, league: League, new: NewChallenge) -> Invitation:
    """Stores a challenge, or finds what the same request made."""
    if len(new.table.seats) != 2:
        raise reasons.TWO_SEATS_ONLY().at("table")
    if new.opponent is not None and league.player(new.opponent, "opponent").id == new.challenger:
        raise reasons.OWN_OPPONENT().at("opponent")
    wanted = _invitation(node, league, new)
    if not keeping.is_stored(node, wanted.game):
        most = node.limits[OPEN_CHALLENGES]
        if lists.count_sent(node.store, league.id, new.challenger, most) >= most:
            raise reasons.TOO_MANY_CHALLENGES(most=most)
    stored = keeping.add(node, wanted)
    made = stored.challenge
    assert made is not None
    if (made.seat, None if made.is_open else made.opponent) != (new.seat, new.opponent):
        raise ID_REUSED().at("command_id")
    return keeping.settle(node, stored)


def _invitation(node: Node, league: League, new: NewChallenge) -> Invitation:
    # The league's organiser makes the game, so each player's command ids are kept apart.
    asked = node.checked_id(new.command_id, "command_id")
    command_id = derived_id("challenge", new.challenger, asked)
    return Invitation(
        game=derived_id("game", league.id, command_id),
        host=league.id,
        host_role=Role.ADMIN if league.id == ADMIN.id else Role.ORGANISER,
        command_id=command_id,
        public=new.public,
        table=new.table.document(),
        tags=new.tags,
        sides={new.seat: new.side} if new.side else {},
        challenge=Challenge(
            challenger=new.challenger,
            seat=new.seat,
            opponent=new.opponent,
            is_open=new.opponent is None,
            created=now(),
        ),
    )

"""The lists of challenges that wait, so that a page of them costs the same however many have been.

A list is a group of labels, with one for each challenge. They change in the same transaction as
the invitation, and their keys sort by age.
"""

from fleetlog.service.invitations.invitation import Invitation
from fleetlog.store import Store
from fleetlog.store.labels import LabelChanges, labels_after

__all__ = ["changes", "count_sent", "page"]


def changes(before: Invitation | None, after: Invitation) -> LabelChanges:
    """What a change to an invitation does to the lists."""
    if after.challenge is None:
        return {}
    key = f"{after.challenge.created:015}-{after.game}"
    was_in, is_in = _lists_of(before) if before else set(), _lists_of(after)
    return {name: {key: after.game if name in is_in else None} for name in sorted(was_in ^ is_in)}


def page(
    store: Store, league: str, player: str | None, after: str, limit: int, *, with_declined: bool
) -> dict[str, str]:
    """The ids of the next challenges that a player sees, or the organiser, by key. Blocks."""
    names = [_name(league, "all")]
    if player is not None:
        kinds = ("from", "to", "declined") if with_declined else ("from", "to")
        names = [_name(league, "open"), *(_name(league, kind, player) for kind in kinds)]
    found: dict[str, str] = {}
    for name in names:
        found |= labels_after(store, name, after, limit)
    return dict(sorted(found.items())[:limit])


def count_sent(store: Store, league: str, player: str, most: int) -> int:
    """How many of a player's own challenges wait, counted no further than `most`. Blocks."""
    return len(labels_after(store, _name(league, "from", player), "", most))


def _lists_of(invitation: Invitation) -> set[str]:
    league, challenge = invitation.host, invitation.challenge
    if challenge is None or invitation.started or invitation.cancelled:
        return set()
    if challenge.declined:
        return {_name(league, "declined", challenge.challenger)}
    return {
        _name(league, "all"),
        _name(league, "from", challenge.challenger),
        _name(league, "to", challenge.opponent) if challenge.opponent else _name(league, "open"),
    }


def _name(league: str, kind: str, player: str = "") -> str:
    return f"challenges/{league}/{kind}/{player}"

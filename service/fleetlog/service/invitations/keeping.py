"""Invitations in the store, and the games that come of them. Everything here blocks.

An invitation is one label beside its future game. A change is kept only if the label is still the
one that it was made from, so nodes need no lock. A full one never changes, and whoever reads it
creates its game, so a crash loses nothing.
"""

import json
from collections.abc import Callable

import attrs
from cattrs import Converter

from fleetlog.engine import Actor, Code, Refusal
from fleetlog.engine.base import shortened
from fleetlog.engine.codec import to_json
from fleetlog.engine.forces import Table, join_forces, read_table
from fleetlog.service.games.creation import GameTokens, Issuer, NewGame, create_game
from fleetlog.service.invitations import lists, reasons
from fleetlog.service.invitations.invitation import Invitation
from fleetlog.service.node import Node, derived_id
from fleetlog.service.node.reasons import ID_REUSED
from fleetlog.service.node.shares import check_store, count_stored
from fleetlog.store.labels import labels_named, swap_label

__all__ = ["add", "change", "find", "invite", "is_stored", "settle"]

_LABEL = "invitation"
_TOKENS_BYTES = 2_048
_CONVERTER = Converter()


def invite(
    node: Node, issuer: Issuer, command_id: str, table: Table, *, public: bool
) -> tuple[Invitation, GameTokens]:
    """Stores a new invitation with its game's tokens, or finds what the same request made."""
    host = issuer.credential
    # Its own id, so that no CreateGame with the host's can take the game's place.
    command_id = derived_id("invitation", node.checked_id(command_id, "command_id"))
    wanted = Invitation(
        game=derived_id("game", host.id, command_id),
        host=host.id,
        host_role=host.role,
        command_id=command_id,
        public=public,
        table=table.document(),
    )
    stored = add(node, wanted)
    for credential in issuer.credentials(stored.listing):
        node.store.add_credential(credential)
    return settle(node, stored), issuer.tokens(node, stored.listing)


def is_stored(node: Node, game: str) -> bool:
    """Whether a game has an invitation."""
    return _stored_label(node, game) is not None


def add(node: Node, wanted: Invitation) -> Invitation:
    """Stores a new invitation, or finds what has become of it if this is a retry."""
    if is_stored(node, wanted.game):
        node.store.confirm()
    else:
        _store(node, wanted, None)
    stored = find(node, wanted.game)
    if (stored.table, stored.public, stored.tags) != (wanted.table, wanted.public, wanted.tags):
        raise ID_REUSED().at("command_id")
    return stored


def find(node: Node, game: str) -> Invitation:
    """The invitation to a game, or a refusal."""
    return _read(_label(node, game))


def change(node: Node, game: str, changed: Callable[[Invitation], Invitation]) -> Invitation:
    """Applies a change, again if another came first, and starts the game if it is now full."""
    invitation = _swap(node, game, changed)
    return _start(node, invitation) if _is_due(invitation) else invitation


def settle(node: Node, invitation: Invitation) -> Invitation:
    """Starts the game of a full invitation that a crash, or another node, has not yet started."""
    if not _is_due(invitation):
        return invitation
    try:
        return _start(node, invitation)
    except Refusal as refusal:
        if not _is_final(refusal):
            raise
        return find(node, invitation.game)


def _is_due(invitation: Invitation) -> bool:
    return invitation.is_full and not invitation.started


def _is_final(refusal: Refusal) -> bool:
    return refusal.code in (Code.INVALID, Code.ILLEGAL)


def _start(node: Node, invitation: Invitation) -> Invitation:
    try:
        if node.store.game(invitation.game) is None:
            create_game(node, _new_game(node, invitation))
    except Refusal as refusal:
        # A limit has been lowered since a force was brought. The players must bring theirs again.
        if _is_final(refusal):
            emptied = invitation.emptied()
            _swap(node, invitation.game, lambda now: emptied if now == invitation else now)
        raise
    return _swap(node, invitation.game, lambda _: invitation.begun())


def _new_game(node: Node, invitation: Invitation) -> NewGame:
    sides = invitation.sides.items()
    scenario = join_forces(
        read_table(invitation.table, node.rulesets, node.limits),
        {seat: side.force for seat, side in sides},
        {seat: side.deployment for seat, side in sides},
    )
    return NewGame(
        actor=Actor(invitation.host, invitation.host_role),
        command_id=invitation.command_id,
        scenario=scenario,
        owner=invitation.host,
        public=invitation.public,
        seating=invitation.seating,
        tags=invitation.tags,
    )


def _swap(node: Node, game: str, changed: Callable[[Invitation], Invitation]) -> Invitation:
    while True:
        label = _label(node, game)
        after = changed(before := _read(label))
        if after == before:
            node.store.confirm()
            return after
        if _store(node, after, label):
            return after


def _store(node: Node, invitation: Invitation, old: str | None) -> bool:
    """Only growth counts against the caller's share, so one who has used it up can still cancel."""
    new = _written(invitation)
    growth = len(new.encode()) + (_TOKENS_BYTES if old is None else -len(old.encode()))
    if growth > 0:
        check_store()
        count_stored(growth)
    listed = lists.changes(_read(old) if old else None, invitation)
    return swap_label(node.store, invitation.game, _LABEL, old, new, listed)


def _label(node: Node, game: str) -> str:
    label = _stored_label(node, node.checked_id(game, "game"))
    if label is None:
        node.store.check_not_deleted(game)
        raise reasons.NO_SUCH_INVITATION(game=shortened(game))
    return label


def _stored_label(node: Node, game: str) -> str | None:
    # With a slash it names other labels, such as a league's players, and not a game's.
    return None if "/" in game else labels_named(node.store, game, [_LABEL]).get(_LABEL)


def _read(label: str) -> Invitation:
    return _CONVERTER.structure(json.loads(label), Invitation)


def _written(invitation: Invitation) -> str:
    return to_json(attrs.asdict(invitation))

"""Forks: unofficial games that carry on from any entry of another."""

import os
from collections.abc import Callable, Iterator

from attrs import frozen

from fleetlog.engine import Actor, Code, Reason
from fleetlog.engine.base import digest
from fleetlog.engine.commands import Fork
from fleetlog.engine.model import Request
from fleetlog.engine.play import Step, Vault, decide, no_past
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.creation import CreatedGame, Issuer
from fleetlog.service.games.history import History, Logged, head_after, snapshot_of, to_stored
from fleetlog.service.games.log_shares import stored_size
from fleetlog.service.node import Node, derived_id, find_game, now, reasons
from fleetlog.service.node.limits import FORK_BYTES
from fleetlog.service.node.shares import check_store, count_stored, current_owner
from fleetlog.store import GameQuery, GameRow, Head, Listing, NewLog, Store, Stored

__all__ = ["MORE_PUBLIC", "Forking", "fork", "set_public"]

MORE_PUBLIC = Reason(
    "A fork of a private game cannot be public.",
    "Ответвление закрытой игры не может быть публичным.",
    code=Code.FORBIDDEN,
    id="game.more_public",
)


@frozen(kw_only=True)
class Forking:
    """A request for a fork after entry `seq`, or else after the latest."""

    issuer: Issuer
    command_id: str
    seq: int | None
    public: bool


def fork(node: Node, parent: CachedGame, forking: Forking) -> CreatedGame:
    """Stores a fork, or finds the one that the same request made before. Blocks.

    The parent's secrets are never read here, so nothing in the fork can depend on them.
    """
    command_id = node.checked_id(forking.command_id, "command_id")
    maker = forking.issuer.credential
    fork_id = derived_id("fork", parent.listing.id, maker.id, command_id)
    actor = access.part_in(maker, parent.listing) or Actor(maker.id, maker.role)
    if node.store.game(fork_id) is None:
        request = Request(actor, Fork(fork_id), command_id, now())
        node.store.create(_new_game(node, parent, forking, request))
        # The parent may have been closed while it was being copied.
        if forking.public and not find_game(node.store, parent.listing.id).listing.public:
            node.store.set_public(fork_id, False)
            raise MORE_PUBLIC().at("public")

    row, history = node.store.game(fork_id), History(node.store, fork_id, node.rulesets)
    first = history.find(actor, command_id)
    assert row is not None and first is not None
    if forking.seq not in (None, first.entry.seq - 1) or forking.public != row.listing.public:
        raise reasons.ID_REUSED().at("command_id")
    head = head_after(first.record, Step(first.entry, first.game), None)
    return CreatedGame(GameRow(row.listing, head), first)


def set_public(store: Store, game: str, public: bool, changing: Callable[[str], None]) -> None:
    """Closing a game closes its forks too, and theirs, since they hold its entries. Blocks."""
    games = [game]
    while games:
        changing(each := games.pop())
        store.set_public(each, public)
        if not public:
            forks = store.every_game(GameQuery(everything=True, parent=each))
            games += [row.listing.id for row in forks]


def _new_game(node: Node, parent: CachedGame, forking: Forking, request: Request) -> NewLog:
    latest = parent.head.seq
    seq = latest if forking.seq is None else forking.seq
    if seq > latest:
        raise reasons.past_the_end(seq, latest, "seq")
    if forking.public and not parent.listing.public:
        raise MORE_PUBLIC().at("public")

    check_store()
    if owner := current_owner():
        owner.count_fork()

    vault = Vault(os.urandom)
    step = decide(parent.history.at(seq), request, no_past, vault)
    entries: list[Stored] = []
    head: Head | None = None
    size = 0
    for stored, head in _inherited(parent.history.logged(0, seq + 1)):  # noqa: B007
        node.limits.check(FORK_BYTES, size := size + stored_size(stored))
        entries.append(stored)
    count_stored(size)
    stored, head = to_stored(step, head, vault)
    listing = Listing(
        id=step.game.terms.id,
        ruleset=parent.listing.ruleset,
        title=parent.listing.title,
        seats=parent.listing.seats,
        # Whoever manages the parent manages its forks, and so decides who sees its entries.
        owner=parent.listing.owner,
        public=forking.public,
        created=request.time,
        parent=parent.listing.id,
    )
    return NewLog(listing, head, [*entries, stored], forking.issuer.credentials(listing))


def _inherited(prefix: Iterator[Logged]) -> Iterator[tuple[Stored, Head]]:
    """The parent's entries, under keys that leave every command id free in the fork."""
    head = None
    for logged in prefix:
        step = Step(logged.entry, logged.game)
        head = head_after(logged.record, step, head)
        key = digest("inherited", logged.record.hash)[:16]
        yield Stored(logged.record, key, snapshot=snapshot_of(step)), head

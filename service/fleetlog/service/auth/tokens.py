"""Issuing, checking and revoking tokens."""

import base64
import hmac
import os
from collections.abc import Callable, Iterable
from typing import Self

import attrs

from fleetlog.engine import Role, inside
from fleetlog.engine.base import NO_SUCH_SEAT, digest, framed, malformed
from fleetlog.service.auth import access
from fleetlog.service.auth.lineage import Bearer, bearer_of, depends_on
from fleetlog.service.auth.rechecks import Rechecks
from fleetlog.service.node import Node, derived_id, find_game, now, reasons
from fleetlog.service.node.shares import check_store, count_stored
from fleetlog.store import Credential, Listing
from fleetlog.store.erasing import erase_token_name, was_erased

__all__ = ["ADMIN", "Grant", "Tokens", "check_expiry", "check_unexpired", "mint", "token_of"]

ADMIN = Credential("admin", Role.ADMIN)

_REMEMBERED = 10_000
_CREDENTIAL_BYTES = 512
"""What a token counts for against `store_rate`."""


@attrs.frozen
class Grant:
    """What a token is to be for."""

    role: Role
    game: str | None = None
    seat: str | None = None
    name: str = ""
    expires: int | None = None
    league: str | None = None

    @classmethod
    def of(cls, credential: Credential) -> Self:
        """What a credential is for."""
        return cls(**{name: getattr(credential, name) for name in attrs.fields_dict(cls)})


def check_expiry(expires: int | None) -> None:
    """Refuses to make a token that would never work."""
    if expires is not None and expires <= now():
        raise reasons.EXPIRES_IN_THE_PAST().at("expires")


def check_unexpired(caller: access.Caller) -> None:
    """Refuses a token whose time is up."""
    if caller is not None and caller.expires is not None and caller.expires <= now():
        raise reasons.EXPIRED_TOKEN()


def hash_of(token: str) -> bytes:
    """What is stored in place of a token."""
    return digest("token", token.encode(errors="replace"))


def mint(grant: Grant, credential_id: str, issuer: Credential, issuers_token: str) -> Credential:
    """A new credential, not yet stored."""
    nonce = os.urandom(32)
    token_hash = hash_of(_token(nonce, issuers_token))
    return Credential(
        credential_id,
        **attrs.asdict(grant),
        issued_by=issuer.id,
        issued=now(),
        token_hash=token_hash,
        nonce=nonce,
    )


def token_of(credential: Credential, issuers_token: str) -> str:
    """A token is a random nonce under its issuer's token.

    So a retry can be given the same token again, though the store alone gives none away.
    """
    token = _token(credential.nonce, issuers_token)
    if hash_of(token) != credential.token_hash:
        raise reasons.ID_REUSED().at("command_id")
    return token


def _token(nonce: bytes, issuers_token: str) -> str:
    secret = hmac.digest(issuers_token.encode(), framed("token-nonce", nonce), "sha256")
    return "fl_" + base64.b32encode(secret[:20]).decode().lower()


def _remember(bearers: dict[bytes, Bearer], bearer: Bearer) -> None:
    if len(bearers) >= _REMEMBERED:
        bearers.clear()
    bearers[bearer.token_hash] = bearer


class Tokens:
    """The server's credentials. `on_revoke` is told the id of each one that this node revokes."""

    def __init__(self, node: Node, admin_token: str, on_revoke: Callable[[str], None]) -> None:
        self._node = node
        self._admin_hash = hash_of(admin_token)
        self._on_revoke = on_revoke
        self._known: dict[bytes, Bearer] = {}
        self._traced: dict[bytes, Bearer] = {}
        """A lineage never changes, so it is kept even when a token must be checked again."""
        self._rechecks = Rechecks(node)

    async def caller(self, token: str | None) -> access.Caller:
        """Whose token this is."""
        if token is None:
            return None
        token_hash = hash_of(token)
        if hmac.compare_digest(token_hash, self._admin_hash):
            return ADMIN
        # A revocation replaces the dictionary, so a look-up that it overtook is not remembered.
        known = self._known
        if (bearer := known.get(token_hash)) is None:
            bearer = await self._unchanged(token_hash)
            bearer = bearer or await self._node.look_up(self._find, token_hash)
            if not self._node.store.shared:
                _remember(known, bearer)
        check_unexpired(bearer)
        return bearer

    async def check_stands(self, credential: Credential) -> None:
        """Refuses a credential that has been revoked since it was checked."""
        if credential is not ADMIN:
            await self._node.look_up(self._check_unrevoked, depends_on(credential))

    async def _unchanged(self, token_hash: bytes) -> Bearer | None:
        """The bearer of a token that was good before, if a shared store still says the same."""
        if not self._node.store.shared or (bearer := self._traced.get(token_hash)) is None:
            return None
        ids = depends_on(bearer)
        stored = await self._rechecks.read(ids)
        stands = all(each in stored and stored[each].revoked is None for each in ids)
        return bearer if stands and stored[bearer.id].name == bearer.name else None

    def _find(self, token_hash: bytes) -> Bearer:
        credential = self._unrevoked(self._node.store.credential_for(token_hash))
        bearer = self._traced.get(token_hash) or bearer_of(self._node.store, credential)
        if bearer.name != credential.name:
            bearer = attrs.evolve(bearer, name=credential.name)
        _remember(self._traced, bearer)
        self._check_unrevoked(bearer.makers)
        return bearer

    def _check_unrevoked(self, credential_ids: Iterable[str]) -> None:
        for stored in map(self._node.store.credential, credential_ids):
            self._unrevoked(stored)

    def _unrevoked(self, credential: Credential | None) -> Credential:
        """The holder of a deleted game's token is told what became of the game."""
        if credential is not None and credential.revoked is None:
            return credential
        if credential is not None and credential.game is not None:
            self._node.store.check_not_deleted(credential.game)
        raise reasons.BAD_TOKEN()

    async def issue(
        self, caller: access.Caller, callers_token: str, command_id: str, grant: Grant
    ) -> tuple[Credential, str]:
        """A new token, or the same one again for a retry."""
        node = self._node
        issuer, game = await self._manager(caller, grant.game)
        self._check(grant, game)
        credential_id = derived_id(
            "credential", issuer.id, node.checked_id(command_id, "command_id")
        )
        check_store()
        count_stored(_CREDENTIAL_BYTES)
        await node.in_thread(
            node.store.add_credential, mint(grant, credential_id, issuer, callers_token)
        )
        stored = await self._stored(credential_id)
        if not stored.name and grant.name and await node.look_up(was_erased, node.store, stored.id):
            grant = attrs.evolve(grant, name="")
        if Grant.of(stored) != grant:
            raise reasons.ID_REUSED().at("command_id")
        return stored, token_of(stored, callers_token)

    async def revoke(self, caller: access.Caller, credential_id: str) -> Credential:
        """Revokes a token, and ends its watches."""
        manager = access.organiser(caller)
        credential = await self._managed(manager, credential_id)
        try:
            await self._node.in_thread(self._node.store.revoke, credential.id, manager.id, now())
        finally:
            self.forget([credential.id])
        return await self._stored(credential.id)

    async def erase_name(self, caller: access.Caller, credential_id: str) -> Credential:
        """Erases the name of a token's holder. The token goes on working."""
        credential = await self._managed(access.organiser(caller), credential_id)
        try:
            await self._node.in_thread(erase_token_name, self._node.store, credential.id)
        finally:
            self._known = {}
        return await self._stored(credential.id)

    def forget(self, revoked: Iterable[str]) -> None:
        """Takes note that this node has revoked these credentials."""
        self._known = {}
        for credential_id in revoked:
            self._on_revoke(credential_id)

    async def _managed(self, manager: Credential, credential_id: str) -> Credential:
        credential = await self._stored(self._node.checked_id(credential_id, "id"))
        if credential.league != manager.id:
            await self._manager(manager, credential.game)
        return credential

    async def listed(
        self, caller: access.Caller, game: str | None, limit: int, after: str
    ) -> list[Credential]:
        """The credentials of a game, or of the whole server."""
        await self._manager(caller, game)
        return await self._node.in_thread(self._node.store.credentials, game, limit, after)

    async def _stored(self, credential_id: str) -> Credential:
        credential = await self._node.in_thread(self._node.store.credential, credential_id)
        if credential is None:
            raise reasons.NO_SUCH_CREDENTIAL(id=credential_id)
        return credential

    async def _manager(
        self, caller: access.Caller, game_id: str | None
    ) -> tuple[Credential, Listing | None]:
        if game_id is None:
            return access.signed_in(caller, Role.ADMIN), None
        access.organiser(caller)
        node = self._node
        row = await node.in_thread(find_game, node.store, node.checked_id(game_id, "game"))
        return access.check_manages(caller, row.listing), row.listing

    def _check(self, grant: Grant, game: Listing | None) -> None:
        own_role = Role.ORGANISER if game is None else Role.SEAT if game.seats else Role.PLAYER
        if grant.role not in (own_role, Role.JUDGE, Role.SPECTATOR):
            raise reasons.CANNOT_ISSUE(role=grant.role).at("role")
        check_expiry(grant.expires)
        if grant.name:
            self._node.checked_id(grant.name, "name")
        if grant.seat is not None:
            self._node.checked_id(grant.seat, "seat")
        with inside("seat"):
            if grant.role not in (Role.SEAT, Role.PLAYER):
                if grant.seat is not None:
                    raise reasons.NO_SEAT_FOR_ROLE()
            elif grant.seat is None:
                raise malformed.MISSING()
            elif game and game.seats and grant.seat not in game.seats:
                raise NO_SUCH_SEAT(seat=grant.seat, seats=game.seats)

"""The tokens that a demo gives to anyone who asks, and that end with the demo."""

import secrets

from fleetlog.engine import Role
from fleetlog.service.auth.lineage import DEMO
from fleetlog.service.auth.tokens import ADMIN, Grant, Tokens
from fleetlog.service.node import now
from fleetlog.store import Store

__all__ = ["dismiss_visitors", "welcome_visitor"]


async def welcome_visitor(tokens: Tokens) -> str:
    """An organiser's token. Its issuer's token and id are thrown away, so no retry can get it."""
    grant = Grant(Role.ORGANISER, name="demo visitor")
    _, token = await tokens.issue(DEMO, secrets.token_hex(), secrets.token_hex(16), grant)
    return token


def dismiss_visitors(store: Store) -> None:
    """Revokes their tokens, so that a demo's store is safe for a real tournament. Blocks."""
    for credential in store.every_credential(None):
        if credential.issued_by == DEMO.id and credential.revoked is None:
            store.revoke(credential.id, ADMIN.id, now())

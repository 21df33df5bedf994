"""Gives a player a new token in place of their old one."""

from fleetlog.service.app import Application
from fleetlog.service.games.creation import Issuer
from fleetlog.service.leagues.league import League

__all__ = ["replace_token"]


async def replace_token(
    app: Application, league: League, issuer: Issuer, player: str, credential: str
) -> None:
    """Makes a credential from `League.add_credential` the player's only one.

    The old one is revoked first, so neither a crash nor a race leaves a player with two.
    """
    node = app.node
    while True:
        before = await node.in_thread(league.player, player)
        new = await node.in_thread(node.store.credential, credential)
        # A late retry finds its own revoked, and must not revoke the one that replaced it.
        if before.credential == credential or new is None or new.revoked is not None:
            return
        # One whose record is damaged or lost lets nobody in, and cannot be revoked.
        if await node.in_thread(league.credential, before):
            await app.tokens.revoke(issuer.credential, before.credential)
        if await node.in_thread(league.make_latest, before, credential):
            return

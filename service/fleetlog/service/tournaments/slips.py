"""Players' slips. A slip is a player's token for the whole tournament, stored with no name."""

import re
from collections import defaultdict
from collections.abc import Sequence

from fleetlog.engine import Refusal, Role, inside
from fleetlog.service.auth.tokens import Grant, token_of
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.creation import Issuer
from fleetlog.service.node import derived_id
from fleetlog.service.tournaments import reasons
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.store import Credential, Store
from fleetlog.tournament.chapters.entrants import find_player

__all__ = ["credentials_of", "issue_slips", "link_start"]

_BASE_URL = re.compile(r"https?://[\w.:\[\]-]{1,260}(/[\w.~%/-]{0,200})?")


def link_start(base_url: str, tournament: str) -> str:
    """A link, up to its token. The token is in the fragment, which no server logs."""
    if not _BASE_URL.fullmatch(base_url):
        raise reasons.BAD_BASE_URL().at("base_url")
    return f"{base_url.rstrip('/')}/#/tournament/{tournament}?token="


def credentials_of(store: Store, tournament: str) -> list[Credential]:
    """Every token ever issued for a tournament, oldest first. Blocks."""
    return sorted(store.every_credential(tournament), key=lambda credential: credential.issued)


async def issue_slips(
    manager: TournamentManager,
    cached: CachedGame,
    issuer: Issuer,
    players: Sequence[str],
    reissue: str | None = None,
) -> dict[str, str | None]:
    """These players' tokens, or everyone's. One that another issuer made is None.

    With a command id as `reissue`, their old slips are revoked, and each gets a new one.
    """
    state, tournament, node = cached.game.state, cached.listing.id, manager.app.node
    for place, player in enumerate(players):
        with inside("players", place):
            find_player(state, player)
    async with manager.lock(cached):
        held = defaultdict(list)
        for credential in await node.in_thread(credentials_of, node.store, tournament):
            held[credential.seat].append(credential)
        await node.in_thread(node.store.confirm)
        return {
            player: await _slip(
                manager, issuer, Grant(Role.PLAYER, tournament, player), held[player], reissue
            )
            for player in dict.fromkeys(players or state.players)
        }


async def _slip(
    manager: TournamentManager,
    issuer: Issuer,
    grant: Grant,
    held: list[Credential],
    reissue: str | None,
) -> str | None:
    tokens, maker = manager.app.tokens, issuer.credential
    unrevoked = [credential for credential in held if credential.revoked is None]
    if reissue is None and unrevoked:
        try:
            return token_of(unrevoked[-1], issuer.token)
        except Refusal:
            return None
    occasion = f"after {len(held)}" if reissue is None else f"reissue {reissue}"
    command_id = derived_id("slip", grant.game or "", grant.seat or "", occasion)
    # A late retry must not revoke a slip that has replaced its own.
    if all(each.id != derived_id("credential", maker.id, command_id) for each in held):
        for credential in unrevoked:
            await tokens.revoke(maker, credential.id)
    return (await tokens.issue(maker, issuer.token, command_id, grant))[1]

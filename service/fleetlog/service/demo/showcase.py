"""The sample games of `serve --demo`. A restart finds them again, as visitors left them."""

import itertools
import random
from collections.abc import Sequence

from attrs import field, frozen

from fleetlog.catalog import sample, samples, sound_samples
from fleetlog.catalog.installed import confined
from fleetlog.engine import Actor, Code, Refusal, Role, Text, bot, commands
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import ADMIN, Grant
from fleetlog.service.bots import assign_seat, play
from fleetlog.service.demo.tournament import sample_tournament
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.creation import (
    GameTokens,
    Issuer,
    NewGame,
    create_game,
    first_not_deleted,
)
from fleetlog.service.games.history import Logged
from fleetlog.service.node import derived_id

__all__ = ["DemoLink", "Showcase", "add_showcase"]

_MOST_MOVES = 600
_OPENING_MOVES = 8

_PLAY_BOT = Text("{title}: play against the bot", "{title}: сыграть с ботом")
_PLAY_SEAT = Text("{title}: play as {seat}", "{title}: играть за {seat}")
_WATCH = Text(
    "{title}: replay a game between bots, with an undo",
    "{title}: посмотреть партию ботов с отменой действия",
)
_JUDGE = Text("{title}: judge a dispute", "{title}: рассудить спор")
_RUN = Text("{title}: run a tournament", "{title}: провести турнир")
_COMPETE = Text("{title}: play a round, from a slip", "{title}: сыграть тур по карточке игрока")
_START = Text("Start games of your own, as an organiser", "Создавать свои игры как организатор")


@frozen
class DemoLink:
    """Something to try, and its place in the web app, as in `/game/ID?token=T`."""

    caption: Text
    route: str = field(repr=False)


Showcase = Sequence[DemoLink]


async def add_showcase(app: Application, admin_token: str) -> Showcase:
    """Makes whatever is missing. Call it before the bot starts, which then finds its seats."""
    organiser = await _organiser(app, admin_token)
    links = []
    for rules in app.node.rulesets.values():
        with confined(rules.name, "the demo's games"):
            links += await _games_of(rules, _SampleGames(app, organiser))
    if demo := await sample_tournament(app, organiser):
        tokens = {_RUN: organiser.token, _COMPETE: demo.player, _JUDGE: demo.judge}
        links += [
            DemoLink(caption.fill(title=demo.title), f"/tournament/{demo.id}?token={token}")
            for caption, token in tokens.items()
            if token
        ]
    return [*links, DemoLink(_START, f"/?token={organiser.token}")]


async def _organiser(app: Application, admin_token: str) -> Issuer:
    """The same one at each start, unless it is revoked or the admin's token has changed."""
    grant, attempts = Grant(Role.ORGANISER, name="demo"), itertools.count()
    while True:
        try:
            _, token = await app.tokens.issue(ADMIN, admin_token, f"demo-{next(attempts)}", grant)
            return Issuer(access.signed_in(await app.tokens.caller(token)), token)
        except Refusal as refusal:
            if refusal.code not in (Code.ID_REUSED, Code.UNAUTHENTICATED):
                raise


async def _games_of(rules: AnyRuleSet, sample_games: "_SampleGames") -> list[DemoLink]:
    texts = samples(rules)
    scenarios = {name: script.scenario for name, script in sound_samples(rules).items()}
    games = [name for name in scenarios if scenarios[name].get("seats")]
    # Table dice are for people at a table, so bots keep to the other samples.
    for_bots = [name for name in games if scenarios[name].get("dice") != "table"]
    links = []
    if shortest := min(for_bots, key=lambda name: len(texts[name]), default=None):
        links += [await sample_games.finished(shortest), await sample_games.disputed(shortest)]
    for name in games:
        links += await sample_games.waiting(name, against_bot=name in for_bots)
    return links


@frozen
class _SampleGames:
    _app: Application
    _organiser: Issuer

    async def waiting(self, name: str, *, against_bot: bool) -> list[DemoLink]:
        cached, tokens = await self._game(name, "waiting")
        if not against_bot:
            return [_link(_PLAY_SEAT, cached, token, seat) for seat, token in tokens.seats.items()]
        node, (visitor, *others) = self._app.node, cached.listing.seats
        for seat in others:
            await node.in_thread(
                assign_seat, node.store, cached.listing.id, seat, self._organiser.credential, 1
            )
        return [_link(_PLAY_BOT, cached, tokens.seats[visitor])]

    async def finished(self, name: str) -> DemoLink:
        cached, tokens = await self._game(name, "finished")
        if cached.head.seq == 0:
            await self._open(cached, tokens)
            await self._take_back(cached, tokens)
            for _ in range(_MOST_MOVES):
                if await self._move(cached, tokens) is None:
                    break
        return _link(_WATCH, cached, token=None, page="replay")

    async def disputed(self, name: str) -> DemoLink:
        cached, tokens = await self._game(name, "disputed")
        if cached.head.seq == 0:
            entry = (await self._open(cached, tokens)).entry
            others = (seat for seat in tokens.seats if seat != entry.request.actor.seat)
            complaint = commands.Dispute(entry.seq, "A sample dispute: was this roll right?")
            await self._send(cached, tokens.seats[next(others, cached.listing.seats[0])], complaint)
        return _link(_JUDGE, cached, tokens.judge, page="replay")

    async def _game(self, name: str, purpose: str) -> tuple[CachedGame, GameTokens]:
        node, maker = self._app.node, self._organiser.credential
        command_id = derived_id("demo", name, purpose)
        new_game = NewGame(
            actor=Actor(maker.id, maker.role),
            command_id=await node.in_thread(first_not_deleted, node.store, maker.id, command_id),
            scenario=sample(name, node.rulesets).scenario,
            owner=maker.id,
            public=True,
            issuer=self._organiser,
        )
        listing = (await node.in_thread(create_game, node, new_game)).row.listing
        tokens = await node.in_thread(self._organiser.tokens, node, listing)
        return await self._app.cache.fresh(listing.id), tokens

    async def _open(self, cached: CachedGame, tokens: GameTokens) -> Logged:
        """Salts, plays the opening and on to a roll, and gives the last entry."""
        for seat, token in tokens.seats.items():
            last = await self._send(cached, token, commands.Salt(f"sample salt of {seat}"))
        for moves in range(_MOST_MOVES):
            if moves >= _OPENING_MOVES and last.entry.rolls:
                break
            last = await self._move(cached, tokens) or last
        return last

    async def _take_back(self, cached: CachedGame, tokens: GameTokens) -> None:
        game = cached.game
        if game.result is None and game.terms.undo is commands.UndoPolicy.CONSENT:
            asker, *others = tokens.seats.values()
            await self._send(cached, asker, commands.Undo(game.line.before_tip))
            for token in others:
                if proposal := cached.game.proposal:
                    await self._send(cached, token, commands.Accept(proposal.seq))

    async def _move(self, cached: CachedGame, tokens: GameTokens) -> Logged | None:
        if not (to_act := cached.game.to_act):
            return None
        command = await self._app.node.in_thread(
            bot.choose, cached.game, to_act[0], random.Random()
        )
        return await self._send(cached, tokens.seats[to_act[0]], command)

    async def _send(self, cached: CachedGame, token: str, command: object) -> Logged:
        actor = access.actor_in(await self._app.tokens.caller(token), cached.listing)
        return await play(self._app, cached, actor, command, cached.head.seq)


def _link(
    caption: Text, cached: CachedGame, token: str | None, seat: str = "", page: str = "game"
) -> DemoLink:
    listing = cached.listing
    route = f"/{page}/{listing.id}" + (f"?token={token}" if token else "")
    return DemoLink(caption.fill(title=listing.title or listing.ruleset, seat=seat), route)

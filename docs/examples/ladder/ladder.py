"""A ladder as a chat bot, with no storage of its own. See docs/league.md.

The terminal stands in for the chat. Type what a player says, such as `ann: challenge bob`.
"""

import asyncio
import json
import os
import sys
import threading
from collections import defaultdict
from collections.abc import AsyncIterator

from fleetlog.client import AsyncClient
from fleetlog.engine import Refusal
from fleetlog.v1.force_service_pb2 import SplitScenarioResponse
from fleetlog.v1.game_pb2 import Game

SAMPLE = "space/duel"
CLOCK = {"bank": 3 * 24 * 3600, "increment": 24 * 3600}  # so that nobody can block a game for ever
FIRST_RATING, MOST_AT_STAKE = 1500, 32
HELP = "Say: join NAME, challenge [PLAYER], challenges, accept GAME, decline GAME, games or ranks."


class Ladder:
    """The league of one organiser's token. Everyone plays the sample's table and forces."""

    def __init__(self, client: AsyncClient, sample: SplitScenarioResponse) -> None:
        self.client, self.league = client, client.league()
        self.table = json.loads(sample.table) | {"clock": CLOCK}
        self.home, self.away = sample.sides

    async def answer(self, player: str, words: list[str]) -> str:
        """Does what a player asks. The chat vouches for who they are."""
        match words:
            case ["join", *name]:
                joined = await self.league.register(player, " ".join(name))
                # A real bot sends this in private, since the link plays all the player's seats.
                return f"Welcome. Play at {await self.league.link(joined.token)}"
            case ["challenge"] | ["challenge", _]:
                opponent = words[1] if words[1:] else None
                made = await self.league.challenge(
                    self.table,
                    self.home.force,
                    self.home.deployment,
                    opponent=opponent,
                    player=player,
                )
                return f"Challenged {opponent or 'anyone'}, who can say: accept {made.game}"
            case ["challenges"]:
                waiting = self.league.challenges(player=player)
                lines = [f"{each.game} from {each.challenge.challenger}" async for each in waiting]
                return "; ".join(lines) or "No challenges."
            case ["accept", game]:
                await self.league.accept(game, self.away.force, self.away.deployment, player=player)
                return "Accepted."
            case ["decline", game]:
                await self.league.decline(game, player=player)
                return "Declined."
            case ["games"]:
                mine = self.client.games(player=player, my_move=True)
                lines = [news(game) async for game in mine if is_ranked(game)]
                return "; ".join(lines) or "No game waits for you."
            case ["ranks"]:
                return await self.ranks()
        return HELP

    async def ranks(self) -> str:
        """Worked out afresh each time, so a judge's ruling or a deleted game counts at once."""
        finished = self.client.games(own=True, finished=True)
        games = [game async for game in finished if is_ranked(game)]
        names = {each.id: each.name or each.id async for each in self.league.players()}
        best_first = sorted(ratings(games).items(), key=lambda pair: (-pair[1], pair[0]))
        lines = (
            f"{n}. {names.get(who, who)} {rating:.0f}"
            for n, (who, rating) in enumerate(best_first, 1)
        )
        return "; ".join(lines) or "No results yet."

    async def announce(self) -> None:
        """Follows every game in one stream, which resumes by itself on any node."""
        said: dict[str, str] = {}
        caught_up = False
        async for update in self.client.watch_games(own=True):
            for game in filter(is_ranked, update.games):
                # The stream begins with every game, and old results are no news.
                if said.get(game.id) != news(game) and (caught_up or not game.finished):
                    print(news(game), flush=True)
                said[game.id] = news(game)
            for removed in update.removed:
                said.pop(removed, None)
            caught_up = caught_up or bool(update.cursor)


def is_ranked(game: Game) -> bool:
    """Whether it is between two players, and is no fork or tournament game."""
    is_duel = len(set(game.summary.players.values())) == len(game.seats) == 2
    return is_duel and not (game.parent or game.tournament)


def news(game: Game) -> str:
    """Who must move, or who has won."""
    summary, players = game.summary, game.summary.players
    if summary.result.winner:
        now = f"{players[summary.result.winner]} wins"
    elif game.finished:
        now = "a draw"
    elif summary.paused:
        now = "paused"
    else:
        awaited = " and ".join(f"@{players[seat]}" for seat in summary.to_answer or summary.to_act)
        now = f"{awaited} to {'answer' if summary.to_answer else 'move'} in turn {summary.turn}"
    return f"{game.id}, {' v '.join(players[seat] for seat in game.seats)}: {now}"


def ratings(games: list[Game]) -> dict[str, float]:
    """Elo ratings after these games, in the order that they ended."""
    rating: dict[str, float] = defaultdict(lambda: FIRST_RATING)
    for game in sorted(games, key=lambda game: game.summary.ended.ToMilliseconds()):
        home, away = (game.summary.players[seat] for seat in game.seats)
        winner = game.summary.result.winner
        score = float(winner == game.seats[0]) if winner else 0.5
        expected = 1 / (1 + 10 ** ((rating[away] - rating[home]) / 400))
        rating[home] += MOST_AT_STAKE * (score - expected)
        rating[away] -= MOST_AT_STAKE * (score - expected)
    return rating


async def chat() -> AsyncIterator[str]:
    """Each line that is typed. Put your chat's library in its place."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str]()

    def read() -> None:
        for line in sys.stdin:
            loop.call_soon_threadsafe(lines.put_nowait, line)
        loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line


async def main() -> None:
    """Runs until the input ends. It waits up to an hour for a server that is down."""
    server, token = os.environ["FLEETLOG_SERVER"], os.environ["FLEETLOG_TOKEN"]
    async with AsyncClient(server, token, patience=3600) as client, asyncio.TaskGroup() as tasks:
        ladder = Ladder(client, await client.forces().split(sample=SAMPLE))
        announcing = tasks.create_task(ladder.announce())
        async for line in chat():
            player, _, words = (part.strip() for part in line.partition(":"))
            try:
                reply = await ladder.answer(player, words.split())
            except Refusal as refusal:
                reply = refusal.text.render()
            print(f"@{player} {reply}", flush=True)
        announcing.cancel()


if __name__ == "__main__":
    try:
        asyncio.run(main())
    except* Refusal as refused:
        print(*refused.exceptions, file=sys.stderr)
        sys.exit(1)
    except* KeyboardInterrupt:
        pass

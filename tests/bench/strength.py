"""How often the searching bot wins, and how long it thinks.

`python -m tests.bench.strength [GAMES [SAMPLE ...]]` plays that many games for each seat and
opponent. It takes too long to be a part of `make bench`.
"""

import sys
import time
from collections import Counter
from random import Random

import attrs

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Match, bot
from fleetlog.rules import space, squadrons
from fleetlog.testing.games import play

SAMPLES = (
    "space/duel",
    "space/carrier-battle",
    "space/invasion",
    "squadrons/skirmish",
    "squadrons/gyros-and-tanks",
)


def never_moving(game, seat, luck):
    """The quick bot, with every action but moves: it still fires, launches and boards."""

    def actions(state, seat):
        listed = game.rules.actions(state, seat)
        return (
            each for each in listed if not isinstance(each.command, space.Move | squadrons.Move)
        )

    still = attrs.evolve(game.rules, actions=actions)
    return bot.choose(attrs.evolve(game, rules=still), seat, luck)


def contest(name, seat, opponent, seed):
    """Whether the searching bot won from that seat, and the CPU seconds of each of its turns."""
    luck = Random(seed)
    match = Match(sample(name).scenario, RULESETS, clock=time.time, entropy=luck.randbytes)
    turns, turn = Counter(), 0
    while seats := match.game.to_act:
        if seats[0] == seat:
            began = time.process_time()
            command = bot.choose(match.game, seat, luck, effort=1)
            turns[turn] += time.process_time() - began
        else:
            command, turn = opponent(match.game, seats[0], luck), turn + 1
        play(match, seats[0], command, luck)
    return match.game.result.winner == seat, list(turns.values())


def main(games="10", *names):
    print("| Sample | Seat | Wins: quick | Wins: never moves | Mean turn | Longest turn |")
    print("| --- " * 6 + "|")
    for name in names or SAMPLES:
        for seat in sample(name).scenario["seats"]:
            cells, turns = [name, seat], []
            for opponent in (bot.choose, never_moving):
                played = [contest(name, seat, opponent, seed) for seed in range(int(games))]
                cells.append(f"{sum(won for won, _ in played)} of {games}")
                turns += [seconds for _, each in played for seconds in each]
            cells += [f"{sum(turns) / len(turns):.2f} s", f"{max(turns):.1f} s"]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

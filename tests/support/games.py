"""Seeded games for tests."""

import itertools
import random
import tomllib
from importlib.resources import files

from fleetlog.engine import DiceNeeded, Match, bot, commands


def start(rules, scenario, seed=0):
    """A match whose clock and secrets depend only on `seed`."""
    ticks = itertools.count(1_800_000_000)
    entropy = random.Random(seed).randbytes
    return Match(scenario, {rules.name: rules}, clock=lambda: next(ticks), entropy=entropy)


def samples(rules):
    """Each shipped sample script, by name."""
    paths = sorted(files(rules.samples).iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".toml"): tomllib.loads(path.read_text(encoding="utf-8"))
        for path in paths
        if path.name.endswith(".toml")
    }


def scenario_of(script):
    return {key: value for key, value in script.items() if key != "steps"}


def play_rolling(match, by, command, luck):
    """Plays a command, and rolls table dice as they are asked for."""
    faces = []
    while True:
        try:
            return match.play(by, command, faces)
        except DiceNeeded as needed:
            faces += [luck.randint(1, needed.throw.sides) for _ in range(needed.throw.count)]


def playout(match, seed, *, most=400, whim=0.3, rewinds=0.0):
    """Yields each entry of a bot game, with `match.game` just after it.

    `whim` is the share of moves picked blindly from the legal actions, and `rewinds` the share
    that are undos or redos, by a judge or by a seat with any consent that it needs.
    """
    luck = random.Random(seed)
    for _ in range(most):
        if match.game.result is not None:
            return
        if luck.random() < rewinds:
            yield from _rewind(match, luck)
            continue
        assert match.game.to_act, "nobody can act, and the game is not over"
        seat = luck.choice(match.game.to_act)
        actions = list(match.game.rules.actions(match.game.state, seat))
        assert actions, f"{seat} must act, and has no legal action"
        if luck.random() < whim:
            command = bot.fill_in(luck.choice(actions), luck)
        else:
            command = bot.choose(match.game, seat, luck)
        yield play_rolling(match, seat, command, luck)


def _rewind(match, luck):
    seats = match.game.terms.seats
    by = luck.choice([*seats, "judge"])
    kinds = [commands.Undo] * luck.randint(1, 3) + [commands.Redo] * luck.randint(0, 3)
    for kind in kinds:
        listed = [a.command for a in match.actions(by) if isinstance(a.command, kind)]
        if listed:
            yield match.play(by, listed[0])
        if proposal := match.game.proposal:
            for seat in seats:
                if seat != proposal.seat:
                    yield match.play(seat, commands.Accept(proposal.seq))

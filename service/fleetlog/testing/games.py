"""Seeded random games."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import Any, TypeVar

from fleetlog.engine import DiceNeeded, Entry, Match, bot, commands
from fleetlog.engine.base import Json
from fleetlog.engine.match import actor_named
from fleetlog.engine.play import no_past, rehearse
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.testing.failure import CheckFailed, at, at_command

T = TypeVar("T")

JUDGE = "judge"
_FIRST_SECOND = 1_800_000_000


def start(rules: AnyRuleSet, scenario: Json, seed: int | str = 0) -> Match:
    """Returns a new `Match` whose clock and dice secrets depend only on `seed`."""
    clock = count(_FIRST_SECOND).__next__
    return Match(scenario, {rules.name: rules}, clock=clock, entropy=Random(seed).randbytes)


def playout(
    match: Match, seed: int | str, *, most: int = 400, whim: float = 0.3, rewinds: float = 0.0
) -> Iterator[Entry]:
    """Plays up to `most` moves, and yields each entry with `match.game` just after it.

    `whim` is the share of moves picked blindly from the legal actions; the bot picks the others.
    `rewinds` is the share that are undos or redos, by a judge or by a seat with consent.
    """
    luck = Random(seed)
    for _ in range(most):
        if match.game.result is not None:
            return
        if luck.random() < rewinds:
            yield from _rewind(match, luck)
            continue
        with at(f"after entry {match.game.seq}"):
            seat, command = _next_move(match, luck, whim)
        yield play(match, seat, command, luck)


def play(match: Match, by: str, command: object, luck: Random) -> Entry:
    """Appends a command that must be accepted."""
    with at_command(match.game.seq + 1, by, command):
        return _rolling(lambda faces: match.play(by, command, faces), luck)


def try_out(match: Match, by: str, command: object, luck: Random) -> None:
    """Raises what the command would be refused with, and changes nothing."""
    actor = actor_named(by)
    _rolling(lambda faces: rehearse(match.game, actor, command, no_past, faces), luck)


def _rolling(attempt: Callable[[tuple[int, ...]], T], luck: Random) -> T:
    """Rolls table dice as they are asked for."""
    faces: tuple[int, ...] = ()
    while True:
        try:
            return attempt(faces)
        except DiceNeeded as needed:
            faces += tuple(luck.randint(1, needed.throw.sides) for _ in range(needed.throw.count))


def _next_move(match: Match, luck: Random, whim: float) -> tuple[str, Any]:
    game = match.game
    if not game.to_act:
        raise CheckFailed("nobody can act, and the game is not over")
    seat = luck.choice(game.to_act)
    actions = list(game.rules.actions(game.state, seat))
    if not actions:
        raise CheckFailed(f"{seat} must act, and has no action")
    if luck.random() < whim:
        return seat, bot.fill_in(luck.choice(actions), luck)
    return seat, bot.choose(game, seat, luck)


def _rewind(match: Match, luck: Random) -> Iterator[Entry]:
    seats = match.game.terms.seats
    by = luck.choice([*seats, JUDGE])
    kinds = [commands.Undo] * luck.randint(1, 3) + [commands.Redo] * luck.randint(0, 3)
    for kind in kinds:
        listed = [each.command for each in match.actions(by) if isinstance(each.command, kind)]
        if listed:
            yield play(match, by, listed[0], luck)
        if proposal := match.game.proposal:
            for seat in seats:
                if seat != proposal.seat:
                    yield play(match, seat, commands.Accept(proposal.seq), luck)

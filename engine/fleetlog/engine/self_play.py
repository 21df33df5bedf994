"""Bots play a scenario to its end, with no log until one is asked for."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import Any

from attrs import evolve as changed
from attrs import field, frozen

from fleetlog.engine.base.values import Limits
from fleetlog.engine.bot import search
from fleetlog.engine.bot.sandbox import Sandbox
from fleetlog.engine.match import GAME_ID_BYTES, Match
from fleetlog.engine.play.scenario import Scenario
from fleetlog.engine.play.vault import SECRET_BYTES, die
from fleetlog.engine.ruleset.definition import Result
from fleetlog.engine.ruleset.dice import DiceMode, ServerDice
from fleetlog.engine.ruleset.tactics import Luck

__all__ = ["Player", "SelfPlay", "play_out"]


class Player(StrEnum):
    """A bot for `play_out`. The rule set's playout policy is by far the fastest."""

    PLAYOUT = "playout"
    QUICK = "quick"
    SEARCHING = "searching"


@frozen
class SelfPlay:
    """A game that bots have played. It has no `result` if they could not finish it."""

    result: Result | None
    state: Any
    """The rule set's state at the end."""
    commands: Sequence[tuple[str, Any]]
    """Each with its seat."""
    events: Sequence[Any]
    _scenario: Scenario = field(repr=False)
    _secret: bytes = field(repr=False)

    def match(self, time: float = 0) -> Match:
        """The same game with its log, for an export. Every entry is dated `time`, in seconds."""
        rules, create = self._scenario
        match = Match(
            Scenario(rules, changed(create, dice=DiceMode.SERVER, clock=None)),
            {rules.name: rules},
            clock=lambda: time,
            entropy=lambda size: self._secret[:size],
            limits=Limits(relaxed=True),
        )
        for seat, command in self.commands:
            match.play(seat, command)
        return match


def play_out(
    scenario: Scenario, players: Mapping[str, Player], luck: Luck, *, most: int = 100_000
) -> SelfPlay:
    """Plays what `read_scenario` gave, with a bot for each seat, for at most `most` commands.

    The dice come from `luck` too, so the same `random.Random(seed)` gives the same game.
    """
    rules, create = scenario
    secret = luck.randint(0, 256**SECRET_BYTES - 1).to_bytes(SECRET_BYTES)
    dice = ServerDice(partial(die, secret, secret[:GAME_ID_BYTES].hex(), {}), first=0)
    sandbox = Sandbox(rules, rules.start(create.setup, create.seats), dice, luck)
    commands: list[tuple[str, Any]] = []
    events: list[Any] = []
    while len(commands) < most and (seat := sandbox.next_seat()) is not None:
        before = len(commands)
        for command in _commands(sandbox, seat, Player(players[seat]), luck):
            events += sandbox.play(seat, command)
            commands.append((seat, command))
            if len(commands) == most:
                break
        if len(commands) == before:
            break
    return SelfPlay(sandbox.result, sandbox.state, commands, events, scenario, secret)


def _commands(sandbox: Sandbox, seat: str, player: Player, luck: Luck) -> Iterable[Any]:
    rules = sandbox.rules
    if player is Player.SEARCHING:
        command = search.pick(rules, sandbox.state, seat, luck)
        return () if command is None else (command,)
    policy = rules.tactics.playout if rules.tactics and player is Player.PLAYOUT else None
    return sandbox.playout(seat, policy)

"""A game with only its rules: no log, no undo and no clock, so that bots can play it fast."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.bot import quick
from fleetlog.engine.ruleset.definition import AnyRuleSet, Draft, Result
from fleetlog.engine.ruleset.dice import Dice
from fleetlog.engine.ruleset.tactics import Luck, Policy

PLAYING = 5
"""Playing a command takes about as long as listing and appraising this many."""


class Sandbox:
    """A state that commands are played on. It is the `Position` that a playout policy sees."""

    def __init__(self, rules: AnyRuleSet, state: Any, dice: Dice, luck: Luck) -> None:
        self.rules = rules
        self.state = state
        self.result: Result | None = rules.result(state)
        self.work = 0
        """One for each command appraised, and more for each one played."""
        self._dice = dice
        self._luck = luck

    def play(self, seat: str, command: object) -> list[Any]:
        """Plays a legal command, and returns its events."""
        rules = self.rules
        decided = rules.decide(self.state, _actor(seat), command, self._dice)
        if isinstance(decided, Draft):
            events, self.state = decided.events, decided.state
        else:
            events = list(decided)
            for event in events:
                self.state = rules.evolve(self.state, event)
        self.result = rules.result(self.state)
        self.work += PLAYING
        return events

    def next_seat(self) -> str | None:
        """A seat that must act, or None if the game is over. Among several, luck picks."""
        seats = () if self.result else self.rules.to_act(self.state)
        if len(seats) > 1:
            return self._luck.sample(seats, 1)[0]
        return seats[0] if seats else None

    def playout(self, seat: str, policy: Policy[Any, Any] | None) -> Iterator[Any]:
        """The policy's commands, or else the quick bot's one. Play each before taking the next."""
        command = None
        for command in policy(self, seat, self._luck) if policy else ():
            yield command
            if self.result:
                return
        if command is not None:
            return
        if commands := quick.some_commands(self.rules, self.state, seat, self._luck):
            self.work += len(commands)
            yield quick.best(self.rules, self.state, seat, commands)


@lru_cache(maxsize=64)
def _actor(seat: str) -> Actor:
    return Actor(seat, Role.SEAT, seat)

"""What a rule set may tell the bots, so that they play its game faster and better."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from attrs import frozen

__all__ = ["Luck", "Plan", "Policy", "Position", "Tactics"]

T = TypeVar("T")
State = TypeVar("State")
State_co = TypeVar("State_co", covariant=True)
Command = TypeVar("Command")


class Luck(Protocol):
    """A source of random numbers for the bot, such as a `random.Random`."""

    def randint(self, a: int, b: int) -> int:
        """A whole number from `a` to `b`."""

    def sample(self, population: Sequence[T], k: int) -> list[T]:
        """`k` different members."""


class Position(Protocol[State_co]):
    """A game that a playout policy is playing."""

    @property
    def state(self) -> State_co:
        """The state after the commands that the policy has yielded so far."""


Policy = Callable[[Position[State], str, Luck], Iterator[Command]]
"""Yields a seat's commands one after another, as the position changes under it."""


@frozen
class Plan(Generic[State, Command]):
    """A legal command for the searching bot to try, and the policy that it would carry on with.

    To try leaving a piece as it is, give no command, and a `state` in which that piece is done.
    If that plan proves best, the bot asks for the plans of that state.
    """

    command: Command | None
    then: Policy[State, Command] | None = None
    state: State | None = None
    share: float | None = None
    """On the first plan, the part of a turn's work that the choice deserves, if not an even one."""


@frozen(kw_only=True)
class Tactics(Generic[State, Command]):
    """A rule set's advice to the bots, beyond its `actions`, `appraise` and `scores`."""

    playout: Policy[State, Command]
    """Yields legal commands for a seat that must act, and stops when it no longer must.

    Each is played before the next is asked for. If it yields none, the quick bot moves instead.
    """
    plans: Callable[[State, str], Sequence[Plan[State, Command]]] | None = None
    """The few plans that are worth a search, likeliest first. With none, the quick bot moves."""
    opponents: Callable[[State, str], Sequence[Policy[State, Command]]] | None = None
    """The ways in which a seat should expect the others to play, if not by `playout`."""
    evaluate: Callable[[State, str], float] | None = None
    """How an unfinished game stands for a seat, from -1 for lost to 1 for won."""
    horizon: Callable[[State], int] = lambda state: 24
    """How many times play passes to another seat before the search evaluates a game."""

"""The seam between the kernel and a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, Protocol, TypeVar

from attrs import field, frozen

from fleetlog.engine.base import malformed, reasons
from fleetlog.engine.base.actor import Actor
from fleetlog.engine.base.text import Text
from fleetlog.engine.base.unavailable import RulesUnavailable
from fleetlog.engine.base.values import Limit, Limits
from fleetlog.engine.ruleset.actions import Action, Correctable
from fleetlog.engine.ruleset.dice import Dice
from fleetlog.engine.ruleset.drawing import Picture, Sketch, Tone, Trace
from fleetlog.engine.ruleset.forces import AnyForces
from fleetlog.engine.ruleset.tactics import Tactics

__all__ = [
    "AnyRuleSet",
    "Chance",
    "Draft",
    "Result",
    "Rule",
    "RuleSet",
    "RuleSets",
    "find_rules",
]


class Cited(Protocol):
    """A rule set's event names the rule that it follows from."""

    @property
    def rule(self) -> str:
        """A key of the rulebook."""


Setup = TypeVar("Setup")
State = TypeVar("State")
Command = TypeVar("Command")
Event = TypeVar("Event", bound=Cited)


@frozen
class Rule:
    """One rule in a rule set's `rulebook`: a summary, and marks that say where it comes from.

    `marks` has S if the source states it, R if it is a reading of the source, and H for a house
    rule.
    """

    marks: str
    summary: Text


@frozen
class Result:
    """How a game ended. A draw has no winner."""

    winner: str | None
    scores: Mapping[str, int]

    @classmethod
    def on_points(cls, scores: Mapping[str, int], among: Iterable[str] | None = None) -> "Result":
        """The highest score wins, and equal scores draw."""
        seats = list(scores if among is None else among)
        best = max((scores[seat] for seat in seats), default=0)
        leaders = [seat for seat in seats if scores[seat] == best]
        return cls(leaders[0] if len(leaders) == 1 else None, scores)


@frozen
class Chance:
    """One outcome of a command, with its probability. `outcome` is a stable key for programs."""

    outcome: str
    text: Text
    chance: Fraction


@frozen(kw_only=True, eq=False, repr=False)
class RuleSet(Generic[Setup, State, Command, Event]):
    """The rules of one game, as frozen attrs classes and pure functions over them.

    Fields may be `int`, `str`, `bool`, `Hundredths`, a `StrEnum`, a `NamedTuple`, an attrs class,
    `tuple[X, ...]`, `Mapping[str, X]` or `X | None`, with bounds in `Annotated`.
    """

    name: str
    version: int
    """Raise it whenever a change makes some command produce different events."""
    previous: "AnyRuleSet | None" = None
    """The version before, by which its games are still played and audited."""
    title: Text
    seats: range = range(2, 3)
    """How many seats a game may have."""
    rulebook: Mapping[str, Rule]
    purposes: Mapping[str, Text] = field(factory=dict)
    """What dice are rolled for. Each text may use `{subject}`."""
    glossary: Mapping[str, Text] = field(factory=dict)
    """Words for commands ("command.fire"), events ("event.fired"), fields ("hull"), values
    ("status.dead") and the rest that the screens show. docs/rule-sets.md lists the keys."""
    emphasis: Mapping[str, Tone] = field(factory=dict)
    """The events that a player must not miss, by tag: `BAD` for a loss, and `WARN` for harm."""
    limits: Sequence[Limit] = ()
    samples: str | None = None
    """The package that holds sample scripts, as TOML files."""

    setup: type[Setup]
    """The class for the scenario's keys that belong to this rule set, such as forces."""
    state: type[State]
    commands: Mapping[str, type[Command]]
    """The classes by tag. One tagged `correct` is for judges, and has `reason: Remark = ""`."""
    events: Mapping[str, type[Event]]

    check: Callable[[Setup, Sequence[str], Limits], None] = lambda setup, seats, limits: None
    """Refuses a bad scenario."""
    start: Callable[[Setup, Sequence[str]], State]
    """Returns the first state, from the setup and the seats."""
    decide: Callable[[State, Actor, Command, Dice], Iterable[Event]]
    """Checks a command, then rolls, and returns the events. It must not refuse after a roll."""
    evolve: Callable[[State, Event], State]
    """Applies an event to the state, with no dice, no checks and no arithmetic of the rules."""

    to_act: Callable[[State], Sequence[str]]
    """Returns the seats that must act now."""
    actions: Callable[[State, str], Iterable[Action[Command]]]
    """Returns a seat's legal commands."""
    scores: Callable[[State], Mapping[str, int]]
    result: Callable[[State], Result | None]
    """Returns None until the rules end the game. It runs after every action, so keep it quick."""
    tell: Callable[[Event], Text]
    """Returns the sentence that describes an event."""
    turn: Callable[[State], int] = lambda state: 1
    last_turn: Callable[[State], int | None] = lambda state: None
    """The turn that the game ends with, if that is fixed."""
    correctable: Callable[[State], Iterable[Correctable[Command]]] | None = None
    """What a judge's form offers. Without it, the form has every field of `correct`, empty."""
    view: Callable[[State], object] = lambda state: state
    """The state as frontends get it: an attrs value, which may add what the rules derive."""
    final_view: Callable[[State], object] | None = None
    """Replaces `view` once the game is over. A concession leaves no mark on the state itself."""
    odds: Callable[[State, Command], Sequence[Chance]] = lambda state, command: ()
    """The exact chance of each outcome of a legal command that rolls. They add up to 1."""
    appraise: Callable[[State, str, Command], int] = lambda state, seat, command: 0
    """How much the quick bot in that seat should want a legal command. It plays the highest."""
    tactics: Tactics[State, Command] | None = None
    """Makes self-play faster, and the searching bot stronger."""
    sketch: Callable[[State], Sketch] = lambda state: ()
    """The board, for the terminal."""
    picture: Callable[[State], Picture | None] = lambda state: None
    """The board, for the app and for reports."""
    traces: Callable[[State, Sequence[Event]], Iterable[Trace]] = lambda state, events: ()
    """The moves and shots among one entry's events, given the state after them."""
    forces: AnyForces | None = None
    """Lets players build forces of their own, and bring them to a table."""

    def marks(self, rule: str | None) -> str:
        """A rule's marks, or none for what is not in the rulebook."""
        return self.rulebook[rule].marks if rule is not None and rule in self.rulebook else ""

    def traces_of(self, state: State, events: Iterable[Any]) -> Iterable[Trace]:
        """`traces` for an entry, whose events may include the kernel's."""
        kinds = tuple(self.events.values())
        return self.traces(state, [event for event in events if isinstance(event, kinds)])

    def __repr__(self) -> str:
        return f"<RuleSet {self.name} {self.version}>"


AnyRuleSet = RuleSet[Any, Any, Any, Any]
RuleSets = Mapping[str, AnyRuleSet]
"""The newest version of each rule set, by name."""


def find_rules(rulesets: RuleSets, name: str, version: int | None = None) -> AnyRuleSet:
    """The rule set of that name, at `version` or else the newest."""
    try:
        rules = rulesets[name]
    except RulesUnavailable:
        raise
    except KeyError:
        name = malformed.shortened(name)
        missing = reasons.NO_SUCH_RULESET(name=name, names=sorted(rulesets))
        raise RulesUnavailable(name, missing) from None
    while version is not None and rules.version != version:
        if rules.previous is None:
            raise RulesUnavailable(name, reasons.NO_SUCH_RULES_VERSION(name=name, version=version))
        rules = rules.previous
    return rules


class Draft(Generic[State, Event]):
    """A list of events being built, for a `decide` whose later steps depend on its earlier ones.

    `decide` may return the draft itself. The kernel takes only its events, and applies them again.
    """

    def __init__(self, state: State, evolve: Callable[[State, Event], State]) -> None:
        self.state = state
        """The state after the events so far."""
        self.events: list[Event] = []
        self._evolve = evolve

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def add(self, event: Event) -> None:
        """Records an event, and applies it to `state`."""
        self.events.append(event)
        self.state = self._evolve(self.state, event)

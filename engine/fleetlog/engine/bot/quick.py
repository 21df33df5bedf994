"""The quick bot. It picks among the legal actions, by `RuleSet.appraise`."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, assert_never

import attrs

from fleetlog.engine.ruleset.actions import Action, Between, Choice, FreeText, OneOf, SomeOf, Within
from fleetlog.engine.ruleset.definition import AnyRuleSet
from fleetlog.engine.ruleset.tactics import Luck

_TRIES = 24
_MOST_OPTIONS = 256
_MOST_COMMANDS = 20_000
"""A huge fleet has millions of moves, so the bot weighs only those that are listed first."""


def pick(rules: AnyRuleSet, state: Any, seat: str, luck: Luck) -> Any | None:
    """The command that the rule set appraises highest, or None if the seat has none."""
    return best(rules, state, seat, some_commands(rules, state, seat, luck))


def best(rules: AnyRuleSet, state: Any, seat: str, commands: list[Any]) -> Any | None:
    """The first of the commands that the rule set appraises highest."""
    return max(commands, key=lambda command: rules.appraise(state, seat, command), default=None)


def shortlist(
    rules: AnyRuleSet, state: Any, seat: str, commands: list[Any], most: int
) -> list[Any]:
    """The few different commands that the rule set appraises highest, best first."""
    appraised = [(rules.appraise(state, seat, command), command) for command in commands]
    # A rule set marks what no bot should do, such as claiming points, by appraising it below 0.
    allowed = [each for each in appraised if each[0] >= 0] or appraised
    kept: list[Any] = []
    for _, command in sorted(allowed, key=lambda each: -each[0]):
        if len(kept) < most and command not in kept:
            kept.append(command)
    return kept


def some_commands(rules: AnyRuleSet, state: Any, seat: str, luck: Luck) -> list[Any]:
    """Each legal action with a sample of its choices, in random order."""
    every = (c for action in rules.actions(state, seat) for c in _spread(action, luck))
    commands = list(islice(every, _MOST_COMMANDS))
    return luck.sample(commands, len(commands))


def fill_in(action: Action[Any], luck: Luck) -> Any:
    """Returns the action's command, with each choice made at random."""
    command = action.command
    picks = {c.field: _pick(c, getattr(command, c.field), luck) for c in action.choices}
    return attrs.evolve(command, **picks)


def _spread(action: Action[Any], luck: Luck) -> Iterator[Any]:
    yield action.command
    match action.choices:
        case []:
            pass
        case [OneOf(field, options)]:
            for option in luck.sample(options, min(len(options), _MOST_OPTIONS)):
                yield attrs.evolve(action.command, **{field: option.value})
        case _:
            for _ in range(_TRIES):
                yield fill_in(action, luck)


def _pick(choice: Choice, example: Any, luck: Luck) -> object:
    match choice:
        case OneOf():
            return luck.sample(choice.options, 1)[0].value
        case SomeOf():
            count = luck.randint(choice.least, min(choice.most, len(choice.options)))
            return tuple(option.value for option in luck.sample(choice.options, count))
        case Between():
            return luck.randint(choice.least, choice.most)
        case Within():
            return type(example)(*_point(choice, luck))
        case FreeText():
            return example
        case _:
            assert_never(choice)


def _point(area: Within, luck: Luck) -> list[int]:
    """Draws from the box around the circle until a point is inside it, as most are."""
    axes = list(zip(area.centre, area.low, area.high, strict=True))
    while True:
        point = [
            luck.randint(max(low, centre - area.radius), min(high, centre + area.radius))
            for centre, low, high in axes
        ]
        if sum((a - b) ** 2 for a, b in zip(point, area.centre, strict=True)) <= area.radius**2:
            return point

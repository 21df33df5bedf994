"""Which of the kernel's commands and events a rule set's games have."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from fleetlog.engine.commands import COMMANDS
from fleetlog.engine.events import EVENTS
from fleetlog.engine.ruleset.definition import AnyRuleSet

__all__ = ["CommonTags", "common_tags"]

_ADDED_LATER = [
    ({"amend"}, {"amended"}),
    (
        {"claim_time", "press_clock", "give_time"},
        {"time_started", "time_stopped", "time_given", "time_claimed", "clock_pressed"},
    ),
]
"""The commands and the events of each feature that came after the first release."""


class CommonTags(NamedTuple):
    """The kernel's classes, by tag."""

    commands: Mapping[str, type]
    events: Mapping[str, type]


@lru_cache(maxsize=64)
def common_tags(rules: AnyRuleSet) -> CommonTags:
    """A rule set that had a tag before the kernel did keeps it, and goes without that feature."""
    commands, events = dict(COMMANDS), dict(EVENTS)
    for command_tags, event_tags in _ADDED_LATER:
        if command_tags & rules.commands.keys() or event_tags & rules.events.keys():
            commands = {tag: cls for tag, cls in commands.items() if tag not in command_tags}
            events = {tag: cls for tag, cls in events.items() if tag not in event_tags}
    return CommonTags(commands, events)

"""A scenario, as a user wrote it, becomes the command that creates a game."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

import attrs

from fleetlog.engine import commands
from fleetlog.engine.base import malformed, reasons
from fleetlog.engine.base.actor import Role
from fleetlog.engine.base.refusal import Refusal, inside
from fleetlog.engine.base.values import AtMost, Id, Json, Limits
from fleetlog.engine.codec.codec import Codec, codec_for
from fleetlog.engine.codec.scalars import typed_str
from fleetlog.engine.commands import Create, TimeControl, UndoPolicy
from fleetlog.engine.model.common_tags import common_tags
from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets, find_rules
from fleetlog.engine.ruleset.dice import DiceMode

__all__ = ["Scenario", "check_unique", "read_scenario"]


class Scenario(NamedTuple):
    """A checked scenario, and the rules that it is played by."""

    rules: AnyRuleSet
    command: Create


@attrs.frozen
class _Header:
    ruleset: str
    title: Annotated[str, AtMost(200)] = ""
    seats: tuple[Id, ...] = ()
    dice: DiceMode = DiceMode.SERVER
    undo: UndoPolicy = UndoPolicy.CONSENT
    clock: TimeControl | None = None


HEADER_KEYS = tuple(attrs.fields_dict(_Header))


def read_header(data: Json, codec: Codec) -> _Header:
    """The keys that every scenario has. A rule set that has a `clock` key of its own keeps it."""
    header = {key: data[key] for key in HEADER_KEYS if key in data}
    if "clock" in attrs.fields_dict(codec.rules.setup):
        header.pop("clock", None)
    return codec.read(header, _Header)


def read_scenario(data: object, rulesets: RuleSets, limits: Limits | None = None) -> Scenario:
    """Checks a scenario and fills in its defaults, or refuses it, naming the field."""
    limits = limits or Limits()
    if type(data) is not dict:
        raise malformed.expected(malformed.TABLE, data)
    with inside("ruleset"):
        if "ruleset" not in data:
            raise malformed.MISSING()
        rules = find_rules(rulesets, typed_str(data["ruleset"]))
    own_keys = attrs.fields_dict(rules.setup)
    malformed.check_keys(data, (*HEADER_KEYS, *own_keys))

    codec = codec_for(rules, limits)
    header = read_header(data, codec)
    setup = codec.read({key: data[key] for key in own_keys if key in data}, rules.setup)
    command = Create(
        kernel=commands.KERNEL_VERSION,
        ruleset=rules.name,
        version=rules.version,
        title=header.title,
        seats=header.seats,
        dice=header.dice,
        undo=header.undo,
        setup=setup,
        clock=header.clock,
    )
    check_scenario(rules, command, limits)
    return Scenario(rules, command)


def check_scenario(rules: AnyRuleSet, command: Create, limits: Limits) -> None:
    """Refuses what no single field shows to be wrong."""
    with inside("seats"):
        if len(command.seats) not in rules.seats:
            least, most = rules.seats[0], rules.seats[-1]
            wanted = least if least == most else f"{least}–{most}"
            raise reasons.SEAT_COUNT(wanted=wanted, got=len(command.seats))
        check_unique(command.seats)
        for seat in command.seats:
            if seat in (Role.JUDGE, Role.ORGANISER):
                raise reasons.RESERVED_SEAT(seat=seat)
    if command.clock is not None:
        if len(command.seats) < 2:
            raise reasons.CLOCK_FOR_ONE().at("clock")
        if "claim_time" not in common_tags(rules).commands:
            raise reasons.CLOCK_TAGS_TAKEN().at("clock")
    try:
        rules.check(command.setup, command.seats, limits)
    except Refusal as refusal:
        refusal.marks = rules.marks(refusal.rule)
        raise


def check_unique(ids: Iterable[str], seen: set[str] | None = None) -> None:
    """Refuses a list of ids that has a repeat, and names the repeat's place in the list.

    To keep ids unique across several lists, pass the same `seen` set for each.
    """
    seen = set() if seen is None else seen
    for place, name in enumerate(ids):
        if name in seen:
            raise malformed.REPEATED_ID(id=name).at(place)
        seen.add(name)

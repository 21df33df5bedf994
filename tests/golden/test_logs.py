"""Every kind of event, command and correction is in a golden log that still replays and audits."""

import attrs
import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Language, audit, commands, events, tell
from fleetlog.engine.codec.packing import pack, unpack
from tests.golden.logs import NAMES, as_known, described, golden_log

SHIPPED = [rules for rules in RULESETS.values() if rules.state.__module__.startswith("fleetlog.")]
KERNEL_COMMANDS = commands.COMMANDS | commands.HOST_COMMANDS
each_log = pytest.mark.parametrize("name", NAMES)


def declared_kinds():
    """A kind of correction is a field of `correct`, sent alone or in a ruling."""
    yield from (("kernel", "command", tag) for tag in KERNEL_COMMANDS)
    yield from (("kernel", "event", tag) for tag in events.EVENTS)
    for rules in SHIPPED:
        yield from ((rules.name, "command", tag) for tag in rules.commands)
        yield from ((rules.name, "event", tag) for tag in rules.events)
        if correct := rules.commands.get("correct"):
            for field in attrs.fields_dict(correct).keys() - {"reason"}:
                yield from ((rules.name, way, field) for way in ("correct", "ruling"))


def logged_kinds(export):
    owner = export.rules.name
    for entry, _ in export.steps():
        tag = export.codec.tag(entry.command)
        yield "kernel" if tag in KERNEL_COMMANDS else owner, "command", tag
        for event in map(export.codec.tag, entry.events):
            yield "kernel" if event in events.EVENTS else owner, "event", event
        if tag in ("correct", "ruling"):
            for correction in entry.command.corrections if tag == "ruling" else [entry.command]:
                fields = attrs.asdict(correction).items()
                yield from ((owner, tag, field) for field, value in fields if value is not None)


def test_every_kind_of_event_command_and_correction_has_a_golden_log():
    assert {rules.name for rules in SHIPPED} >= {"space", "squadrons", "tournament"}
    logged = {kind for name in NAMES for kind in logged_kinds(golden_log(name).export())}
    missing = sorted(set(declared_kinds()) - logged)
    assert not missing, f"tests/golden/logs.py says how to add a golden log for {missing}"


@each_log
def test_a_log_replays_to_the_game_that_was_recorded_after_each_entry(name):
    log = golden_log(name)
    export = log.export()
    for (entry, game), then in zip(export.steps(), log.games, strict=True):
        assert as_known(described(export.codec, game), then) == then, entry.seq


@each_log
def test_a_log_audits(name):
    assert audit(golden_log(name).data, RULESETS).flaw is None


@each_log
def test_each_entry_is_still_written_as_the_same_bytes(name):
    export = golden_log(name).export()
    for record in export.records(0, export.head + 1):
        data = export.codec.encode(export.codec.decode(record.data))
        if record.seq == 0:
            # A scenario is written with every option, and later releases have more of them.
            data = pack(as_known(unpack(data), unpack(record.data)))
        assert data == record.data, record.seq


@each_log
def test_each_event_is_told_in_both_languages(name):
    export = golden_log(name).export()
    for entry, _ in export.steps():
        for event in entry.events:
            sentence = tell(export.rules, event)
            assert sentence.render(Language.EN) != sentence.render(Language.RU)

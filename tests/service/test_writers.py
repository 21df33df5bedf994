"""Writing a message directly gives the bytes that building it from JSON's types gives."""

import pytest

from fleetlog.service.api.typed import wrapped_tagged
from fleetlog.service.api.writers import write_tagged
from fleetlog.v1 import game_pb2 as pb
from tests.golden.logs import NAMES, golden_log


@pytest.mark.parametrize("name", NAMES)
def test_every_command_and_event_is_the_same_message_either_way(name):
    export = golden_log(name).export()
    for entry, _ in export.steps():
        for kind, value in [(pb.Command, entry.command), *((pb.Event, e) for e in entry.events)]:
            plain = kind(**wrapped_tagged(kind.DESCRIPTOR, export.codec, value, as_json=False))
            write_tagged(direct := kind(), export.codec, value, as_json=False)
            assert direct.SerializeToString(deterministic=True) == plain.SerializeToString(
                deterministic=True
            ), value

"""The service's own limits, and the list of all that an operator can set."""

from fleetlog.catalog.installed import confined
from fleetlog.engine import NUMBER, Limit
from fleetlog.engine.base import ID_LENGTH, TEXT_LENGTH
from fleetlog.engine.codec import NESTING, REQUEST_BYTES
from fleetlog.engine.forces import FORCE_BYTES, TABLE_BYTES
from fleetlog.engine.ruleset import RuleSets
from fleetlog.files.disk import FILE_BYTES

__all__ = [
    "CACHED_GAMES",
    "COMMAND_RATE",
    "FORK_BYTES",
    "LOG_BYTES",
    "NODE_CALLS",
    "NODE_WATCHES",
    "STATE_BYTES",
    "TOKEN_WATCHES",
    "known_limits",
]

LOG_BYTES = Limit("log_bytes", 256 * 2**20)
STATE_BYTES = Limit("state_bytes", 3 * 2**20)
"""Of a new game's state and first entry, so that each fits gRPC's usual message of 4 MiB."""
FORK_BYTES = Limit("fork_bytes", 32 * 2**20)
"""Of the entries that a fork copies from its parent."""
COMMAND_RATE = Limit("command_rate", 100, ceiling=10**9)
TOKEN_WATCHES = Limit("token_watches", 64, ceiling=10**6)
NODE_WATCHES = Limit("node_watches", 10_000, ceiling=10**6)
NODE_CALLS = Limit("node_calls", 20_000, ceiling=2 * 10**6)
"""Under way at once, streams included, so that none pile up behind a store that has stalled."""
CACHED_GAMES = Limit("cached_games", 1_024, ceiling=10**6)

_INPUT = (REQUEST_BYTES, FILE_BYTES, NESTING, ID_LENGTH, TEXT_LENGTH, NUMBER)
_GAMES = (FORCE_BYTES, TABLE_BYTES, LOG_BYTES, STATE_BYTES, FORK_BYTES)
_NODE = (COMMAND_RATE, TOKEN_WATCHES, NODE_WATCHES, NODE_CALLS, CACHED_GAMES)


def known_limits(rulesets: RuleSets) -> dict[str, Limit]:
    """Every limit by name, the rule sets' own included."""
    known = {limit.name: limit for limit in (*_INPUT, *_GAMES, *_NODE)}
    for rules in rulesets.values():
        with confined(rules.name, "the limits"):
            known |= {limit.name: limit for limit in rules.limits}
    return known

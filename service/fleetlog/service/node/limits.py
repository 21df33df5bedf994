"""The service's own limits, and the list of all that an operator can set."""

from fleetlog.catalog.installed import confined
from fleetlog.engine import NUMBER, Limit
from fleetlog.engine.base import ID_LENGTH, TEXT_LENGTH
from fleetlog.engine.codec import NESTING, REQUEST_BYTES
from fleetlog.engine.forces import FORCE_BYTES, TABLE_BYTES
from fleetlog.engine.ruleset import RuleSets
from fleetlog.files.disk import FILE_BYTES

__all__ = [
    "ADDRESS_WATCHES",
    "CACHED_GAMES",
    "CACHE_BYTES",
    "COMMAND_RATE",
    "ERASE_RATE",
    "FORK_BYTES",
    "FORK_RATE",
    "INLINE_BYTES",
    "LOG_BYTES",
    "NODE_CALLS",
    "NODE_WATCHES",
    "OPEN_CHALLENGES",
    "OPEN_DISPUTES",
    "OWNER_BYTES",
    "OWNER_CALLS",
    "QUEUE_SECONDS",
    "SIMULATION_SECONDS",
    "STATE_BYTES",
    "STORE_RATE",
    "TOKEN_WATCHES",
    "WORK_BYTES",
    "known_limits",
]

INLINE_BYTES = 8 * 2**10
"""A message up to this size is converted on the event loop, and a larger one off it."""

LOG_BYTES = Limit("log_bytes", 256 * 2**20)
STATE_BYTES = Limit("state_bytes", 3 * 2**20)
"""Of a new game's state and first entry, so that each fits gRPC's usual message of 4 MiB."""
FORK_BYTES = Limit("fork_bytes", 32 * 2**20)
"""Of the entries and snapshots that a fork copies from its parent."""
OPEN_DISPUTES = Limit("open_disputes", 32)
"""Of one seat. Each is part of every situation that is sent."""
OPEN_CHALLENGES = Limit("open_challenges", 20)
"""That one player has made, and that wait for an answer."""

NODE_WATCHES = Limit("node_watches", 10_000, ceiling=10**6)
NODE_CALLS = Limit("node_calls", 20_000, ceiling=2 * 10**6)
"""Under way at once, streams included, so that none pile up behind a store that has stalled."""
CACHED_GAMES = Limit("cached_games", 1_024, ceiling=10**6)
CACHE_BYTES = Limit("cache_bytes", 256 * 2**20, ceiling=10**6 * 2**20)

COMMAND_RATE = Limit("command_rate", 100, ceiling=10**9)
ERASE_RATE = Limit("erase_rate", 10, ceiling=10**9)
FORK_RATE = Limit("fork_rate", 30, ceiling=10**9)
STORE_RATE = Limit("store_rate", 256 * 2**20, ceiling=10**9 * 2**20)
TOKEN_WATCHES = Limit("token_watches", 64, ceiling=10**6)
ADDRESS_WATCHES = Limit("address_watches", 2_048, ceiling=10**6)
OWNER_CALLS = Limit("owner_calls", 512, ceiling=10**6)
OWNER_BYTES = Limit("owner_bytes", 32 * 2**20, ceiling=10**6 * 2**20)
QUEUE_SECONDS = Limit("queue_seconds", 15, ceiling=10**6)
WORK_BYTES = Limit("work_bytes", 192 * 2**20, ceiling=10**6 * 2**20)
SIMULATION_SECONDS = Limit("simulation_seconds", 30, ceiling=10**6)
"""Of the processor, for one call."""

_INPUT = (REQUEST_BYTES, FILE_BYTES, NESTING, ID_LENGTH, TEXT_LENGTH, NUMBER)
_GAMES = (FORCE_BYTES, TABLE_BYTES, LOG_BYTES, STATE_BYTES, FORK_BYTES, OPEN_DISPUTES)
_LEAGUES = (OPEN_CHALLENGES,)
_NODE = (NODE_WATCHES, NODE_CALLS, CACHED_GAMES, CACHE_BYTES)
_RATES = (COMMAND_RATE, ERASE_RATE, FORK_RATE, STORE_RATE)
_AT_ONCE = (TOKEN_WATCHES, ADDRESS_WATCHES, OWNER_CALLS, OWNER_BYTES, QUEUE_SECONDS, WORK_BYTES)


def known_limits(rulesets: RuleSets) -> dict[str, Limit]:
    """Every limit by name, the rule sets' own included."""
    own = (*_INPUT, *_GAMES, *_LEAGUES, *_NODE, *_RATES, *_AT_ONCE, SIMULATION_SECONDS)
    known = {limit.name: limit for limit in own}
    for rules in rulesets.values():
        with confined(rules.name, "the limits"):
            known |= {limit.name: limit for limit in rules.limits}
    return known

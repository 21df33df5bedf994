"""Fair shares: every call has an owner, and no owner can take the whole node."""

from fleetlog.service.node.shares.metering import metered
from fleetlog.service.node.shares.owner import (
    Owner,
    check_store,
    count_stored,
    current_owner,
    hold,
    work_for,
)
from fleetlog.service.node.shares.owners import Owners
from fleetlog.service.node.shares.workers import (
    Workers,
    checkpoint,
    with_checkpoints,
    without_rests,
)

__all__ = [
    "Owner",
    "Owners",
    "Workers",
    "check_store",
    "checkpoint",
    "count_stored",
    "current_owner",
    "hold",
    "metered",
    "with_checkpoints",
    "without_rests",
    "work_for",
]

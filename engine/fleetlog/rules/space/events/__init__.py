"""Everything that can happen, under its stable tag. Each event carries its rule and working."""

from fleetlog.engine import by_tag
from fleetlog.rules.space.events import combat, operations
from fleetlog.rules.space.events.combat import *  # noqa: F403
from fleetlog.rules.space.events.operations import *  # noqa: F403

Event = combat.CombatEvent | operations.OperationEvent
EVENTS = by_tag(Event)

"""What happens, with its working. Each event cites its rule."""

from fleetlog.engine import by_tag
from fleetlog.rules.squadrons.events import battle, corrections, morale
from fleetlog.rules.squadrons.events.battle import *  # noqa: F403
from fleetlog.rules.squadrons.events.corrections import *  # noqa: F403
from fleetlog.rules.squadrons.events.morale import *  # noqa: F403

Event = battle.BattleEvent | morale.MoraleEvent | corrections.CorrectionEvent
EVENTS = by_tag(Event)

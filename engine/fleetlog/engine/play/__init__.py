"""From a command to its events, and from those to the next state."""

from fleetlog.engine.play.clock_words import tell_time
from fleetlog.engine.play.corrections import amendment_events
from fleetlog.engine.play.decide import RulesFault, Step, create, decide, no_past, rehearse
from fleetlog.engine.play.evolve import is_action
from fleetlog.engine.play.guards import check_seat
from fleetlog.engine.play.legal import legal_actions
from fleetlog.engine.play.scenario import HEADER_KEYS, Scenario, read_header, read_scenario
from fleetlog.engine.play.sentences import rule_of, tell_actor, tell_result, tell_roll
from fleetlog.engine.play.vault import Vault, commitment_to

__all__ = [
    "HEADER_KEYS",
    "RulesFault",
    "Scenario",
    "Step",
    "Vault",
    "amendment_events",
    "check_seat",
    "commitment_to",
    "create",
    "decide",
    "is_action",
    "legal_actions",
    "no_past",
    "read_header",
    "read_scenario",
    "rehearse",
    "rule_of",
    "tell_actor",
    "tell_result",
    "tell_roll",
    "tell_time",
]

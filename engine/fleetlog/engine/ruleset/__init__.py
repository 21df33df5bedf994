"""What a rule set's author uses."""

from fleetlog.engine.ruleset.conditions import Condition, Survival
from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets, find_rules

__all__ = ["AnyRuleSet", "Condition", "RuleSets", "Survival", "find_rules"]

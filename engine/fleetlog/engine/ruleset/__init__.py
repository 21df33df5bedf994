"""What a rule set's author uses."""

from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets, find_rules

__all__ = ["AnyRuleSet", "RuleSets", "find_rules"]

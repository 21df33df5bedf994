"""The built-in rule sets, each found through the `fleetlog.rulesets` entry point."""

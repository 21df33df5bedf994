"""Sample scenarios, as scripts with no steps."""

"""The rules, to be read beside docs/rules-squadrons.md."""

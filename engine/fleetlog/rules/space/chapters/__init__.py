"""The rules, to be read beside docs/rules-space.md."""

"""Tournaments on a node: their commands, their games, and the names kept beside their logs."""

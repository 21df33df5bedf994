"""What all of the server shares: its store, settings, limits and keys."""

from fleetlog.service.node.node import Node, derived_id, find_game, now

__all__ = ["Node", "derived_id", "find_game", "now"]

"""Players who outlast one game, each with one token for all their seats."""

"""`fleetlog league`: players who outlast one game, and their challenges."""

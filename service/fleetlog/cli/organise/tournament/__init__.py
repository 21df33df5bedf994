"""`fleetlog tournament` and its commands."""

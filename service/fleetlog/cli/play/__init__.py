"""The commands under Play in `fleetlog --help`."""

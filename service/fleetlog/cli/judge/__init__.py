"""The commands under Judge in `fleetlog --help`."""

"""The commands under Organise in `fleetlog --help`."""

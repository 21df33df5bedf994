"""The commands under Start in `fleetlog --help`."""

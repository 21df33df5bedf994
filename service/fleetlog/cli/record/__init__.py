"""The commands under Check the record in `fleetlog --help`."""

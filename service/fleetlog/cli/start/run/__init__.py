"""`fleetlog run`: a script, played in process or on a server."""

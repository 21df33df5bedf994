"""TournamentService: tournaments, their people and their documents."""

from fleetlog.service.api.tournaments.handlers import routes

__all__ = ["routes"]

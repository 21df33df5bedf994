"""TournamentService: tournaments, their people and their papers."""

from fleetlog.service.api.tournaments.handlers import routes

__all__ = ["routes"]

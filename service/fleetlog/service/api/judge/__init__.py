"""JudgeService: looking into games."""

from fleetlog.service.api.judge.handlers import routes

__all__ = ["routes"]

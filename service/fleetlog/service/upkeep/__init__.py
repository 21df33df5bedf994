"""An operator's work on a store itself, with no server. Everything here blocks."""

from fleetlog.service.upkeep.audits import audit_stored, damage_outside_games, stored_export
from fleetlog.service.upkeep.backups import back_up, move, restore
from fleetlog.service.upkeep.imports import import_game

__all__ = [
    "audit_stored",
    "back_up",
    "damage_outside_games",
    "import_game",
    "move",
    "restore",
    "stored_export",
]

"""Army lists from BattleScribe and New Recruit, read as forces for the `squadrons` rule set."""

from fleetlog.files.army_lists.force import ArmyList, read_army_list
from fleetlog.files.army_lists.formats import is_army_list, parse_file, parse_text

__all__ = ["ArmyList", "is_army_list", "parse_file", "parse_text", "read_army_list"]

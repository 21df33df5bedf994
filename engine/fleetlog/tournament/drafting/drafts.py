"""What an organiser writes, made ready for a tournament's log. All of it may take a while."""

from itertools import count
from typing import Any

from fleetlog.engine import Limits, inside
from fleetlog.engine.base import Json, invalid, malformed, shortened
from fleetlog.engine.codec import parse_document
from fleetlog.engine.play import read_scenario
from fleetlog.engine.ruleset import RuleSets
from fleetlog.tournament.drafting.playable import check_setup_playable, citing
from fleetlog.tournament.drafting.script import Names, folded, split_scenario, split_step
from fleetlog.tournament.scenario import PLAYERS
from fleetlog.tournament.state import Tournament

__all__ = ["ENTERED_ALREADY", "draft", "draft_scenario", "parsed"]

ENTERED_ALREADY = invalid(
    "“{name}” is in the tournament already. If these are two people, tell their names apart.",
    "«{name}» уже есть в турнире. Если это разные люди, запишите их имена по-разному.",
    "T2",
    id="tournament.entered_already",
)


def draft_scenario(scenario: Json, rulesets: RuleSets, limits: Limits) -> tuple[Json, Names]:
    """`split_scenario`, for one whose template and forces must also make playable games."""
    with citing():
        logged, names = split_scenario(parsed(scenario, limits))
        logged.setdefault("most_players", max(limits[PLAYERS], 2))
        setup: Any = read_scenario(logged, rulesets, limits).command.setup
        check_setup_playable(setup, rulesets, limits)
    return logged, names


def draft(
    state: Tournament, command: Json, names: Names, now: int, limits: Limits
) -> tuple[Json, Names]:
    """`split_step`, for a command whose entrants may lack ids and whose forces may be TOML."""
    match list(command.items()):
        case [("add_players" as tag, dict(fields))]:
            with inside(tag):
                command = {tag: _numbered(state, parsed(fields, limits), names)}
        case [
            ("set_force" | "replace_force" | "set_template" | "set_scenario" as tag, dict(fields))
        ]:
            with inside(tag):
                command = {tag: parsed(fields, limits)}
    return split_step(state, command, names, now)


def parsed(fields: Json, limits: Limits) -> Json:
    """The same fields, with any template or force that was written as text read into a table."""
    fields = dict(fields)
    for key in ("template", "force"):
        if isinstance(fields.get(key), str):
            with inside(key):
                fields[key] = parse_document(fields[key].removeprefix("\ufeff"), limits)
    for key in ("players", "scenarios"):
        if isinstance(items := fields.get(key), list):
            fields[key] = items = list(items)
            for place, item in enumerate(items):
                if isinstance(item, dict):
                    with inside(key, place):
                        items[place] = parsed(item, limits)
    return fields


def _numbered(state: Tournament, fields: Json, names: Names) -> Json:
    """An entrant with no id is known by name alone, so a name may not come twice."""
    if not isinstance(players := fields.get("players"), list):
        return fields
    chosen = {str(player.get("id")) for player in players if isinstance(player, dict)}
    taken = chosen | state.players.keys()
    unused = (player for n in count(len(state.players) + 1) if (player := f"p{n}") not in taken)
    entered = {folded(names.players[player]) for player in state.players.keys() & names.players}

    def numbered(place: int, player: Any) -> Any:
        if not isinstance(player, dict) or "id" in player:
            return player
        if isinstance(name := player.get("name"), str):
            if not name.strip():
                raise malformed.BLANK().at("name").at(place).at("players")
            if folded(name) in entered:
                raise ENTERED_ALREADY(name=shortened(name)).at(place).at("players")
            entered.add(folded(name))
        return player | {"id": next(unused)}

    return fields | {"players": [numbered(*each) for each in enumerate(players)]}

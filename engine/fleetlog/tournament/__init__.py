"""Pairings, results and standings, as one more log on the kernel.

`RULES` is the rule set, and a player acts as `Actor(credential, Role.PLAYER, seat=player_id)`.
The log holds no names: `split_scenario` and `split_step` take them out of what people write.

A round goes like this. `pair_next` gives the command that records it. `scenario_for` gives each
table's game. `game_news` gives the command that brings a game's result back, which the
`RECONCILER` sends. `standings` ranks the players, and `working` writes out the sums.
"""

from fleetlog.tournament import commands, events
from fleetlog.tournament.advice.forecast import forecast, pairing_warnings
from fleetlog.tournament.advice.pairing import pair_next
from fleetlog.tournament.chapters.forces import read_template, table_scenario
from fleetlog.tournament.chapters.joining import check_force, scenario_for
from fleetlog.tournament.chapters.results import game_key, game_news, game_outcome
from fleetlog.tournament.chapters.rounds import check_ready, planned_rounds
from fleetlog.tournament.chapters.standings import Mark, Standing, standings
from fleetlog.tournament.commands import RECONCILER
from fleetlog.tournament.drafting.playable import check_playable, check_setup_playable, citing
from fleetlog.tournament.drafting.script import (
    Names,
    folded,
    split_scenario,
    split_step,
    with_names,
)
from fleetlog.tournament.ruleset import RULES
from fleetlog.tournament.scenario import PLAYERS, Entrant, System, TieBreak
from fleetlog.tournament.state import (
    Citation,
    Outcome,
    Pair,
    Pairing,
    Place,
    Round,
    Source,
    Tournament,
)
from fleetlog.tournament.view import View
from fleetlog.tournament.words.sentences import tell
from fleetlog.tournament.words.working import MARK_TITLES, TIE_BREAK_TITLES, working

__all__ = [
    "MARK_TITLES",
    "PLAYERS",
    "RECONCILER",
    "RULES",
    "TIE_BREAK_TITLES",
    "Citation",
    "Entrant",
    "Mark",
    "Names",
    "Outcome",
    "Pair",
    "Pairing",
    "Place",
    "Round",
    "Source",
    "Standing",
    "System",
    "TieBreak",
    "Tournament",
    "View",
    "check_force",
    "check_playable",
    "check_ready",
    "check_setup_playable",
    "citing",
    "commands",
    "events",
    "folded",
    "forecast",
    "game_key",
    "game_news",
    "game_outcome",
    "pair_next",
    "pairing_warnings",
    "planned_rounds",
    "read_template",
    "scenario_for",
    "split_scenario",
    "split_step",
    "standings",
    "table_scenario",
    "tell",
    "with_names",
    "working",
]

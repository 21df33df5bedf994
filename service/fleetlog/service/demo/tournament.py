"""A sample tournament that is under way, for `serve --demo`."""

from typing import NamedTuple

from fleetlog.catalog import sample
from fleetlog.engine import Role
from fleetlog.engine.base import Json
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import Grant
from fleetlog.service.bots import assign_seat
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.creation import Issuer, first_not_deleted
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.service.tournaments.slips import issue_slips
from fleetlog.tournament import RULES

__all__ = ["SampleTournament", "sample_tournament"]

_RULESET, _TEMPLATE = "space", "space/duel"
_CLUBS = ("Sample North", "Sample South", "Клуб «Образец»")
_PLAYERS = (
    *("Ada Sample", "Ben Sample", "Cleo Sample", "Dan Sample", "Eve Sample"),
    *("Анна Образцова", "Борис Образцов", "Вера Образцова", "Глеб Образцов"),
)
_VISITORS_TABLE = 2


class SampleTournament(NamedTuple):
    """The tournament, and tokens for it. The player has none if a visitor has reissued it."""

    id: str
    title: str
    judge: str
    player: str | None


async def sample_tournament(app: Application, organiser: Issuer) -> SampleTournament | None:
    """A public tournament in its second round, or as visitors left it. None without its rules."""
    if not {RULES.name, _RULESET} <= app.node.rulesets.keys():
        return None
    manager, maker = TournamentManager(app), organiser.credential
    scenario = {
        "ruleset": RULES.name,
        "title": "Sample Cup",
        "rounds": 3,
        "template": sample(_TEMPLATE, app.node.rulesets).scenario,
        "players": [
            {"id": f"p{n}", "name": name, "club": _CLUBS[n % len(_CLUBS)]}
            for n, name in enumerate(_PLAYERS, 1)
        ],
    }
    node = app.node
    name = await node.in_thread(first_not_deleted, node.store, maker.id, "sample-tournament")
    made = await node.in_thread(manager.create, maker, name, scenario, True)
    log = await app.cache.fresh(made.row.listing.id)
    slips = await issue_slips(manager, log, organiser, ())
    if len(log.game.state.rounds) < 2:
        await _play(manager, log, organiser, slips)
    grant = Grant(Role.JUDGE, log.listing.id, name="Sample Judge")
    _, judge = await app.tokens.issue(
        maker, organiser.token, name.replace("tournament", "judge"), grant
    )
    visitor = log.game.state.table(2, _VISITORS_TABLE).players.first
    return SampleTournament(log.listing.id, log.listing.title, judge, slips[visitor])


async def _play(
    manager: TournamentManager, log: CachedGame, organiser: Issuer, slips: dict[str, str | None]
) -> None:
    app, tournament = manager.app, log.listing.id

    async def submit(name: str, command: Json) -> None:
        actor = access.actor_in(organiser.credential, log.listing)
        await manager.submit(log, Submission(actor, f"sample-{name}", command))

    async def play(round: int, table: int, side: int, command: Json) -> None:
        game = await manager.game_at(tournament, round, table)
        player = await app.tokens.caller(slips[log.game.state.table(round, table).players[side]])
        await app.submit(game, Submission(access.actor_in(player, game.listing), "sample", command))

    await submit("round-1", {"pair_round": {"round": 1}})
    for table in (1, 2):
        await play(1, table, table % 2, {"concede": {}})
    for table, scores in ((3, (320, 150)), (4, (200, 200))):
        by_player = dict(zip(log.game.state.table(1, table).players, scores, strict=True))
        await submit(f"table-{table}", {"report_result": {"table": table, "scores": by_player}})
    await submit("round-2", {"pair_round": {"round": 2}})
    await submit("clock", {"start_clock": {"minutes": 90}})
    await play(2, 1, 0, {"dispute": {"entry": 0, "text": "A sample dispute about deployment."}})
    await play(2, 4, 1, {"concede": {}})
    game = (await manager.game_at(tournament, 2, _VISITORS_TABLE)).listing
    await app.node.in_thread(
        assign_seat, app.node.store, game.id, game.seats[1], organiser.credential
    )
    await manager.reconciler.reconcile(tournament)

"""A sample tournament in mid-event, for `serve --demo`."""

from typing import NamedTuple

from fleetlog.catalog import sample
from fleetlog.engine import Role
from fleetlog.engine.base import Json
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import Grant
from fleetlog.service.bots import enlist
from fleetlog.service.games.cache import Table
from fleetlog.service.games.command_handler import Order
from fleetlog.service.games.creation import Issuer
from fleetlog.service.tournaments.manager import Office
from fleetlog.service.tournaments.slips import issue_slips
from fleetlog.tournament import RULES

__all__ = ["SampleEvent", "sample_event"]

_RULESET, _TEMPLATE = "space", "space/duel"
_CLUBS = ("Sample North", "Sample South", "Клуб «Образец»")
_PLAYERS = (
    *("Ada Sample", "Ben Sample", "Cleo Sample", "Dan Sample", "Eve Sample"),
    *("Анна Образцова", "Борис Образцов", "Вера Образцова", "Глеб Образцов"),
)
_VISITORS_TABLE = 2


class SampleEvent(NamedTuple):
    """The tournament, and tokens for it. The player has none if a visitor has reissued it."""

    id: str
    title: str
    judge: str
    player: str | None


async def sample_event(app: Application, organiser: Issuer) -> SampleEvent | None:
    """A public tournament in its second round, or as visitors left it. None without its rules."""
    if not {RULES.name, _RULESET} <= app.node.rulesets.keys():
        return None
    office, maker = Office(app), organiser.credential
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
    made = await app.node.aside(office.create, maker, "sample-tournament", scenario, True)
    event = await app.tables.fresh(made.row.listing.id)
    slips = await issue_slips(office, event, organiser, ())
    if len(event.game.state.rounds) < 2:
        await _play(office, event, organiser, slips)
    grant = Grant(Role.JUDGE, event.listing.id, name="Sample Judge")
    _, judge = await app.tokens.issue(maker, organiser.token, "sample-judge", grant)
    visitor = event.game.state.table(2, _VISITORS_TABLE).players.first
    return SampleEvent(event.listing.id, event.listing.title, judge, slips[visitor])


async def _play(
    office: Office, event: Table, organiser: Issuer, slips: dict[str, str | None]
) -> None:
    app, tournament = office.app, event.listing.id

    async def order(name: str, command: Json) -> None:
        actor = access.actor_in(organiser.credential, event.listing)
        await office.submit(event, Order(actor, f"sample-{name}", command))

    async def play(round: int, table: int, side: int, command: Json) -> None:
        game = await office.game_at(tournament, round, table)
        player = await app.tokens.caller(slips[event.game.state.table(round, table).players[side]])
        await app.submit(game, Order(access.actor_in(player, game.listing), "sample", command))

    await order("round-1", {"pair_round": {"round": 1}})
    for table in (1, 2):
        await play(1, table, table % 2, {"concede": {}})
    for table, scores in ((3, (320, 150)), (4, (200, 200))):
        by_player = dict(zip(event.game.state.table(1, table).players, scores, strict=True))
        await order(f"table-{table}", {"report_result": {"table": table, "scores": by_player}})
    await order("round-2", {"pair_round": {"round": 2}})
    await order("clock", {"start_clock": {"minutes": 90}})
    await play(2, 1, 0, {"dispute": {"entry": 0, "text": "A sample dispute about deployment."}})
    await play(2, 4, 1, {"concede": {}})
    game = (await office.game_at(tournament, 2, _VISITORS_TABLE)).listing
    await app.node.write(enlist, app.node.store, game.id, game.seats[1], organiser.credential)
    await office.reconciler.reconcile(tournament)

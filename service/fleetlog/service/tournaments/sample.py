"""A sample tournament in mid-event, for `serve --demo`."""

from fleetlog.catalog import sample
from fleetlog.engine import Actor, Role
from fleetlog.engine.values import Json
from fleetlog.service.app import Application
from fleetlog.service.scribe import Order
from fleetlog.service.tables import Table
from fleetlog.service.tokens import ADMIN
from fleetlog.service.tournaments.office import Office

__all__ = ["seed_tournament"]

_TEMPLATE = "space/duel"
_CLUBS = ("Sample North", "Sample South", "Клуб «Образец»")
_PLAYERS = (
    *("Ada Sample", "Ben Sample", "Cleo Sample", "Dan Sample", "Eve Sample"),
    *("Анна Образцова", "Борис Образцов", "Вера Образцова", "Глеб Образцов"),
)
_ORGANISER = Actor(ADMIN.id, ADMIN.role)


async def seed_tournament(app: Application) -> str:
    """Makes a public tournament in its second round, unless it is there, and gives its id."""
    office = Office.of(app)
    scenario = {
        "ruleset": "tournament",
        "title": "Sample Cup",
        "rounds": 3,
        "template": sample(_TEMPLATE, app.node.rulesets).scenario | {"dice": "server"},
        "players": [
            {"id": f"p{n}", "name": name, "club": _CLUBS[n % len(_CLUBS)]}
            for n, name in enumerate(_PLAYERS, 1)
        ],
    }
    made = await app.node.aside(office.create, ADMIN, "sample-tournament", scenario, True)
    event = await app.tables.fresh(made.row.listing.id)
    # Once visitors can have changed it, it is theirs.
    if len(event.game.state.rounds) < 2:
        await _play(office, event)
    return event.listing.id


async def _play(office: Office, event: Table) -> None:
    async def order(name: str, command: Json) -> None:
        await office.submit(event, Order(_ORGANISER, f"sample-{name}", command))

    async def play(round: int, table: int, side: int, command: Json) -> None:
        game = await office.game_at(event.listing.id, round, table)
        actor = Actor(ADMIN.id, Role.ADMIN, game.listing.seats[side])
        await office.app.submit(game, Order(actor, "sample", command))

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
    await office.reconciler.reconcile(event.listing.id)

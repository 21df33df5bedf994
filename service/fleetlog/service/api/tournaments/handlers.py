"""TournamentService: making tournaments, reading them and running them."""

from collections.abc import AsyncIterator
from contextlib import aclosing

import attrs

from fleetlog.engine import Refusal, Role, inside
from fleetlog.engine.base import Json, digest, malformed
from fleetlog.engine.codec import parse_json
from fleetlog.files import parse_script
from fleetlog.service.api import views
from fleetlog.service.api.calls import Call, Route, bind, given, page_size
from fleetlog.service.api.tournaments.papers import PaperApi
from fleetlog.service.api.tournaments.people import PeopleApi
from fleetlog.service.api.tournaments.views import Scene, named_entry
from fleetlog.service.api.typed import Reader
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import Table
from fleetlog.service.games.command_handler import Order
from fleetlog.service.games.history import History
from fleetlog.service.node.reasons import OTHER_GAME, STEPS_IN_SCENARIO
from fleetlog.service.tournaments.games import games_of
from fleetlog.service.tournaments.hall import Glance, follow_hall
from fleetlog.service.tournaments.manager import Office
from fleetlog.service.tournaments.slips import credentials_of
from fleetlog.store import GameRow
from fleetlog.tournament import RULES, with_names
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.drafting.drafts import parsed
from fleetlog.tournament.reasons import NO_SUCH_ROUND
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["routes"]


def routes(app: Application) -> list[Route]:
    """The service's RPCs. The reconciler starts with them."""
    office = Office(app)
    office.reconciler.start()
    api, people, papers = TournamentApi(app, office), PeopleApi(app, office), PaperApi(app, office)
    return bind(
        pb.DESCRIPTOR.services_by_name["TournamentService"],
        CreateTournament=api.create_tournament,
        ListTournaments=api.list_tournaments,
        GetTournament=api.get_tournament,
        SetTournamentPublic=api.set_tournament_public,
        SubmitToTournament=api.submit_to_tournament,
        GetOwnTable=api.get_own_table,
        WatchHall=api.watch_hall,
        PreviewRoster=people.preview_roster,
        ImportRoster=people.import_roster,
        RenamePlayer=people.rename_player,
        RenameClub=people.rename_club,
        ErasePlayer=people.erase_player,
        GetForce=people.get_force,
        IssueSlips=people.issue_slips,
        AppointJudge=people.appoint_judge,
        DismissJudge=people.dismiss_judge,
        ExportTournament=papers.export_tournament,
    )


@attrs.frozen
class TournamentApi:
    """Each method is the RPC of the same name, which tournament_service.proto describes."""

    _app: Application
    _office: Office

    async def create_tournament(
        self, request: pb.CreateTournamentRequest, call: Call
    ) -> pb.CreateTournamentResponse:
        node, maker = self._app.node, access.signed_in(call.caller, Role.ADMIN, Role.ORGANISER)
        scenario = await node.aside(self._scenario, request)
        made = await node.aside(
            self._office.create, maker, request.command_id, scenario, request.public
        )
        listing = made.row.listing
        return pb.CreateTournamentResponse(
            tournament=Scene(listing, made.first.game).brief(),
            receipt=views.receipt_view(self._app.receipt(listing.id, made.first.record)),
        )

    def _scenario(self, request: pb.CreateTournamentRequest) -> Json:
        limits = self._app.node.limits
        if request.HasField("scenario"):
            script = parse_script(request.scenario, limits)
            if script.steps:
                raise STEPS_IN_SCENARIO().at("steps")
            return script.scenario
        terms = parsed(Reader(RULES.name, limits).plain(request.terms), limits)
        policy = {key: terms.pop(key) for key in ("dice", "undo") if key in terms}
        if isinstance(terms.get("template"), dict):
            terms["template"] |= policy
        # A retry must draw the same seed.
        seed = int.from_bytes(digest("seed", request.command_id)) % 1_000_000
        return {"ruleset": RULES.name, "seed": seed} | terms

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest, call: Call
    ) -> pb.ListTournamentsResponse:
        node, most = self._app.node, page_size(request.page_size)
        query = attrs.evolve(access.visible_to(call.caller), ruleset=RULES.name)
        after = node.checked_id(request.page_token, "page_token") if request.page_token else None
        rows = await node.aside(node.store.games, query, most + 1, after)

        def brief(row: GameRow) -> pb.Tournament:
            log = History(node.store, row.listing.id, node.rulesets).at(row.head.seq)
            return Scene(row.listing, log).brief()

        return pb.ListTournamentsResponse(
            tournaments=[await node.aside(brief, row) for row in rows[:most]],
            next_page_token=rows[most - 1].listing.id if len(rows) > most else "",
        )

    async def get_tournament(
        self, request: pb.GetTournamentRequest, call: Call
    ) -> pb.GetTournamentResponse:
        table = await self._office.readable(call.caller, request.tournament)
        scene = Scene(table.listing, table.game, await self._office.names(table))
        if request.round > (last := len(scene.state.rounds)):
            raise NO_SUCH_ROUND(round=request.round, last=last).at("round")
        return await self._app.node.aside(self._whole, scene, given(request, "round"), call)

    def _whole(self, scene: Scene, round: int | None, call: Call) -> pb.GetTournamentResponse:
        store, state, tournament = self._app.node.store, scene.state, scene.listing.id
        scene.games = games_of(store, tournament)
        you = access.part_in(call.caller, scene.listing)
        manages = you is not None and you.role in (Role.ADMIN, Role.ORGANISER)
        issued = credentials_of(store, tournament) if manages else []
        standing = [credential for credential in issued if credential.revoked is None]
        with_slips = {credential.seat for credential in standing}
        return pb.GetTournamentResponse(
            tournament=scene.brief(),
            players=[scene.player(each, has_slip=each in with_slips) for each in state.players],
            rounds=[scene.round(n) for n in range(1, len(state.rounds) + 1) if round in (None, n)],
            standings=scene.standings(call.language),
            flagged=scene.flagged(),
            you=views.actor_view(you) if you else None,
            judges=[views.credential_view(each) for each in standing if each.role is Role.JUDGE],
            template=state.template,
            key_id=self._app.signer.key_id,
        )

    async def set_tournament_public(
        self, request: pb.SetTournamentPublicRequest, call: Call
    ) -> pb.SetTournamentPublicResponse:
        await self._office.set_public(call.caller, request.tournament, request.public)
        return pb.SetTournamentPublicResponse()

    async def submit_to_tournament(
        self, request: pb.SubmitToTournamentRequest, call: Call
    ) -> pb.SubmitToTournamentResponse:
        app, office, limits = self._app, self._office, self._app.node.limits
        table = await office.readable(access.signed_in(call.caller), request.tournament)
        actor = access.actor_in(call.caller, table.listing, given(request, "acting_for"))
        if actor.seat is not None:
            with inside("acting_for"):
                find_player(table.game.state, actor.seat)
        if request.HasField("json"):
            with inside("json"):
                command = await app.node.aside(parse_json, request.json, limits)
        elif not (command := Reader(RULES.name, limits).plain(request.command)):
            raise malformed.MISSING().at("command")
        order = Order(actor, request.command_id, command, (), given(request, "expected_seq"))
        try:
            logged = await office.submit(table, order)
        except Refusal as refusal:
            raise with_names(refusal, await office.names(table)) from None
        entry = named_entry(app, logged, await office.names(table), call.language)
        return pb.SubmitToTournamentResponse(entry=entry)

    async def get_own_table(
        self, request: pb.GetOwnTableRequest, call: Call
    ) -> pb.GetOwnTableResponse:
        table = await self._office.readable(call.caller, request.tournament)
        player = _player(call, table)
        scene = Scene(table.listing, table.game, await self._office.names(table))
        state, round = scene.state, len(scene.state.rounds)
        number = state.rounds[-1].table_of(player) if round else None
        if number and state.template:
            game = await self._office.game_at(table.listing.id, round, number)
            scene.games = {game.listing.id: GameRow(game.listing, game.head)}
        return pb.GetOwnTableResponse(
            tournament=scene.brief(),
            player=scene.player(player),
            table=scene.table(round, number) if number else None,
            bye=any(side.player == player for side in scene.byes(round)),
            standing=await self._app.node.aside(
                lambda: next(scene.standings(call.language, player))
            ),
            key_id=self._app.signer.key_id,
        )

    async def watch_hall(
        self, request: pb.WatchHallRequest, call: Call
    ) -> AsyncIterator[pb.WatchHallResponse]:
        table = await self._office.readable(call.caller, request.tournament)
        player = _player(call, table) if request.own_table else None

        def shown(glance: Glance) -> pb.WatchHallResponse:
            scene = Scene(table.listing, glance.log, glance.names, glance.games)
            round = len(scene.state.rounds)
            return pb.WatchHallResponse(
                tournament=scene.brief(),
                whole=glance.whole,
                tables=[scene.table(round, number) for number in glance.changed],
                byes=scene.byes(round),
            )

        with self._app.watches.open(table, call.caller) as watch:
            async with aclosing(follow_hall(self._office, watch, player)) as glances:
                async for glance in glances:
                    yield await self._app.node.aside(shown, glance)


def _player(call: Call, table: Table) -> str:
    """The caller's id in this tournament."""
    credential = access.signed_in(call.caller, Role.PLAYER)
    if credential.game != table.listing.id or credential.seat is None:
        raise OTHER_GAME()
    find_player(table.game.state, credential.seat)
    return credential.seat

"""TournamentService: making tournaments, and reading them."""

from collections.abc import AsyncIterator
from contextlib import aclosing

import attrs

from fleetlog.engine import Role
from fleetlog.engine.base import Json, digest
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.api.games import scenario_in
from fleetlog.service.api.pages import page_of_games
from fleetlog.service.api.tournaments.changes import ChangeApi
from fleetlog.service.api.tournaments.documents import DocumentApi
from fleetlog.service.api.tournaments.people import PeopleApi
from fleetlog.service.api.tournaments.rosters import RosterApi
from fleetlog.service.api.tournaments.views import TournamentViews
from fleetlog.service.api.typed import Reader
from fleetlog.service.api.views import actor_view, credential_view, receipt_view
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.history import History
from fleetlog.service.node.reasons import OTHER_GAME
from fleetlog.service.tournaments.games import games_of
from fleetlog.service.tournaments.hall import RoundUpdate, follow_hall
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.service.tournaments.slips import credentials_of
from fleetlog.store import GameRow
from fleetlog.tournament import RULES, forecast
from fleetlog.tournament.advice.warnings import scoring_warnings
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.drafting.drafts import parsed
from fleetlog.tournament.reasons import NO_SUCH_ROUND
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["routes"]


def routes(app: Application) -> list[Route]:
    """The service's RPCs. The reconciler starts with them."""
    manager = TournamentManager(app)
    manager.reconciler.start()
    api, changes, rosters, people, documents = (
        TournamentApi(app, manager),
        ChangeApi(app, manager),
        RosterApi(app, manager),
        PeopleApi(app, manager),
        DocumentApi(app, manager),
    )
    return bind(
        pb.DESCRIPTOR.services_by_name["TournamentService"],
        CreateTournament=api.create_tournament,
        ListTournaments=api.list_tournaments,
        GetTournament=api.get_tournament,
        SetTournamentPublic=api.set_tournament_public,
        SubmitToTournament=changes.submit_to_tournament,
        PreviewRound=changes.preview_round,
        PreviewChange=changes.preview_change,
        GetOwnTable=api.get_own_table,
        WatchHall=api.watch_hall,
        PreviewRoster=rosters.preview_roster,
        ImportRoster=rosters.import_roster,
        RenamePlayer=people.rename_player,
        RenameClub=people.rename_club,
        ErasePlayer=people.erase_player,
        GetForce=people.get_force,
        IssueSlips=people.issue_slips,
        AppointJudge=people.appoint_judge,
        DismissJudge=people.dismiss_judge,
        ExportTournament=documents.export_tournament,
    )


@attrs.frozen
class TournamentApi:
    """Each method is the RPC of the same name, which tournament_service.proto describes."""

    _app: Application
    _manager: TournamentManager

    async def create_tournament(
        self, request: pb.CreateTournamentRequest, call: Call
    ) -> pb.CreateTournamentResponse:
        node, maker = self._app.node, access.organiser(call.caller)
        scenario = await node.in_thread(self._scenario, request)
        made = await node.in_thread(
            self._manager.create, maker, request.command_id, scenario, request.public
        )
        listing = made.row.listing
        return pb.CreateTournamentResponse(
            tournament=TournamentViews(listing, made.first.game).brief(),
            receipt=receipt_view(self._app.receipt(listing.id, made.first.record)),
        )

    def _scenario(self, request: pb.CreateTournamentRequest) -> Json:
        limits = self._app.node.limits
        if request.HasField("scenario"):
            return scenario_in(request.scenario, limits)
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
        node = self._app.node
        query = attrs.evolve(access.visible_to(call.caller), ruleset=RULES.name)
        rows, token = await page_of_games(node, query, request)

        def brief(row: GameRow) -> pb.Tournament:
            log = History(node.store, row.listing.id, node.rulesets).at(row.head.seq)
            return TournamentViews(row.listing, log).brief()

        return pb.ListTournamentsResponse(
            tournaments=[await node.in_thread(brief, row) for row in rows], next_page_token=token
        )

    async def get_tournament(
        self, request: pb.GetTournamentRequest, call: Call
    ) -> pb.GetTournamentResponse:
        cached = await self._manager.readable(call.caller, request.tournament)
        views = TournamentViews(cached.listing, cached.game, await self._manager.names(cached))
        if request.round > (last := len(views.state.rounds)):
            raise NO_SUCH_ROUND(round=request.round, last=last).at("round")
        return await self._app.node.in_thread(self._whole, views, given(request, "round"), call)

    def _whole(
        self, views: TournamentViews, round: int | None, call: Call
    ) -> pb.GetTournamentResponse:
        store, state, tournament = self._app.node.store, views.state, views.listing.id
        views.games = games_of(store, tournament)
        you = access.part_in(call.caller, views.listing)
        manages = you is not None and you.role in (Role.ADMIN, Role.ORGANISER)
        officiates = you is not None and you.seat is None
        issued = credentials_of(store, tournament) if manages else []
        unrevoked = [credential for credential in issued if credential.revoked is None]
        warnings = [*forecast(state), *scoring_warnings(state)] if manages else []
        with_slips = {credential.seat for credential in unrevoked}
        return pb.GetTournamentResponse(
            tournament=views.brief(),
            players=[views.player(each, has_slip=each in with_slips) for each in state.players],
            rounds=[views.round(n) for n in range(1, len(state.rounds) + 1) if round in (None, n)],
            standings=views.standings(call.language),
            flagged=views.tables_where(lambda table: table.flagged),
            you=actor_view(you) if you else None,
            judges=[credential_view(each) for each in unrevoked if each.role is Role.JUDGE],
            template=state.template,
            key_id=self._app.signer.key_id,
            warnings=[text.render(call.language) for text in warnings],
            forces=views.forces(self._app.node.rulesets),
            obstacles=views.obstacles(self._app.node.rulesets, call.language) if officiates else (),
            set_aside=views.set_aside(call.language),
            disputed=[views.table(*at) for at in views.disputed()],
            scenarios=views.scenarios(),
            appealed=views.tables_where(lambda table: table.appeal),
        )

    async def set_tournament_public(
        self, request: pb.SetTournamentPublicRequest, call: Call
    ) -> pb.SetTournamentPublicResponse:
        await self._manager.set_public(call.caller, request.tournament, request.public)
        return pb.SetTournamentPublicResponse()

    async def get_own_table(
        self, request: pb.GetOwnTableRequest, call: Call
    ) -> pb.GetOwnTableResponse:
        cached = await self._manager.readable(call.caller, request.tournament)
        player = _player(call, cached)
        views = TournamentViews(cached.listing, cached.game, await self._manager.names(cached))
        state, round = views.state, len(views.state.rounds)
        number = state.rounds[-1].table_of(player) if round else None
        if number and state.template:
            views.games = await self._manager.row_at(cached.listing.id, *state.place(round, number))

        def shown() -> pb.GetOwnTableResponse:
            return pb.GetOwnTableResponse(
                tournament=views.brief(),
                player=views.player(player),
                table=views.table(round, number) if number else None,
                bye=any(side.player == player for side in views.byes(round)),
                standing=next(views.standings(call.language, player)),
                key_id=self._app.signer.key_id,
                forces=views.forces(self._app.node.rulesets),
                appealed=views.tables_where(lambda table: table.appeal and player in table.players),
            )

        return await self._app.node.in_thread(shown)

    async def watch_hall(
        self, request: pb.WatchHallRequest, call: Call
    ) -> AsyncIterator[pb.WatchHallResponse]:
        cached = await self._manager.readable(call.caller, request.tournament)
        player = _player(call, cached) if request.own_table else None

        def shown(update: RoundUpdate) -> pb.WatchHallResponse:
            views = TournamentViews(cached.listing, update.log, update.names, update.games)
            round = len(views.state.rounds)
            return pb.WatchHallResponse(
                tournament=views.brief(),
                whole=update.whole,
                tables=[views.table(round, number) for number in update.changed],
                byes=views.byes(round),
            )

        with self._app.watches.open(cached, call.caller) as watch:
            async with aclosing(follow_hall(self._manager, watch, player)) as updates:
                async for update in updates:
                    yield await self._app.node.in_thread(shown, update)


def _player(call: Call, cached: CachedGame) -> str:
    """The caller's id in this tournament."""
    credential = access.signed_in(call.caller, Role.PLAYER)
    if credential.game != cached.listing.id or credential.seat is None:
        raise OTHER_GAME()
    find_player(cached.game.state, credential.seat)
    return credential.seat

"""TournamentService: lists of players."""

from collections.abc import Sequence

from attrs import frozen

from fleetlog.engine import Actor, Refusal
from fleetlog.engine.base import shortened
from fleetlog.service.api.calls import Call, given
from fleetlog.service.api.tournaments.views import named_entry
from fleetlog.service.api.typed import enum_number
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.history import Logged
from fleetlog.service.tournaments import reasons
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.sheets import Choice, Listed, Roster, survey_roster
from fleetlog.tournament import citing, folded
from fleetlog.tournament.chapters.rounds import some
from fleetlog.tournament.commands import AddPlayers
from fleetlog.tournament.drafting.drafts import ENTERED_ALREADY
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["RosterApi"]


@frozen
class RosterApi:
    """Each method is the RPC of the same name, which tournament_service.proto describes."""

    _app: Application
    _manager: TournamentManager

    async def preview_roster(
        self, request: pb.PreviewRosterRequest, call: Call
    ) -> pb.PreviewRosterResponse:
        access.organiser(call.caller)
        roster, problem = await self._survey(request)
        if problem and not request.explain:
            raise problem
        entered: set[str] = set()
        if request.HasField("tournament"):
            cached = await self._manager.managed(call.caller, request.tournament)
            entered = await self._manager.namesakes(cached, (p.name for p in roster.players))
        row = pb.PreviewRosterResponse.Row
        return pb.PreviewRosterResponse(
            players=[
                row(
                    row=p.row,
                    name=p.name,
                    club=p.club,
                    faction=p.faction,
                    entered=p.name in entered,
                )
                for p in roster.players
            ],
            encoding=roster.encoding,
            sheet=roster.sheet,
            layout=_layout(roster),
            problem=problem.message(call.language) if problem else None,
            problem_id=problem.id if problem else None,
        )

    async def import_roster(
        self, request: pb.ImportRosterRequest, call: Call
    ) -> pb.ImportRosterResponse:
        cached = await self._manager.managed(call.caller, request.tournament)
        actor = access.actor_in(call.caller, cached.listing)
        roster, problem = await self._survey(request)
        if problem:
            raise problem
        listed: Sequence[Listed] = roster.players
        if request.only_new:
            entered = await self._entered_before(cached, actor, request.command_id)
            listed = [player for player in listed if folded(player.name) not in entered]
        reply = pb.ImportRosterResponse(
            encoding=roster.encoding,
            layout=_layout(roster),
            passed_over=len(roster.players) - len(listed),
        )
        if listed:
            logged = await self._enter(cached, actor, request.command_id, listed)
            names = await self._manager.names(cached)
            reply.entry.CopyFrom(named_entry(self._app, logged, names, call.language))
            reply.players.extend(list(logged.game.state.players)[-len(listed) :])
        return reply

    async def _survey(
        self, request: pb.PreviewRosterRequest | pb.ImportRosterRequest
    ) -> tuple[Roster, Refusal | None]:
        node, chosen = self._app.node, request.choice
        choice = Choice(
            tuple(chosen.name), *(given(chosen, key) for key in ("club", "header", "faction"))
        )
        encoding = given(request, "encoding")
        return await node.in_thread(survey_roster, request.file, encoding, node.limits, choice)

    async def _entered_before(self, cached: CachedGame, actor: Actor, command_id: str) -> set[str]:
        """The names to pass over. For a retry, those that it entered itself are still new."""
        node = self._app.node
        node.checked_id(command_id, "command_id")
        earlier = await node.in_thread(cached.history.find, actor, command_id)
        command = earlier.entry.command if earlier else None
        own: set[str] = set()
        if isinstance(command, AddPlayers):
            own = {each.id for each in command.players}
        names = await self._manager.names(cached)
        return {folded(name) for player, name in names.players.items() if player not in own}

    async def _enter(
        self, cached: CachedGame, actor: Actor, command_id: str, listed: Sequence[Listed]
    ) -> Logged:
        players = [{"name": p.name, "club": p.club, "faction": p.faction} for p in listed]
        command = {"add_players": {"players": players}}
        try:
            return await self._manager.submit(cached, Submission(actor, command_id, command))
        except Refusal as refusal:
            if refusal.id != ENTERED_ALREADY.id:
                raise
        taken = await self._manager.namesakes(cached, (player.name for player in listed))
        rows = [
            reasons.NAME_IN_ROW.fill(name=shortened(player.name), row=player.row)
            for player in listed
            if player.name in taken
        ]
        with citing():
            raise reasons.LISTED_AGAIN(rows=some(rows))


def _layout(roster: Roster) -> pb.RosterLayout:
    column = pb.RosterLayout.Column
    columns = (
        column(
            number=each.number,
            title=each.title,
            use=enum_number(column.Use.DESCRIPTOR, each.use),
            samples=each.samples,
        )
        for each in roster.columns
    )
    return pb.RosterLayout(columns=columns, header=roster.header, hidden_rows=roster.hidden_rows)

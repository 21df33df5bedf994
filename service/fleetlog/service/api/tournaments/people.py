"""TournamentService: players, their names and slips, and judges."""

from attrs import frozen

from fleetlog.engine import Role, inside
from fleetlog.engine.codec import to_json
from fleetlog.service.api.calls import Call
from fleetlog.service.api.views import credential_view
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import Grant
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.tournaments import reasons
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.service.tournaments.slips import issue_slips, link_start
from fleetlog.tournament import citing, folded
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.chapters.joining import taken_apart
from fleetlog.tournament.chapters.seals import is_seal
from fleetlog.tournament.reasons import SEAL_LOST, SEALED
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["PeopleApi"]


@frozen
class PeopleApi:
    """Each method is the RPC of the same name, which tournament_service.proto describes."""

    _app: Application
    _manager: TournamentManager

    async def rename_player(
        self, request: pb.RenamePlayerRequest, call: Call
    ) -> pb.RenamePlayerResponse:
        cached = await self._manager.managed(call.caller, request.tournament)
        await self._manager.rename(cached, request.player, request.name, club=False)
        return pb.RenamePlayerResponse()

    async def rename_club(self, request: pb.RenameClubRequest, call: Call) -> pb.RenameClubResponse:
        cached = await self._manager.managed(call.caller, request.tournament)
        state, clubs = cached.game.state, (await self._manager.names(cached)).clubs
        others = {player.club for player in state.players.values()} - {request.club}
        named = (club for club, name in clubs.items() if folded(name) == folded(request.name))
        if into := next((club for club in named if club in others), None):
            actor = access.actor_in(call.caller, cached.listing)
            command = {"merge_clubs": {"club": request.club, "into": into}}
            await self._manager.submit(
                cached, Submission(actor, f"merge/{cached.game.seq}", command)
            )
        else:
            await self._manager.rename(cached, request.club, request.name or None, club=True)
        return pb.RenameClubResponse()

    async def erase_player(
        self, request: pb.ErasePlayerRequest, call: Call
    ) -> pb.ErasePlayerResponse:
        cached = await self._manager.managed(call.caller, request.tournament)
        await self._manager.rename(cached, request.player, None, club=False)
        return pb.ErasePlayerResponse()

    async def get_force(self, request: pb.GetForceRequest, call: Call) -> pb.GetForceResponse:
        cached = await self._manager.readable(call.caller, request.tournament)
        node, game, number = self._app.node, cached.game, request.list or 1
        with inside("player"):
            force = find_player(game.state, request.player).lists.get(number)
        if force is not None and is_seal(force):
            you = access.part_in(call.caller, cached.listing)
            with citing():
                if game.state.is_sealed and (you is None or you.seat not in (None, request.player)):
                    raise SEALED()
                state = await node.in_thread(self._manager.opened, game)
                if is_seal(force := state.players[request.player].lists[number]):
                    raise SEAL_LOST(player=request.player)
        if force is None or (template := game.state.template) is None:
            return pb.GetForceResponse(force=force)
        document, places = await node.in_thread(taken_apart, template, force, node.rulesets)
        return pb.GetForceResponse(
            force=force,
            document=to_json(document) if document else None,
            deployments={seat: to_json(each) for seat, each in places.items()},
        )

    async def issue_slips(self, request: pb.IssueSlipsRequest, call: Call) -> pb.IssueSlipsResponse:
        manager, node = self._manager, self._app.node
        cached = await manager.managed(call.caller, request.tournament)
        start = link_start(request.base_url, cached.listing.id)
        reissue = node.checked_id(request.command_id, "command_id") if request.reissue else None
        tokens = await issue_slips(manager, cached, call.issuer, request.players, reissue)
        names, reply = (
            await manager.names(cached),
            pb.IssueSlipsResponse(key_id=self._app.signer.key_id),
        )
        for player, token in tokens.items():
            if token is None:
                reply.withheld.append(player)
            else:
                reply.slips.add(
                    player=player, name=names.of(player), token=token, link=start + token
                )
        return reply

    async def appoint_judge(
        self, request: pb.AppointJudgeRequest, call: Call
    ) -> pb.AppointJudgeResponse:
        cached = await self._manager.managed(call.caller, request.tournament)
        name = self._app.node.checked_id(request.name.strip(), "name")
        credential, token = await self._app.tokens.issue(
            call.caller,
            call.issuer.token,
            request.command_id,
            Grant(Role.JUDGE, cached.listing.id, name=name),
        )
        return pb.AppointJudgeResponse(token=token, credential=credential_view(credential))

    async def dismiss_judge(
        self, request: pb.DismissJudgeRequest, call: Call
    ) -> pb.DismissJudgeResponse:
        cached, node = await self._manager.managed(call.caller, request.tournament), self._app.node
        judge = await node.in_thread(node.store.credential, node.checked_id(request.judge, "judge"))
        if judge is None or (judge.role, judge.game) != (Role.JUDGE, cached.listing.id):
            raise reasons.NO_SUCH_JUDGE(id=request.judge)
        await self._app.tokens.revoke(call.caller, judge.id)
        return pb.DismissJudgeResponse()

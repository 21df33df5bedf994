"""TournamentService: players, their names and slips, and judges."""

from attrs import frozen

from fleetlog.engine import Role, inside
from fleetlog.engine.codec import to_json
from fleetlog.service.api.calls import Call
from fleetlog.service.api.views import credential_view
from fleetlog.service.app import Application
from fleetlog.service.auth.tokens import Grant
from fleetlog.service.tournaments import reasons
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.service.tournaments.slips import issue_slips, link_start
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.chapters.joining import taken_apart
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
        with inside("player"):
            player = find_player(cached.game.state, request.player)
        node, template = self._app.node, cached.game.state.template
        if player.force is None or template is None:
            return pb.GetForceResponse(force=player.force)
        document, places = await node.in_thread(taken_apart, template, player.force, node.rulesets)
        return pb.GetForceResponse(
            force=player.force,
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

"""AccessService: tokens and keys."""

from attrs import frozen

from fleetlog.engine import Role, inside
from fleetlog.engine.codec import one_of
from fleetlog.engine.record import key_id_of
from fleetlog.service.api.calls import Call, Route, bind, given, given_time
from fleetlog.service.api.pages import page_size
from fleetlog.service.api.typed import enum_name
from fleetlog.service.api.views import credential_view, timestamp
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import Grant
from fleetlog.v1 import access_service_pb2 as pb
from fleetlog.v1 import game_pb2

__all__ = ["routes"]


def routes(app: Application) -> list[Route]:
    """The service's RPCs."""
    api = AccessApi(app)
    return bind(
        pb.DESCRIPTOR.services_by_name["AccessService"],
        IssueToken=api.issue_token,
        RevokeToken=api.revoke_token,
        ListTokens=api.list_tokens,
        WhoAmI=api.who_am_i,
        ListKeys=api.list_keys,
    )


@frozen
class AccessApi:
    """Each method is the RPC of the same name, which access_service.proto describes."""

    _app: Application

    async def issue_token(self, request: pb.IssueTokenRequest, call: Call) -> pb.IssueTokenResponse:
        access.organiser(call.caller)
        with inside("role"):
            role = one_of(enum_name(game_pb2.Role.DESCRIPTOR, request.role), Role)
        game, seat = given(request, "game"), given(request, "seat")
        grant = Grant(role, game, seat, request.name, given_time(request, "expires"))
        credential, token = await self._app.tokens.issue(
            call.caller, call.issuer.token, request.command_id, grant
        )
        return pb.IssueTokenResponse(token=token, credential=credential_view(credential))

    async def revoke_token(
        self, request: pb.RevokeTokenRequest, call: Call
    ) -> pb.RevokeTokenResponse:
        credential = await self._app.tokens.revoke(call.caller, request.id)
        if credential.game and credential.role is Role.SEAT:
            # It may be the bot's, whose seats are in the game's summary.
            await self._app.node.in_thread(self._app.node.store.mark_changed, credential.game)
        return pb.RevokeTokenResponse(credential=credential_view(credential))

    async def list_tokens(self, request: pb.ListTokensRequest, call: Call) -> pb.ListTokensResponse:
        most = page_size(500)
        after = request.page_token and self._app.node.checked_id(request.page_token, "page_token")
        found = await self._app.tokens.listed(call.caller, given(request, "game"), most + 1, after)
        return pb.ListTokensResponse(
            credentials=map(credential_view, found[:most]),
            next_page_token=found[most - 1].id if len(found) > most else "",
        )

    async def who_am_i(self, _: pb.WhoAmIRequest, call: Call) -> pb.WhoAmIResponse:
        return pb.WhoAmIResponse(credential=credential_view(access.signed_in(call.caller)))

    async def list_keys(self, _: pb.ListKeysRequest, call: Call) -> pb.ListKeysResponse:
        keys = await self._app.node.in_thread(self._app.node.store.keys)
        return pb.ListKeysResponse(
            keys=[
                pb.Key(
                    id=key_id_of(key.public_key),
                    public_key=key.public_key,
                    created=timestamp(key.created),
                    retired=timestamp(key.retired),
                )
                for key in keys
            ]
        )

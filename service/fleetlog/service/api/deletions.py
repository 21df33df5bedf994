"""DeletionService: deleting games, their tombstones, and erasing tokens' names."""

from attrs import frozen

from fleetlog.engine import Language
from fleetlog.engine.record import Tombstone, TombstoneAudit, audit_tombstone
from fleetlog.files.receipts import parse_key, parse_tombstone
from fleetlog.files.text import decode_text
from fleetlog.service.api.calls import Call, Route, bind
from fleetlog.service.api.judge.uploads import NOT_A_KEY, read_receipts
from fleetlog.service.api.refusals import refusal_view
from fleetlog.service.api.views import credential_view, game_view, timestamp
from fleetlog.service.app import Application
from fleetlog.service.deleting import Deleter, find_tombstone
from fleetlog.v1 import deletion_service_pb2 as pb

__all__ = ["routes"]


def routes(app: Application) -> list[Route]:
    """The service's RPCs. It also starts finishing the deletions that a crash cut short."""
    deleter = Deleter(app)
    deleter.start()
    api = DeletionApi(app, deleter)
    return bind(
        pb.DESCRIPTOR.services_by_name["DeletionService"],
        PreviewDeletion=api.preview_deletion,
        DeleteGame=api.delete_game,
        GetTombstone=api.get_tombstone,
        AuditTombstone=api.audit_tombstone,
        EraseTokenName=api.erase_token_name,
    )


@frozen
class DeletionApi:
    """Each method is the RPC of the same name, which deletion_service.proto describes."""

    _app: Application
    _deleter: Deleter

    async def preview_deletion(
        self, request: pb.PreviewDeletionRequest, call: Call
    ) -> pb.PreviewDeletionResponse:
        row, games, forks = await self._deleter.preview(call.caller, request.game)
        return pb.PreviewDeletionResponse(game=game_view(row), games=games, forks=forks)

    async def delete_game(self, request: pb.DeleteGameRequest, call: Call) -> pb.DeleteGameResponse:
        tombstone = await self._deleter.delete(call.caller, request.game)
        return pb.DeleteGameResponse(tombstone=_view(tombstone))

    async def get_tombstone(
        self, request: pb.GetTombstoneRequest, _: Call
    ) -> pb.GetTombstoneResponse:
        node = self._app.node
        game = node.checked_id(request.game, "game")
        tombstone = await node.in_thread(find_tombstone, node.store, game)
        return pb.GetTombstoneResponse(tombstone=_view(tombstone))

    async def audit_tombstone(
        self, request: pb.AuditTombstoneRequest, call: Call
    ) -> pb.AuditTombstoneResponse:
        return await self._app.node.in_thread(_audit, request, call.language)

    async def erase_token_name(
        self, request: pb.EraseTokenNameRequest, call: Call
    ) -> pb.EraseTokenNameResponse:
        credential = await self._app.tokens.erase_name(call.caller, request.id)
        return pb.EraseTokenNameResponse(credential=credential_view(credential))


def _audit(request: pb.AuditTombstoneRequest, language: Language) -> pb.AuditTombstoneResponse:
    tombstone = parse_tombstone(decode_text(request.file))
    receipts, key = read_receipts(request.receipts), parse_key(request.key)
    if key is None and request.HasField("key"):
        findings = TombstoneAudit(NOT_A_KEY().at("key"))
    else:
        findings = audit_tombstone(tombstone, key=key, receipts=receipts)
    return pb.AuditTombstoneResponse(
        tombstone=_view(tombstone),
        ok=findings.flaw is None,
        flaw=refusal_view(findings.flaw, language) if findings.flaw else None,
        proven=[text.render(language) for text in findings.proven],
        not_proven=[text.render(language) for text in findings.not_proven],
    )


def _view(tombstone: Tombstone) -> pb.Tombstone:
    return pb.Tombstone(
        game=tombstone.game,
        seq=tombstone.seq,
        hash=tombstone.hash,
        deleted=timestamp(tombstone.deleted),
        deleted_by=tombstone.deleted_by,
        key_id=tombstone.key_id,
        public_key=tombstone.public_key,
        signature=tombstone.signature,
    )

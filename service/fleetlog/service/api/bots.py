"""BotService and ShareService."""

from collections.abc import Callable

from fleetlog.engine import Code, Reason, inside
from fleetlog.files.text import decode_text
from fleetlog.reports.qr import qr_rows
from fleetlog.service.api.calls import Call, Route, bind
from fleetlog.service.api.views import credential_view
from fleetlog.service.app import Application
from fleetlog.service.bots import Bots
from fleetlog.service.demo.visitors import welcome_visitor
from fleetlog.service.node.addresses import WebAddress
from fleetlog.v1 import bot_service_pb2 as pb

__all__ = ["routes", "share_routes"]

_NO_DEMO = Reason(
    "This server is not a demo. Ask its organiser for a link.",
    "Это не демонстрационный сервер. Попросите ссылку у его организатора.",
    code=Code.FORBIDDEN,
    id="server.no_demo",
)


def routes(app: Application, bots: Bots) -> list[Route]:
    """BotService's RPCs."""

    async def seat_bot(request: pb.SeatBotRequest, call: Call) -> pb.SeatBotResponse:
        effort = request.effort if request.HasField("effort") else None
        credential = await bots.seat(call.caller, request.game, request.seat, effort)
        return pb.SeatBotResponse(credential=credential_view(credential))

    return bind(pb.DESCRIPTOR.services_by_name["BotService"], SeatBot=seat_bot)


def share_routes(
    app: Application, locate: Callable[[], WebAddress | None], *, demo: bool
) -> list[Route]:
    """ShareService's RPCs, which know what the application does not: where it listens."""

    async def describe_server(_: pb.DescribeServerRequest, __: Call) -> pb.DescribeServerResponse:
        address = await app.node.in_thread(locate)
        return pb.DescribeServerResponse(
            url=address.best if address else "",
            local_only=not (address and address.shared),
            demo=demo,
            key_id=app.signer.key_id,
        )

    async def make_qr_code(request: pb.MakeQrCodeRequest, _: Call) -> pb.MakeQrCodeResponse:
        with inside("text"):
            return pb.MakeQrCodeResponse(rows=await app.node.in_thread(qr_rows, request.text))

    async def decode(request: pb.DecodeTextRequest, _: Call) -> pb.DecodeTextResponse:
        return pb.DecodeTextResponse(text=await app.node.in_thread(decode_text, request.file))

    async def join_demo(_: pb.JoinDemoRequest, __: Call) -> pb.JoinDemoResponse:
        if not demo:
            raise _NO_DEMO()
        return pb.JoinDemoResponse(token=await welcome_visitor(app.tokens))

    return bind(
        pb.DESCRIPTOR.services_by_name["ShareService"],
        DescribeServer=describe_server,
        MakeQrCode=make_qr_code,
        DecodeText=decode,
        JoinDemo=join_demo,
    )

"""gRPC's errors, as the refusals that the engine raises in process."""

import grpc
from grpc_status import rpc_status

from fleetlog.engine import Code, DiceNeeded, Reason, Refusal, Roll, Throw, verbatim
from fleetlog.v1 import game_pb2 as pb

__all__ = ["CLOSED", "FALSE_RECEIPT", "FORKED_LOG", "ServerRefusal", "refusal_from", "refusal_in"]

_UNREACHABLE = Reason(
    "No answer from {address}. Is the server running, and does it use TLS as expected? ({cause})",
    "Нет ответа от {address}. Запущен ли сервер, и совпадают ли настройки TLS? ({cause})",
    code=Code.UNAVAILABLE,
    id="client.unreachable",
)
CLOSED = Reason(
    "The client is closed.", "Клиент закрыт.", code=Code.UNAVAILABLE, id="client.closed"
)
FALSE_RECEIPT = Reason(
    "The server's receipt for entry {seq} has a false signature.",
    "Подпись квитанции сервера на запись {seq} неверна.",
    code=Code.INTERNAL,
    id="client.false_receipt",
)
FORKED_LOG = Reason(
    "The server has signed two different entries {seq}. Keep the receipts, and call a judge.",
    "Сервер подписал две разные записи {seq}. Сохраните квитанции и позовите судью.",
    code=Code.CONFLICT,
    id="client.forked_log",
)

_LOST = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
    # The server's own faults carry a refusal. Without one, these are a proxy's reset or error page.
    grpc.StatusCode.INTERNAL,
    grpc.StatusCode.UNKNOWN,
)


class ServerRefusal(Refusal):
    """A `Refusal` that came from a server. In a conflict, `seq` is the game's latest entry."""

    seq: int | None = None
    retry: bool = False
    """Whether the same request may succeed if it is sent again."""


def refusal_from(error: grpc.RpcError, address: str) -> Refusal:
    """The refusal in an error's details, or else one that says what gRPC said."""
    status, detail = rpc_status.from_call(error), pb.Refusal()  # type: ignore[arg-type]
    if status is not None and any(packed.Unpack(detail) for packed in status.details):
        return refusal_in(detail)
    if error.code() in _LOST:
        cause = (error.details() or "").rpartition(": ")[2].rstrip("]")
        why = _UNREACHABLE(address=address, cause=cause)
        lost = ServerRefusal(why.code, why.text, id=why.id)
        lost.retry = True
        return lost
    code = Code.LIMIT if error.code() is grpc.StatusCode.RESOURCE_EXHAUSTED else Code.INTERNAL
    return ServerRefusal(code, verbatim(error.details() or error.code().name))


def refusal_in(detail: pb.Refusal) -> Refusal:
    """The refusal that a message describes."""
    text = verbatim(detail.message.removeprefix(f"{detail.field}: "))
    if detail.HasField("dice_needed"):
        next_up = detail.dice_needed
        rolls = [
            Roll(r.seat, r.sides, tuple(r.faces), r.purpose, r.subject, typed_by=r.typed_by)
            for r in next_up.rolls
        ]
        throw = Throw(next_up.seat, next_up.count, next_up.sides, next_up.purpose, next_up.subject)
        return DiceNeeded(text, detail.seq, rolls, throw)
    code = Code(detail.code) if detail.code in set(Code) else Code.INTERNAL
    refusal = ServerRefusal(
        code, text, rule=detail.rule or None, field=detail.field or None, id=detail.id
    )
    refusal.marks, refusal.retry = detail.marks, detail.retry
    refusal.seq = detail.seq if detail.HasField("seq") else None
    return refusal

"""Refusals on the wire."""

from grpc import StatusCode

from fleetlog.engine import Code, DiceNeeded, Language, Refusal
from fleetlog.service.api.views import roll_view
from fleetlog.service.node.reasons import HeadRefusal, may_pass
from fleetlog.v1 import game_pb2 as pb

__all__ = ["STATUS", "refusal_view"]

STATUS = {
    Code.INVALID: StatusCode.INVALID_ARGUMENT,
    Code.ILLEGAL: StatusCode.FAILED_PRECONDITION,
    Code.DICE_NEEDED: StatusCode.FAILED_PRECONDITION,
    Code.FORBIDDEN: StatusCode.PERMISSION_DENIED,
    Code.UNAUTHENTICATED: StatusCode.UNAUTHENTICATED,
    Code.NOT_FOUND: StatusCode.NOT_FOUND,
    Code.OUT_OF_RANGE: StatusCode.OUT_OF_RANGE,
    Code.CONFLICT: StatusCode.ABORTED,
    Code.ID_REUSED: StatusCode.ALREADY_EXISTS,
    Code.LIMIT: StatusCode.RESOURCE_EXHAUSTED,
    Code.UNAVAILABLE: StatusCode.UNAVAILABLE,
    Code.INTERNAL: StatusCode.INTERNAL,
}

# A status travels in a trailer, and gRPC's clients drop trailers over 8 KiB. The message is in
# there three times, once with each byte of Cyrillic spelt as three.
_MESSAGE_BYTES = 700
_DETAIL_BYTES = 3_000


def refusal_view(refusal: Refusal, language: Language) -> pb.Refusal:
    """The typed detail of an error."""
    view = pb.Refusal(
        code=refusal.code,
        id=refusal.id,
        rule=refusal.rule or "",
        marks=refusal.marks,
        field=_clipped(refusal.field or ""),
        message=_clipped(refusal.message(language)),
        retry=may_pass(refusal),
    )
    if isinstance(refusal, HeadRefusal | DiceNeeded):
        view.seq = refusal.seq
    if isinstance(refusal, DiceNeeded):
        throw, needed = refusal.throw, view.dice_needed
        needed.seat, needed.count, needed.sides = throw.seat, throw.count, throw.sides
        needed.purpose, needed.subject = throw.purpose, throw.subject
        needed.used = sum(len(roll.faces) for roll in refusal.rolls)
        needed.rolls.extend(map(roll_view, refusal.rolls[-64:]))
        while needed.rolls and view.ByteSize() > _DETAIL_BYTES:
            del needed.rolls[0]
    return view


def _clipped(words: str) -> str:
    data = words.encode(errors="backslashreplace")
    return data[:_MESSAGE_BYTES].decode(errors="ignore") + "…" * (len(data) > _MESSAGE_BYTES)

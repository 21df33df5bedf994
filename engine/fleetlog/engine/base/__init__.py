"""Words, refusals and field types."""

from fleetlog.engine.base import malformed
from fleetlog.engine.base.escapes import spelt_out
from fleetlog.engine.base.hashing import digest, framed
from fleetlog.engine.base.malformed import shortened
from fleetlog.engine.base.reasons import (
    JUDGE_ACTS_FOR,
    NO_SUCH_ENTRY,
    NO_SUCH_FACE,
    NO_SUCH_SEAT,
    SPARE_FACES,
    WINNER_OR_DRAW,
)
from fleetlog.engine.base.refusal import invalid
from fleetlog.engine.base.unavailable import RulesUnavailable
from fleetlog.engine.base.values import ID_LENGTH, TEXT_LENGTH, Json, Seq

__all__ = [
    "ID_LENGTH",
    "JUDGE_ACTS_FOR",
    "NO_SUCH_ENTRY",
    "NO_SUCH_FACE",
    "NO_SUCH_SEAT",
    "SPARE_FACES",
    "TEXT_LENGTH",
    "WINNER_OR_DRAW",
    "Json",
    "RulesUnavailable",
    "Seq",
    "digest",
    "framed",
    "invalid",
    "malformed",
    "shortened",
    "spelt_out",
]

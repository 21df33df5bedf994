"""Events of break tests and rallies."""

from enum import StrEnum

from attrs import frozen

from fleetlog.engine import Hundredths, tagged
from fleetlog.rules.squadrons.events.subjects import OfSquadron
from fleetlog.rules.squadrons.rolls import BreakRoll


class Trigger(StrEnum):
    """Why a squadron owes a test (B2)."""

    MODEL_LOST = "model_lost"
    COMMODORE_DIED = "commodore_died"


class Excuse(StrEnum):
    """Why a squadron does not test (B3, B4)."""

    ATTACHED = "attached"
    NO_MODELS = "no_models"
    BROKEN = "broken"
    TESTED = "tested"
    TESTED_SINCE_ACTIVATION = "tested_since_activation"


@frozen
class Situation:
    """What B7 to B10 are judged on. Referee mode has the players' word, and no distances."""

    lost: int
    starting: int
    commodore_dead: bool
    out_of_command: bool
    near_commodore: bool
    command_model: str
    widest_gap: Hundredths | None = None
    """From the command model to the farthest model that counts."""
    commodore_gap: Hundredths | None = None


@tagged("break_test_owed")
@frozen
class BreakTestOwed(OfSquadron):
    """A squadron owes a test. If it did `already`, it still owes only one."""

    trigger: Trigger
    already: bool
    rule: str = "B2"


@tagged("break_test_excused")
@frozen
class BreakTestExcused(OfSquadron):
    """A squadron does not test. `cancelled` says that it had owed one until now."""

    excuse: Excuse
    cancelled: bool
    rule: str


@tagged("break_test_due")
@frozen
class BreakTestDue(OfSquadron):
    """An owed test fell due at the end of an activation."""

    rule: str = "B5"


@tagged("break_test_taken")
@frozen
class BreakTestTaken(OfSquadron):
    """A squadron took its test."""

    situation: Situation
    roll: BreakRoll
    rule: str = "B6"


@tagged("break_tests_forgotten")
@frozen
class BreakTestsForgotten:
    """An activation began, so the squadrons that had tested can be made to test again."""

    squadrons: tuple[str, ...]
    rule: str = "B4"


@tagged("squadron_broken")
@frozen
class SquadronBroken(OfSquadron):
    """A squadron failed its test."""

    rule: str = "B11"


@tagged("rally_rolled")
@frozen
class RallyRolled(OfSquadron):
    """A Broken squadron tried to rally."""

    situation: Situation
    roll: BreakRoll
    rule: str = "H9"


@tagged("rallied")
@frozen
class Rallied(OfSquadron):
    """A squadron is Broken no longer."""

    rule: str = "H9"


MoraleEvent = (
    BreakTestOwed
    | BreakTestExcused
    | BreakTestDue
    | BreakTestTaken
    | BreakTestsForgotten
    | SquadronBroken
    | RallyRolled
    | Rallied
)

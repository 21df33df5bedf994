"""A scenario's keys, and what makes one playable."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated

from attrs import frozen

from fleetlog.engine import (
    AtLeast,
    Count,
    Hundredths,
    Id,
    Limit,
    Limits,
    Positive,
    check_unique,
    inside,
)
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.table import Inches, Point, Table, inches

UNITS = Limit("units", 2_000)
DICE_POOL = Limit("dice_pool", 200)
FITTINGS = Limit("fittings", 64)

_Pool = Annotated[int, AtLeast(0), DICE_POOL]
_NEEDED_IN_PLAY = ("at", "hull", "damage_rating", "critical_rating")


class Mode(StrEnum):
    """Whether the engine runs the whole game, or only the break tests of a real table."""

    PLAY = "play"
    REFEREE = "referee"


class BreakDice(StrEnum):
    """What a six does in a break test (B6)."""

    PLAIN = "plain"
    EXPLODING = "exploding"


class BreakTests(StrEnum):
    """How often a squadron can be made to test (B4)."""

    ONCE_A_TURN = "once_a_turn"
    ONCE_AN_ACTIVATION = "once_an_activation"


@frozen
class Options:
    """How this game is played."""

    mode: Mode = Mode.PLAY
    break_dice: BreakDice = BreakDice.PLAIN
    command_range: Inches = inches(6)
    turns: Positive = 6
    table: Table = Table(inches(72), inches(48))
    break_tests: BreakTests = BreakTests.ONCE_A_TURN
    half_points: bool = False


@frozen
class Weapon:
    """`dice` is the pool in each range band, nearest first."""

    id: Id
    dice: tuple[_Pool, ...]


@frozen
class Profile:
    """A model as the scenario lists it. Referee mode reads only the first three keys."""

    id: Id
    attached: bool = False
    points: Count = 0
    at: Point | None = None
    hull: Positive | None = None
    damage_rating: Positive | None = None
    critical_rating: Positive | None = None
    move: Inches = Hundredths(0)
    counter: _Pool = 0
    weapons: tuple[Weapon, ...] = ()


@frozen
class Roster:
    """A squadron as the scenario lists it."""

    id: Id
    seat: Id
    models: Annotated[tuple[Profile, ...], AtLeast(1), UNITS]


@frozen
class Setup:
    """The rule set's own keys in a scenario."""

    squadrons: Annotated[tuple[Roster, ...], UNITS]
    options: Options = Options()
    commodores: Mapping[Id, Id] = {}


def check(setup: Setup, seats: Sequence[str], limits: Limits) -> None:
    """Refuses a scenario whose parts do not fit together."""
    if 0 in setup.options.table:
        raise reasons.FLAT_TABLE().at("table").at("options")
    with inside("squadrons"):
        limits.check(UNITS, sum(len(roster.models) for roster in setup.squadrons))
        check_unique(roster.id for roster in setup.squadrons)
        model_ids: set[str] = set()
        for place, roster in enumerate(setup.squadrons):
            with inside(place):
                _check_fittings(roster, limits)
                _check_roster(roster, setup.options, seats, model_ids)
        for seat in seats:
            if all(roster.seat != seat for roster in setup.squadrons):
                raise reasons.NO_FLEET(seat=seat)
    for seat, carrier in setup.commodores.items():
        with inside("commodores", seat):
            _check_seat(seat, seats)
            fleet = (roster for roster in setup.squadrons if roster.seat == seat)
            if all(model.id != carrier for roster in fleet for model in roster.models):
                raise reasons.NO_SUCH_CARRIER(model=carrier, seat=seat)


def check_on_table(point: Point, table: Table) -> None:
    """Refuses a place that a scenario or a judge gave, if it is off the table."""
    if not table.holds(point):
        raise reasons.PLACED_OFF_TABLE(at=point, table=table).at("at")


def _check_seat(seat: str, seats: Sequence[str]) -> None:
    if seat not in seats:
        raise reasons.NO_SUCH_SEAT(seat=seat, seats=seats)


def _check_fittings(roster: Roster, limits: Limits) -> None:
    """The first release had no such limit, so a stored game is not held to it."""
    if limits.relaxed:
        return
    for place, model in enumerate(roster.models):
        with inside("models", place, "weapons"):
            limits.check(FITTINGS, len(model.weapons))
            for number, weapon in enumerate(model.weapons):
                with inside(number, "dice"):
                    limits.check(FITTINGS, len(weapon.dice))


def _check_roster(roster: Roster, options: Options, seats: Sequence[str], seen: set[str]) -> None:
    with inside("seat"):
        _check_seat(roster.seat, seats)
    with inside("models"):
        check_unique((model.id for model in roster.models), seen)
        if all(model.attached for model in roster.models):
            raise reasons.ALL_ATTACHED()
        for place, model in enumerate(roster.models):
            with inside(place):
                _check_profile(model, options)


def _check_profile(model: Profile, options: Options) -> None:
    with inside("weapons"):
        check_unique(weapon.id for weapon in model.weapons)
    if options.mode is Mode.PLAY:
        for key in _NEEDED_IN_PLAY:
            if getattr(model, key) is None:
                raise reasons.NEEDED_IN_PLAY().at(key)
        assert model.at is not None
        check_on_table(model.at, options.table)

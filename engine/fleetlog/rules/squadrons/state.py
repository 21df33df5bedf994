"""The game at one moment."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from attrs import frozen

from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.rolls import BreakRoll
from fleetlog.rules.squadrons.scenario import Mode, Options, Profile, Setup
from fleetlog.rules.squadrons.table import Point


class Cause(StrEnum):
    """The four ways to lose a model (B1)."""

    DESTROYED = "destroyed"
    ABANDONED = "abandoned"
    CAPTURED = "captured"
    REMOVED = "removed"


class Status(StrEnum):
    """Whether a model is still in play, or else the `Cause` of its loss."""

    ACTIVE = "active"
    DESTROYED = "destroyed"
    ABANDONED = "abandoned"
    CAPTURED = "captured"
    REMOVED = "removed"


@frozen
class Model:
    """One miniature. In referee mode `hull` and `at` stay at zero, and nothing reads them."""

    id: str
    squadron: str
    seat: str
    profile: Profile
    hull: int
    at: Point
    status: Status = Status.ACTIVE
    half_hull: bool = False
    """Its owner's word, in referee mode (H11)."""

    @property
    def is_lost(self) -> bool:
        """B1."""
        return self.status is not Status.ACTIVE

    @property
    def full_hull(self) -> int:
        """The hull that it started with."""
        return self.profile.hull or 0

    @property
    def names(self) -> tuple[str, str, str]:
        """Its own id, its squadron's and its seat, with which every event about it starts."""
        return self.id, self.squadron, self.seat


@frozen
class Squadron:
    """`activated` is about this turn. `tested` lasts as long as B4 remembers a test."""

    id: str
    seat: str
    models: tuple[str, ...]
    broken: bool = False
    owes_test: bool = False
    activated: bool = False
    tested: bool = False
    last_test: BreakRoll | None = None


@frozen
class Activation:
    """The active squadron, and what models have used up since it was activated."""

    squadron: str
    seat: str
    moved: tuple[str, ...] = ()
    fired: Mapping[str, tuple[str, ...]] = {}
    """Weapons, by model."""
    countered: tuple[str, ...] = ()


@frozen
class Objective:
    """Points that a seat reported (H12). Objectives are numbered from 1, as they are reported."""

    number: int
    seat: str
    points: int
    text: str


@frozen
class State:
    """Squadrons and models are kept in scenario order."""

    seats: tuple[str, ...]
    options: Options
    commodores: Mapping[str, str]
    squadrons: Mapping[str, Squadron]
    models: Mapping[str, Model]
    turn: int = 1
    activation: Activation | None = None
    went_last: str | None = None
    """The seat that made this turn's latest activation."""
    out_of_turns: bool = False
    objectives: tuple[Objective, ...] = ()

    @property
    def refereed(self) -> bool:
        """Whether the game is on a real table."""
        return self.options.mode is Mode.REFEREE

    def enemy_of(self, seat: str) -> str:
        """The other seat."""
        return self.seats[1 - self.seats.index(seat)]

    def model(self, name: str, field: str = "model") -> Model:
        """The model that a command's field names."""
        if name not in self.models:
            raise reasons.NO_SUCH_MODEL(model=name).at(field)
        return self.models[name]

    def squadron(self, name: str) -> Squadron:
        """The squadron that a command names."""
        if name not in self.squadrons:
            raise reasons.NO_SUCH_SQUADRON(squadron=name).at("squadron")
        return self.squadrons[name]

    def objective(self, number: int) -> Objective:
        """The objective that a correction names."""
        if number > len(self.objectives):
            raise reasons.NO_SUCH_OBJECTIVE(number=number).at("objective")
        return self.objectives[number - 1]

    def fleet(self, seat: str) -> list[Squadron]:
        """A seat's squadrons."""
        return [squadron for squadron in self.squadrons.values() if squadron.seat == seat]

    def members(self, squadron: Squadron) -> Iterator[Model]:
        """All the models that a squadron started with."""
        return (self.models[name] for name in squadron.models)

    def survivors(self, squadron: Squadron) -> Iterator[Model]:
        """A squadron's models that are not lost, attached ones too."""
        return (model for model in self.members(squadron) if not model.is_lost)

    def forces(self, seat: str) -> Iterator[Model]:
        """A seat's models that are not lost."""
        return (model for model in self.models.values() if model.seat == seat and not model.is_lost)


def start(setup: Setup, seats: Sequence[str]) -> State:
    """The table before the first activation."""
    squadrons, models = {}, {}
    corner = Point._make((0, 0))
    for roster in setup.squadrons:
        squadrons[roster.id] = Squadron(roster.id, roster.seat, tuple(m.id for m in roster.models))
        for profile in roster.models:
            if setup.options.mode is Mode.REFEREE:
                profile = Profile(profile.id, profile.attached, profile.points)
            hull, at = profile.hull or 0, profile.at or corner
            models[profile.id] = Model(profile.id, roster.id, roster.seat, profile, hull, at)
    return State(tuple(seats), setup.options, setup.commodores, squadrons, models)

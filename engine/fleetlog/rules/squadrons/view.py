"""The state as frontends get it, with all that the rules derive already worked out."""

from collections.abc import Mapping

from attrs import evolve as changed
from attrs import frozen

from fleetlog.engine import Hundredths
from fleetlog.rules.squadrons.chapters import break_tests, victory
from fleetlog.rules.squadrons.rolls import SUCCESS_ON, BreakRoll
from fleetlog.rules.squadrons.scenario import Options
from fleetlog.rules.squadrons.state import Activation, Model, Objective, Squadron, State, Status
from fleetlog.rules.squadrons.table import Point

_NO_ACTIVATION = Activation("", "")


@frozen
class WeaponView:
    """A weapon. `fired` is about the open activation."""

    id: str
    dice: tuple[int, ...]
    fired: bool


@frozen
class ModelView:
    """A model. What only play mode tracks is None in referee mode."""

    squadron: str
    seat: str
    status: Status
    attached: bool
    points: int
    at: Point | None
    hull: int | None
    full_hull: int | None
    damage_rating: int | None
    critical_rating: int | None
    move: Hundredths
    counter: int
    weapons: tuple[WeaponView, ...]
    moved: bool
    countered: bool
    half_hull: bool
    """Whether it counts as damaged for H11."""
    half_points: int
    scored: int
    """What the enemy has for it now."""


@frozen
class SquadronView:
    """A squadron. `lost` and `starting` leave out attached models, as B7 does."""

    seat: str
    models: tuple[str, ...]
    broken: bool
    owes_test: bool
    activated: bool
    tested: bool
    last_test: BreakRoll | None
    lost: int
    starting: int
    command_model: str | None
    out_of_command: tuple[str, ...]


@frozen
class CommodoreView:
    """A seat's Commodore, and the model that carries him."""

    model: str
    alive: bool


@frozen
class BreakRules:
    """The fixed numbers of a break test: B6's least face that succeeds, and B10's range."""

    success_on: int = SUCCESS_ON
    commodore_range: Hundredths = break_tests.COMMODORE_RANGE


@frozen
class View:
    """The whole table."""

    turn: int
    seats: tuple[str, ...]
    options: Options
    active_squadron: str | None
    tests_due: tuple[str, ...]
    scores: Mapping[str, int]
    commodores: Mapping[str, CommodoreView]
    squadron_order: tuple[str, ...]
    squadrons: Mapping[str, SquadronView]
    models: Mapping[str, ModelView]
    objectives: tuple[Objective, ...]
    break_rules: BreakRules = BreakRules()


def view(state: State) -> View:
    """What a frontend draws."""
    return View(
        turn=state.turn,
        seats=state.seats,
        options=state.options,
        active_squadron=state.activation.squadron if state.activation else None,
        tests_due=tuple(squadron.id for squadron in break_tests.due(state)),
        scores=victory.scores(state),
        commodores={
            seat: CommodoreView(carrier, not state.models[carrier].is_lost)
            for seat, carrier in state.commodores.items()
        },
        squadron_order=tuple(state.squadrons),
        squadrons={name: _squadron(state, squadron) for name, squadron in state.squadrons.items()},
        models={name: _model(state, model) for name, model in state.models.items()},
        objectives=state.objectives,
    )


def final_view(state: State) -> View:
    """H10: no test is due once the game is over, however it ended."""
    return changed(view(state), tests_due=())


def _squadron(state: State, squadron: Squadron) -> SquadronView:
    counted = break_tests.counted(state, squadron)
    gaps = {} if state.refereed else break_tests.gaps(counted)
    lost, starting = break_tests.strength(state, squadron)
    return SquadronView(
        seat=squadron.seat,
        models=squadron.models,
        broken=squadron.broken,
        owes_test=squadron.owes_test,
        activated=squadron.activated,
        tested=squadron.tested,
        last_test=squadron.last_test,
        lost=lost,
        starting=starting,
        command_model=counted[0].id if counted else None,
        out_of_command=tuple(m for m, gap in gaps.items() if gap > state.options.command_range),
    )


def _model(state: State, model: Model) -> ModelView:
    profile, used = model.profile, state.activation or _NO_ACTIVATION
    fired = used.fired.get(model.id, ())
    return ModelView(
        squadron=model.squadron,
        seat=model.seat,
        status=model.status,
        attached=profile.attached,
        points=profile.points,
        at=None if state.refereed else model.at,
        hull=None if state.refereed else model.hull,
        full_hull=profile.hull,
        damage_rating=profile.damage_rating,
        critical_rating=profile.critical_rating,
        move=profile.move,
        counter=profile.counter,
        weapons=tuple(WeaponView(w.id, w.dice, w.id in fired) for w in profile.weapons),
        moved=model.id in used.moved,
        countered=model.id in used.countered,
        half_hull=victory.at_half_hull(state, model),
        half_points=victory.half_points(model),
        scored=victory.scored_for(state, model),
    )

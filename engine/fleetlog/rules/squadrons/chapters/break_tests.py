"""Break tests: B2 to B11. Here "model" leaves out attached ones (B3)."""

from attrs import frozen

from fleetlog.engine import Dice, Hundredths
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import victory
from fleetlog.rules.squadrons.commands import BreakTest
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.rolls import BreakRoll, Factor, Modifier, Purpose, roll_pool
from fleetlog.rules.squadrons.scenario import BreakDice, BreakTests
from fleetlog.rules.squadrons.state import Model, Squadron, State
from fleetlog.rules.squadrons.table import distance, inches

COMMODORE_RANGE = inches(8)


def counted(state: State, squadron: Squadron) -> list[Model]:
    """B3: the survivors that are not attached."""
    return [model for model in state.survivors(squadron) if not model.profile.attached]


def command_model(state: State, squadron: Squadron) -> Model | None:
    """B10: the first listed survivor, if any is left."""
    return next((model for model in state.survivors(squadron) if not model.profile.attached), None)


def strength(state: State, squadron: Squadron) -> tuple[int, int]:
    """B7: how many models are lost, and how many started."""
    lost = [model.is_lost for model in state.members(squadron) if not model.profile.attached]
    return sum(lost), len(lost)


def gaps(models: list[Model]) -> dict[str, Hundredths]:
    """B8: how far each of a squadron's counted models is from the first, its command model."""
    return {model.id: distance(models[0].at, model.at) for model in models}


def living_commodore(state: State, seat: str) -> Model | None:
    """The model that carries the seat's Commodore, if he was named and is alive."""
    carrier = state.models[state.commodores[seat]] if seat in state.commodores else None
    return None if carrier is None or carrier.is_lost else carrier


def excuse_for(state: State, squadron: Squadron) -> e.Excuse | None:
    """B4: why a squadron owes nothing, whatever it loses."""
    if command_model(state, squadron) is None:
        return e.Excuse.NO_MODELS
    if squadron.broken:
        return e.Excuse.BROKEN
    if not squadron.tested or squadron.owes_test:
        return None
    once_a_turn = state.options.break_tests is BreakTests.ONCE_A_TURN
    return e.Excuse.TESTED if once_a_turn else e.Excuse.TESTED_SINCE_ACTIVATION


def forget_tests(story: Story) -> None:
    """B4, with tests once an activation: a new activation clears the memory of who has tested."""
    state = story.state
    if state.options.break_tests is BreakTests.ONCE_AN_ACTIVATION and (
        tested := tuple(name for name, squadron in state.squadrons.items() if squadron.tested)
    ):
        story.add(e.BreakTestsForgotten(tested))


def owe(story: Story, squadron: Squadron, trigger: e.Trigger) -> None:
    """B2: the squadron owes one test, unless B4 excuses it."""
    if excuse := excuse_for(story.state, squadron):
        story.add(e.BreakTestExcused(squadron.id, squadron.seat, excuse, squadron.owes_test, "B4"))
    else:
        story.add(e.BreakTestOwed(squadron.id, squadron.seat, trigger, squadron.owes_test))


def due(state: State) -> list[Squadron]:
    """B5: owed tests are due whenever no activation is open, until the game ends (H10)."""
    if state.activation is not None:
        return []
    owing = [squadron for squadron in state.squadrons.values() if squadron.owes_test]
    return [] if owing and victory.result(state) else owing


@frozen
class Test:
    """What a squadron has to roll."""

    squadron: Squadron
    situation: e.Situation
    exploding: bool

    @property
    def penalties(self) -> list[Modifier]:
        """Each adds one to the successes needed."""
        now = self.situation
        conditions = (
            ("B7", Factor.HALF_STRENGTH, 2 * now.lost >= now.starting),
            ("B8", Factor.OUT_OF_COMMAND, now.out_of_command),
            ("B9", Factor.COMMODORE_DEAD, now.commodore_dead),
        )
        return [Modifier(rule, factor, 1) for rule, factor, holds in conditions if holds]

    @property
    def bonuses(self) -> list[Modifier]:
        """Each adds a die."""
        return [Modifier("B10", Factor.NEAR_COMMODORE, 1)] if self.situation.near_commodore else []

    @property
    def needed(self) -> int:
        """B6: one success, plus one for each of B7, B8 and B9."""
        return 1 + len(self.penalties)

    @property
    def pool(self) -> int:
        """B6: three dice, plus one for B10."""
        return 3 + len(self.bonuses)

    def roll(self, dice: Dice, purpose: Purpose) -> BreakRoll:
        """B6: it is rolled even if it cannot be passed."""
        name, seat = self.squadron.id, self.squadron.seat
        faces, successes = roll_pool(
            dice, self.pool, exploding=self.exploding, seat=seat, purpose=purpose, subject=name
        )
        modifiers = (*self.penalties, *self.bonuses)
        passed = successes >= self.needed
        return BreakRoll(self.pool, faces, self.needed, successes, passed, modifiers)


def size_up(state: State, squadron: Squadron, report: BreakTest | None = None) -> Test:
    """B7 to B10 as they stand now: measured in play mode, and as reported in referee mode."""
    models = counted(state, squadron)
    commodore = living_commodore(state, squadron.seat)
    if report is not None and state.refereed:
        widest_gap = commodore_gap = None
        out_of_command, near_commodore = bool(report.out_of_command), bool(report.near_commodore)
    else:
        widest_gap = max(gaps(models).values())
        commodore_gap = distance(models[0].at, commodore.at) if commodore else None
        out_of_command = widest_gap > state.options.command_range
        near_commodore = commodore_gap is not None and commodore_gap <= COMMODORE_RANGE
    lost, starting = strength(state, squadron)
    situation = e.Situation(
        lost=lost,
        starting=starting,
        commodore_dead=commodore is None and squadron.seat in state.commodores,
        out_of_command=out_of_command,
        near_commodore=near_commodore,
        command_model=models[0].id,
        widest_gap=widest_gap,
        commodore_gap=commodore_gap,
    )
    return Test(squadron, situation, state.options.break_dice is BreakDice.EXPLODING)


def possible_reports(state: State, squadron: Squadron) -> list[BreakTest]:
    """Referee mode: each pair of measurements for B8 and B10 that can be true of the squadron."""
    models = counted(state, squadron)
    commodore = living_commodore(state, squadron.seat)

    def near(out_of_command: bool) -> tuple[bool, ...]:
        if commodore is None:
            return (False,)
        in_command = commodore in models and not out_of_command
        is_close = in_command and state.options.command_range <= COMMODORE_RANGE
        return (True,) if is_close or commodore is models[0] else (False, True)

    apart = (False, True) if len(models) > 1 else (False,)
    return [BreakTest(squadron.id, out, is_near) for out in apart for is_near in near(out)]


def take(story: Story, seat: str, command: BreakTest, dice: Dice) -> None:
    """The owner rolls a test that is due. B11: a squadron that fails is Broken."""
    state = story.state
    squadron = state.squadron(command.squadron)
    if squadron.seat != seat:
        raise reasons.NOT_YOUR_TEST(squadron=squadron.id, seat=squadron.seat)
    if not squadron.owes_test:
        raise reasons.NO_TEST_OWED(squadron=squadron.id)
    if state.activation is not None:
        raise reasons.TEST_NOT_DUE(squadron=state.activation.squadron)
    _check_measurements(state, seat, command)

    test = size_up(state, squadron, command)
    roll = test.roll(dice, Purpose.BREAK_TEST)
    story.add(e.BreakTestTaken(squadron.id, seat, test.situation, roll))
    if not roll.passed:
        story.add(e.SquadronBroken(squadron.id, seat))


def _check_measurements(state: State, seat: str, command: BreakTest) -> None:
    for field in ("out_of_command", "near_commodore"):
        given = getattr(command, field) is not None
        if state.refereed and not given:
            raise reasons.MEASUREMENT_NEEDED().at(field)
        if given and not state.refereed:
            raise reasons.MEASUREMENT_UNWANTED().at(field)
    if command.near_commodore and living_commodore(state, seat) is None:
        raise reasons.NO_COMMODORE(seat=seat).at("near_commodore")

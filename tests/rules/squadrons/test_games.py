"""Whole games: the samples, and seeded random ones."""

import contextlib
import random
from itertools import product

import attrs
import pytest

from fleetlog.engine import Actor, DiceNeeded, Ink, Language, OneOf, Refusal, Role, bot, tell
from fleetlog.rules.squadrons import RULES, Cause, Point
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons.table import distance, inches
from tests.rules.squadrons.tables import FAIL, played, refereed, ship
from tests.support.games import playout, samples, scenario_of, start

SAMPLES = samples(RULES)
CLUB_RULES = {"break_tests": "once_an_activation", "half_points": True}


def sample(name, seed=0, **options):
    scenario = scenario_of(SAMPLES[name])
    return start(RULES, scenario | {"options": scenario["options"] | options}, seed)


def meddle(match, luck):
    """A judge's random correction, or None if the rules refuse it."""
    state = match.game.state
    model, name = luck.choice(list(state.models)), luck.choice(list(state.squadrons))
    fields = luck.choice(
        [
            {"model": model, "hull": luck.randint(0, 2)},
            {"model": model, "at": [luck.randint(0, 24), luck.randint(0, 24)]},
            {"model": model, "status": luck.choice(["active", "captured"])},
            {"model": model, "half_hull": luck.random() < 0.5},
            {"objective": 1, "points": luck.randint(0, 50)},
            {"squadron": name, "tested": luck.random() < 0.5},
            {"squadron": name, "broken": luck.random() < 0.5},
            {"squadron": name, "owes_test": luck.random() < 0.5},
        ]
    )
    with contextlib.suppress(Refusal):
        return match.play("judge", {"correct": {"reason": "why not", **fields}})


@pytest.fixture(scope="module")
def moments():
    """Each entry of some random games, with the state after it."""
    seen = []
    for name, seed in product(SAMPLES, range(4)):
        match, luck = sample(name, seed, **CLUB_RULES if seed % 2 else {}), random.Random(seed)
        for entry in playout(match, seed, whim=0.1):
            seen.append((entry, match.game.state))
            if luck.random() < 0.1 and (correction := meddle(match, luck)):
                seen.append((correction, match.game.state))
        assert match.game.result is not None
    return seen


def test_the_gyros_and_tanks_both_test_once_the_gyros_have_finished():
    match, due = sample("gyros-and-tanks"), []
    for step in map(dict, SAMPLES["gyros-and-tanks"]["steps"]):
        by, dice = step.pop("by"), step.pop("dice", ())
        match.play(by, step, dice)
        due.append(match.state["tests_due"])
    assert due == [[]] * 7 + [["gyros", "tanks"], ["gyros"], []]
    lost = [name for name, model in match.state["models"].items() if model["status"] != "active"]
    assert lost == ["gyro-1", "tank-1"]
    assert [squadron["broken"] for squadron in match.state["squadrons"].values()] == [False, True]


@pytest.mark.parametrize("seed", range(3))
def test_bots_fight_the_skirmish_to_its_end_and_scuttle_nothing(seed):
    match = sample("skirmish", seed)
    commands = {type(entry.command) for entry in playout(match, seed, most=199, whim=0)}
    assert sum(match.game.result.scores.values()) > 0
    assert {c.Move, c.Attack} <= commands
    assert c.ReportLoss not in commands


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_never_moves_a_model_onto_another(seed):
    match = sample("skirmish", seed)
    for entry in playout(match, seed, most=199, whim=0):
        if isinstance(move := entry.command, c.Move):
            others = [m for m in match.game.state.models.values() if m.id != move.model]
            assert min(distance(move.to, other.at) for other in others) >= inches(3)


@pytest.mark.parametrize("seed", range(3))
def test_bots_play_a_refereed_game_over_several_turns(seed):
    match = sample("referee", seed)
    commands = {type(entry.command) for entry in playout(match, seed, most=199, whim=0)}
    assert match.game.result is not None
    assert match.state["turn"] > 3
    assert c.BreakTest in commands


def test_random_games_keep_the_invariants(moments):
    for _, state in moments:
        seen = RULES.view(state)
        assert not (seen.tests_due and (seen.active_squadron or RULES.result(state)))
        assert bool(RULES.to_act(state)) == (RULES.result(state) is None)
        for squadron in seen.squadrons.values():
            assert not (squadron.owes_test and (squadron.broken or not squadron.command_model))
        if not state.refereed:
            assert seen.turn <= seen.options.turns
            for model in seen.models.values():
                assert (model.status == "active") <= model.hull <= model.full_hull
                assert seen.options.table.holds(model.at)


def test_every_kind_of_event_happens_cites_a_rule_and_is_told_in_both_languages(moments):
    events = [x for entry, _ in moments for x in entry.events if hasattr(x, "rule")]
    assert {type(event) for event in events} == set(RULES.events.values())
    for event in events:
        assert event.rule in RULES.rulebook
        english, russian = (tell(RULES, event).render(language) for language in Language)
        assert english != russian
        assert "{" not in english + russian


def test_an_event_about_a_model_names_its_squadron_and_seat(moments):
    for entry, state in moments:
        for event in entry.events:
            if hasattr(event, "model"):
                assert (event.model, event.squadron, event.seat) == state.models[event.model].names
            if isinstance(event, e.AttackDeclared):
                names = (event.target, event.target_squadron, event.target_seat)
                assert names == state.models[event.target].names


class FirstThrow:
    def roll(self, *_, **__):
        raise DiceNeeded(RULES.title, 0, (), None)


def accepts(state, seat, command):
    try:
        RULES.decide(state, Actor(seat, Role.SEAT, seat), command, FirstThrow())
    except Refusal as refusal:
        return isinstance(refusal, DiceNeeded)
    return True


def listed(state, seat):
    for action in RULES.actions(state, seat):
        picks = {x.field: [o.value for o in x.options] for x in action.choices if type(x) is OneOf}
        for values in product(*picks.values()):
            yield attrs.evolve(action.command, **dict(zip(picks, values, strict=True)))


def conceivable(state):
    yield from (c.EndTurn(), c.EndActivation(), c.ReportObjective(1))
    for name in state.squadrons:
        yield from (c.Activate(name), c.ReportRally(name))
        yield from (c.BreakTest(name, *said) for said in product([None, False, True], repeat=2))
    for model in state.models.values():
        yield c.Move(model.id, model.at)
        yield from (c.ReportLoss(model.id, cause) for cause in Cause)
        yield from (c.ReportDamage(model.id, half_hull) for half_hull in (False, True))
        for weapon, target in product(model.profile.weapons, state.models):
            yield c.Attack(model.id, weapon.id, target)


def assert_listed_exactly(state):
    for seat in state.seats:
        legal = {command for command in conceivable(state) if accepts(state, seat, command)}
        offered = set(listed(state, seat))
        assert offered <= legal
        # Measurements that cannot be true are taken on the players' word, but not offered.
        tested = {command.squadron for command in offered if type(command) is c.BreakTest}
        assert all(type(x) is c.BreakTest and x.squadron in tested for x in legal - offered)


def test_the_listed_actions_are_exactly_the_legal_commands(moments):
    luck = random.Random(0)
    for _, state in moments[::7]:
        if RULES.result(state) is None:
            assert_listed_exactly(state)
            for seat in state.seats:
                for action in RULES.actions(state, seat):
                    assert accepts(state, seat, bot.fill_in(action, luck))


def test_a_crowd_with_the_same_targets_shares_an_action():
    red = [ship(f"a{n}", [1 if n < 20 else 20, 1]) for n in range(40)]
    table = played(red, [ship("b1", [10, 1]), ship("b2", [30, 1])])
    table.activate("red", squadron="a")
    assert_listed_exactly(table.match.game.state)
    assert sum(type(action.command) is c.Attack for action in table.match.actions("red")) == 2


def test_drawings_stay_in_their_frames(moments):
    for _, state in moments[::20]:
        assert all(sum(len(span.text) for span in line) <= 100 for line in RULES.sketch(state))
        picture = RULES.picture(state)
        for x, y in (point for shape in picture.shapes for point in shape.points):
            assert 0 <= x - picture.left <= picture.width
            assert 0 <= y - picture.top <= picture.height


@pytest.mark.parametrize("make", [played, refereed])
def test_the_picture_marks_wrecks_and_broken_squadrons(make):
    table = make()
    table.lose("a1")
    table.test(FAIL)
    shapes = RULES.picture(table.match.game.state).shapes
    assert [s.subject for s in shapes if s.ink is Ink.WRECK] == ["a1"]
    assert [(s.subject, str(s.text)) for s in shapes if s.ink is Ink.ALERT] == [("a", "Broken")]


def test_the_board_rings_each_command_model():
    shapes = RULES.picture(played(command_range=4.5).match.game.state).shapes
    rings = [(s.points, s.size) for s in shapes if s.ink is Ink.ZONE]
    assert rings == [([Point(1000, 1000)], 450), ([Point(1000, 1500)], 450)]

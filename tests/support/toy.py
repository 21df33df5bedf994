"""A race to a goal: the smallest game that needs all of the kernel. Any seat may move at any time.

In version 2 a throw with a six earns one more die. In version 1 it did not.
"""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from attrs import evolve as changed
from attrs import frozen

from fleetlog.engine import (
    Action,
    AtMost,
    Between,
    Count,
    Id,
    Positive,
    Reason,
    Remark,
    Result,
    Rule,
    RuleSet,
    Text,
)
from tests.support import games

MOST = 3
TOO_FAR = Reason("A walk is at most 3.", "Пешком можно пройти не больше 3.", rule="T1")
NOT_RACING = Reason("{seat} is not racing.", "{seat} не участвует в гонке.", rule="T3")


@frozen
class Setup:
    goal: Positive = 100


@frozen
class Race:
    goal: int
    scores: Mapping[str, int]


@frozen
class Walk:
    steps: Positive = 1


@frozen
class Run:
    count: Annotated[Positive, AtMost(50)] = 1


@frozen
class Correct:
    """Sets a seat's score, or with none given rolls for it."""

    seat: Id
    score: Count | None = None
    reason: Remark = ""


@frozen
class Moved:
    rule: str
    seat: str
    score: int


def decide(race, actor, command, dice, *, sixes):
    seat = actor.seat
    match command:
        case Walk(steps):
            if steps > MOST:
                raise TOO_FAR()
            yield Moved("T1", seat, race.scores[seat] + steps)
        case Run(count):
            faces = dice.roll(count, seat=seat, purpose="run", subject=seat)
            if sixes and 6 in faces:
                faces += dice.roll(1, seat=seat, purpose="sprint", subject=seat)
            yield Moved("T2", seat, race.scores[seat] + sum(faces))
        case Correct(seat, score):
            if seat not in race.scores:
                raise NOT_RACING(seat=seat)
            if score is None:
                (score,) = dice.roll(1, seat=seat, purpose="run", subject=seat)
            yield Moved("T3", seat, score)


def result(race):
    return Result.on_points(race.scores) if max(race.scores.values()) >= race.goal else None


FIRST_RULES = RuleSet(
    name="toy",
    version=1,
    title=Text("Race", "Гонка"),
    seats=range(1, 5),
    rulebook={
        "T1": Rule("S", Text("Walk up to 3.", "Пройдите до 3 шагов.")),
        "T2": Rule("R", Text("Run what the dice show.", "Пробегите выпавшее на кубиках.")),
        "T3": Rule("H", Text("A judge sets a score.", "Судья задаёт счёт.")),
    },
    purposes={
        "run": Text("{subject} runs", "{subject} бежит"),
        "sprint": Text("{subject} sprints", "{subject} ускоряется"),
    },
    setup=Setup,
    state=Race,
    commands={"walk": Walk, "run": Run, "correct": Correct},
    events={"moved": Moved},
    start=lambda setup, seats: Race(setup.goal, dict.fromkeys(seats, 0)),
    decide=partial(decide, sixes=False),
    evolve=lambda race, moved: changed(race, scores={**race.scores, moved.seat: moved.score}),
    to_act=lambda race: list(race.scores),
    actions=lambda race, seat: [
        Action(Walk(), [Between("steps", 1, MOST)]),
        Action(Run(), [Between("count", 1, MOST)]),
    ],
    scores=lambda race: race.scores,
    result=result,
    tell=lambda moved: Text("{seat} is at {score}.", "{seat} на отметке {score}.").fill(
        seat=moved.seat, score=moved.score
    ),
)
RULES = changed(FIRST_RULES, version=2, previous=FIRST_RULES, decide=partial(decide, sixes=True))
RULESETS = {"toy": RULES}


def race(*seats, rules=RULES, seed=0, **keys):
    """A seeded match, between red and blue unless `seats` are named."""
    scenario = {"ruleset": "toy", "seats": list(seats or ("red", "blue")), **keys}
    return games.start(rules, scenario, seed)

"""Small games to test on. Red's squadron is `a`, with models a1, a2…, and blue's is `b`."""

from contextlib import contextmanager

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.rules.squadrons import RULES
from tests.support.games import start

HEADER = {"ruleset": "squadrons", "seats": ["red", "blue"], "dice": "table"}
PASS, FAIL = [4, 4, 4], [1, 2, 3]


class Table:
    """A match whose commands are methods: `table.move("red", model="a1", to=[1, 1])`."""

    def __init__(self, scenario):
        self.match = start(RULES, HEADER | scenario)

    def __getattr__(self, tag):
        return lambda by, dice=(), **fields: self.match.play(by, {tag: fields}, dice).events

    def lose(self, *models, cause="destroyed"):
        for name in models:
            events = self.report_loss(self.model(name)["seat"], model=name, cause=cause)
        return events

    def judge(self, **fields):
        return self.correct("judge", reason="checked", **fields)

    def test(self, dice, squadron="a", *, apart=False, near=False):
        """Takes a break test, and gives its `last_test`."""
        refereed = self.match.state["options"]["mode"] == "referee"
        measured = {"out_of_command": apart, "near_commodore": near} if refereed else {}
        self.break_test(self.squadron(squadron)["seat"], dice, squadron=squadron, **measured)
        return self.squadron(squadron)["last_test"]

    def fire(self, dice, model="a1", target="b1", weapon="gun"):
        return self.attack("red", dice, model=model, weapon=weapon, target=target)

    def run_through(self, *squadrons):
        for name in squadrons:
            seat = self.squadron(name)["seat"]
            self.activate(seat, squadron=name)
            self.end_activation(seat)

    def model(self, name):
        return self.match.state["models"][name]

    def squadron(self, name):
        return self.match.state["squadrons"][name]

    @property
    def due(self):
        return self.match.state["tests_due"]

    @property
    def result(self):
        result = self.match.game.result
        return result and (result.winner, dict(result.scores))


def squadron(name, seat, *models):
    return {"id": name, "seat": seat, "models": list(models)}


def refereed(size=4, commodores=None, **options):
    """`a` also has an `escort`, and red has a second squadron, `hq`, whose one model is `flag`."""
    a, b = ([{"id": f"{s}{n + 1}", "points": 10} for n in range(size)] for s in "ab")
    return Table(
        {
            "options": {"mode": "referee", **options},
            "commodores": {"red": "flag"} if commodores is None else commodores,
            "squadrons": [
                squadron("a", "red", *a, {"id": "escort", "attached": True, "points": 5}),
                squadron("hq", "red", {"id": "flag", "points": 100}),
                squadron("b", "blue", *b),
            ],
        }
    )


def ship(name, at, dice=(3, 2), **stats):
    """Hull 3, ratings 2 and 4, move 5, and a `gun`."""
    basic = {"hull": 3, "damage_rating": 2, "critical_rating": 4, "move": 5, "points": 10}
    return {"id": name, "at": at, "weapons": [{"id": "gun", "dice": list(dice)}]} | basic | stats


def played(red=None, blue=None, *, flag=None, **options):
    """With `flag`, red's Commodore is at that point, in a squadron `hq` that is listed last."""
    red = red or [ship("a1", [10, 10]), ship("a2", [12, 10]), ship("a3", [14, 10])]
    blue = blue or [ship("b1", [10, 15]), ship("b2", [12, 15]), ship("b3", [14, 15])]
    squadrons = [squadron("a", "red", *red), squadron("b", "blue", *blue)]
    if flag:
        squadrons.append(squadron("hq", "red", ship("flag", flag)))
    commodores = {"red": "flag"} if flag else {}
    return Table({"options": options, "commodores": commodores, "squadrons": squadrons})


def duel(attacker=None, target=None, at=(10, 15)):
    """`a` is active, and a1, at [10, 10], faces b1. Each has a companion far away."""
    table = played(
        [ship("a1", [10, 10], **attacker or {}), ship("a2", [70, 1])],
        [ship("b1", list(at), **target or {}), ship("b2", [70, 47])],
    )
    table.activate("red", squadron="a")
    return table


def only(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


@contextmanager
def illegal(rule):
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.code, caught.value.rule) == (Code.ILLEGAL, rule)


@contextmanager
def invalid(field):
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.code, caught.value.field) == (Code.INVALID, field)

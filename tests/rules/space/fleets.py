"""Small battles with table dice, so that a test gives every face."""

import pytest

from fleetlog.engine import Code, DiceNeeded, Language, Refusal, tell
from fleetlog.rules.space import RULES
from tests.support.games import start

STEPS = {"F": "forward", "L": "left", "R": "right"}


def ship(name, seat, kind, at, **stats):
    return {"id": name, "seat": seat, "kind": kind, "at": at, "armour": 20, "speed": 4, **stats}


def hammer(**stats):
    """Red's cruiser fills [0, 0], [-1, 0] and [-2, 0]."""
    return ship("hammer", "red", "cruiser", [0, 0], segments=3, armour=17, shield=5) | stats


def anvil(**stats):
    """Blue's frigate fills [2, 0] and [2, 1]."""
    frigate = ship("anvil", "blue", "frigate", [2, 0], facing=2, segments=2, armour=15, shield=4)
    return frigate | stats


def craft(name, seat="red", at=None, kind="fighter", **stats):
    return ship(name, seat, kind, at, armour=8) | stats


def station(name, seat, *cells, kind="station", **stats):
    return {"id": name, "seat": seat, "kind": kind, "cells": list(cells), "armour": 20, **stats}


def gun(kind="energy", damage=7, **stats):
    return {"id": "gun", "kind": kind, "damage": damage, "range": 6, "ammo": 1, **stats}


def troop(name, seat="red", kind="armoured_infantry", **stats):
    return {"id": name, "seat": seat, "kind": kind, "points": 100, **stats}


def body(name="haven", kind="planet", entry=([8, 0],), **stats):
    return {"id": name, "kind": kind, "entry": list(entry), "owner": "blue", **stats}


HOMES = (station("red-home", "red", [-9, 0]), station("blue-home", "blue", [0, 9]))


class Table:
    """A match. Each seat has a far-off station unless `homes` is empty, so no loss ends it."""

    def __init__(self, *units, troops=(), bodies=(), homes=HOMES, **options):
        scenario = {"ruleset": "space", "seats": ["red", "blue"], "dice": "table"}
        scenario |= {"units": [*units, *homes], "troops": list(troops), "bodies": list(bodies)}
        self.match = start(RULES, scenario | {"options": options})
        self.entry = None

    def play(self, tag, *faces, by="red", **fields):
        self.entry = self.match.play(by, {tag: fields}, faces)
        for event in self.entry.events:
            assert_bilingual(tell(RULES, event))
        return self

    def move(self, unit, steps, *faces, by="red"):
        return self.play("move", *faces, by=by, unit=unit, steps=[STEPS[step] for step in steps])

    def fire(self, *faces, unit="hammer", target="anvil", weapon="gun", by="red"):
        return self.play("fire", *faces, by=by, unit=unit, weapon=weapon, target=target)

    def correct(self, unit, **values):
        return self.play("correct", by="judge", reason="Mismeasured.", unit=unit, **values)

    def next_round(self, *faces):
        if self.state["turn"] == "red":
            self.play("end_turn")
        return self.play("end_turn", *faces, by="blue")

    def launch(self, *troops, purpose="boarding", at=(1, 0), carrier="hammer", by="red", name=""):
        order = {"shuttle": name or f"{troops[0]}-boat", "troops": troops, "at": at}
        return self.play("launch_shuttle", by=by, carrier=carrier, purpose=purpose, **order)

    def board(self, squad, target="anvil", by="red", **launch):
        self.launch(squad, by=by, **launch)
        return self.play("dock", by=by, shuttle=f"{squad}-boat", target=target)

    @property
    def state(self):
        return self.match.state

    def unit(self, name, *keys):
        values = tuple(self.state["units"][name][key] for key in keys)
        return values if len(keys) > 1 else values[0]

    def health(self, name):
        return self.unit(name, "armour", "shield")

    def troops(self, *names):
        return [self.state["troops"][name]["status"] for name in names]

    @property
    def tags(self):
        return [self.match.codec.tag(event) for event in self.entry.events]

    @property
    def rolls(self):
        return [(roll.seat, roll.purpose, roll.subject) for roll in self.entry.rolls]

    @property
    def story(self):
        return [str(tell(RULES, event)) for event in self.entry.events]


def assert_bilingual(text):
    english, russian = text.render(), text.render(Language.RU)
    assert english != russian
    assert any("а" <= letter <= "я" for letter in russian)


def refusal(act, *args, **fields):
    with pytest.raises(Refusal) as raised:
        act(*args, **fields)
    assert not isinstance(raised.value, DiceNeeded), "the command was legal"
    assert_bilingual(raised.value.text)
    return raised.value


def breach(act, *args, **fields):
    """The rule that the act breaks."""
    refused = refusal(act, *args, **fields)
    assert refused.code is Code.ILLEGAL
    return refused.rule


def malformed(act, *args, **fields):
    """The field that is wrong."""
    refused = refusal(act, *args, **fields)
    assert refused.code is Code.INVALID
    return refused.field

"""The workload on PyPI's `eventsourcing`, written as its manual would, at its quickest settings.

It makes the same checks and stores the same events with the same fields. It has no tokens, hash
chain, receipts, provable dice or command ids, since the library has none.
"""

import random
import time
from itertools import islice

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from tests.bench.workload import SEATS, moves, scenario

DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
TURNS = {"forward": 0, "left": 1, "right": -1}


def hull(at, facing, segments):
    dq, dr = DIRECTIONS[facing]
    return [(at[0] - n * dq, at[1] - n * dr) for n in range(segments)]


def distance(a, b):
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def require(condition):
    if not condition:
        raise ValueError("illegal")


class Battle(Aggregate):
    def __init__(self, units, radius):
        self.radius = radius
        self.ships = {
            unit["id"]: unit | {"facing": 0, "hexes": hull(unit["at"], 0, unit["segments"])}
            for unit in units
        }
        self.turn, self.round, self.done = SEATS[0], 1, set()

    def move(self, seat, unit, steps):
        ship = self.ships[unit]
        require(seat == self.turn == ship["seat"] and unit not in self.done)
        require(1 <= len(steps) <= ship["speed"])
        taken = {at for other in self.ships.values() if other is not ship for at in other["hexes"]}
        (q, r), facing = ship["at"], ship["facing"]
        for step in steps:
            facing = (facing + TURNS[step]) % 6
            if step == "forward":
                q, r = q + DIRECTIONS[facing][0], r + DIRECTIONS[facing][1]
            for at in hull((q, r), facing, ship["segments"]):
                require(at not in taken and distance(at, (0, 0)) <= self.radius)
        self.moved(unit, list(ship["at"]), ship["facing"], [q, r], facing, "H3")

    def fire(self, seat, unit, weapon, target):
        ship, enemy = self.ships[unit], self.ships[target]
        require(seat == self.turn == ship["seat"] != enemy["seat"])
        require((unit, weapon) not in self.done)
        gun = next(gun for gun in ship["weapons"] if gun["id"] == weapon)
        away = min(distance(a, b) for a in ship["hexes"] for b in enemy["hexes"])
        require(away <= gun["range"])
        self.fired(unit, weapon, target, gun["kind"], gun["damage"], away, "H4")
        face = random.randint(1, 6)
        self.shield_tested(target, face, face >= 4, "7.4")
        shield, armour, damage = enemy["shield"], enemy["armour"], gun["damage"]
        if face >= 4:
            self.damaged(target, damage - 1, shield, shield, armour, armour - damage + 1, "7.4")
        else:
            self.damaged(target, damage, shield, shield - damage, armour, armour, "7.3")

    def end_turn(self, seat):
        require(seat == self.turn)
        self.turn_ended(seat, SEATS[seat == SEATS[0]], "H1")
        if seat == SEATS[1]:
            self.round_started(self.round + 1, "H2")

    @event("Moved")
    def moved(self, unit, was_at, was_facing, at, facing, rule):
        ship = self.ships[unit]
        ship.update(at=at, facing=facing, hexes=hull(at, facing, ship["segments"]))
        self.done.add(unit)

    @event("Fired")
    def fired(self, unit, weapon, target, kind, damage, distance, rule):
        self.done.add((unit, weapon))

    @event("ShieldTested")
    def shield_tested(self, unit, face, passed, rule):
        pass

    @event("Damaged")
    def damaged(self, unit, damage, was_shield, shield, was_armour, armour, rule):
        self.ships[unit].update(shield=shield, armour=armour)

    @event("TurnEnded")
    def turn_ended(self, seat, following, rule):
        self.turn, self.done = following, set()

    @event("RoundStarted")
    def round_started(self, number, rule):
        self.round = number


def application(path, *, cached=True):
    settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    if cached:
        settings |= {
            "AGGREGATE_CACHE_MAXSIZE": "1024",
            "AGGREGATE_CACHE_FASTFORWARD": "n",
            "DEEPCOPY_FROM_AGGREGATE_CACHE": "n",
        }
    return Application(env=settings)


def new_battle():
    setup = scenario()
    return Battle(setup["units"], setup["options"]["radius"])


def play(battle, seat, command):
    ((name, fields),) = command.items()
    getattr(battle, name)(seat, **fields)


def commands_a_second(path, games, each, *, together=False):
    """With `together`, one command of every game is saved in each transaction."""
    app = application(path)
    battles = [new_battle() for _ in range(games)]
    app.save(*battles)
    groups = [battles] if together else [[battle] for battle in battles]
    began = time.perf_counter()
    for seat, command in islice(moves(), each):
        for group in groups:
            played = [app.repository.get(battle.id) for battle in group]
            for battle in played:
                play(battle, seat, command)
            app.save(*played)
    rate = games * each / (time.perf_counter() - began)
    app.close()
    return rate, sum(battle.version for battle in battles)


def replayer(path, entries, *, shots):
    """Stores a battle, and gives a function that replays it and says how many events it has."""
    app, battle = application(path, cached=False), new_battle()
    for seat, command in islice(moves(shots=shots), entries):
        play(battle, seat, command)
    app.save(battle)
    return lambda: app.repository.get(battle.id).version

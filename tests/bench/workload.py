"""The game that every contender plays: two fleets circle and shoot, and nobody ever sinks.

In a turn each ship moves one hex and turns, and fires a rail gun, which rolls a die against the
target's shield. That is two events an entry on average.
"""

from itertools import count

SEATS = ("red", "blue")
UNITS = 40
_SPACING = 7


def scenario(units=UNITS):
    side = int(units**0.5) + 1
    gun = {"id": "gun", "kind": "rail", "damage": 3, "range": 400}
    ships = [
        {
            "id": f"ship-{number}",
            "seat": SEATS[number % 2],
            "kind": "frigate",
            "at": [_SPACING * (place - side // 2) for place in divmod(number, side)],
            "segments": 2,
            "armour": 1_000_000,
            "shield": 1_000_000,
            "speed": 4,
            "weapons": [gun],
        }
        for number in range(units)
    ]
    options = {"rounds": 1_000_000, "radius": _SPACING * (side + 1)}
    return {"ruleset": "space", "seats": list(SEATS), "options": options, "units": ships}


def moves(units=UNITS, *, shots=True):
    """Endless (seat, command) pairs. Without `shots`, nearly every entry has one event."""
    for turn in count():
        seat = SEATS[turn % 2]
        for number in range(turn % 2, units, 2):
            ship, target = f"ship-{number}", f"ship-{number ^ 1}"
            yield seat, {"move": {"unit": ship, "steps": ["forward", "left"]}}
            if shots:
                yield seat, {"fire": {"unit": ship, "weapon": "gun", "target": target}}
        yield seat, {"end_turn": {}}

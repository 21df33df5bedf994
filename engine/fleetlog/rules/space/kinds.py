"""The rulebook's words for kinds of things."""

from enum import StrEnum


class UnitKind(StrEnum):
    """Ships, smallest first; stations and bases; craft; and shuttles, which are made at launch."""

    CORVETTE = "corvette"
    FRIGATE = "frigate"
    DESTROYER = "destroyer"
    CRUISER = "cruiser"
    BATTLESHIP = "battleship"
    CARRIER = "carrier"
    STATION = "station"
    BASE = "base"
    FIGHTER = "fighter"
    STRIKE = "strike"
    BOMBER = "bomber"
    SHUTTLE = "shuttle"


LIGHT_SHIPS = frozenset({UnitKind.CORVETTE, UnitKind.FRIGATE})
SHIPS = LIGHT_SHIPS | {UnitKind.DESTROYER, UnitKind.CRUISER, UnitKind.BATTLESHIP, UnitKind.CARRIER}
INSTALLATIONS = frozenset({UnitKind.STATION, UnitKind.BASE})
CRAFT = frozenset({UnitKind.FIGHTER, UnitKind.STRIKE, UnitKind.BOMBER})
LARGE = SHIPS | INSTALLATIONS


class UnitStatus(StrEnum):
    """Only active and drifting units are on the map."""

    ACTIVE = "active"
    STOWED = "stowed"
    DOCKED = "docked"
    DESCENDING = "descending"
    LANDED = "landed"
    DRIFTING = "drifting"
    DESTROYED = "destroyed"


class WeaponKind(StrEnum):
    """What a weapon fires, which decides how a shield and point defence treat it."""

    ENERGY = "energy"
    RAIL = "rail"
    PULSE = "pulse"
    MISSILE = "missile"
    TORPEDO = "torpedo"
    BOMB = "bomb"


RACKS = {WeaponKind.MISSILE: "missiles", WeaponKind.TORPEDO: "torpedoes", WeaponKind.BOMB: "bombs"}
"""The munitions, and the key that a hangar counts each under."""


class TroopKind(StrEnum):
    """A troop unit is a squad, a vehicle or a grav flyer."""

    ARMOURED_INFANTRY = "armoured_infantry"
    INFANTRY = "infantry"
    VEHICLE = "vehicle"
    GRAV = "grav"


class TroopStatus(StrEnum):
    """A squad is boarding from docking until the prize is decided. A garrison has landed."""

    ABOARD = "aboard"
    BOARDING = "boarding"
    LANDED = "landed"
    DEAD = "dead"


class BodyKind(StrEnum):
    """Only a planet has planetary hexes and an atmosphere."""

    PLANET = "planet"
    ASTEROID = "asteroid"


class Step(StrEnum):
    """One step of a move. Left adds one to the facing, and right subtracts one."""

    FORWARD = "forward"
    LEFT = "left"
    RIGHT = "right"


class Purpose(StrEnum):
    """What a shuttle is launched for."""

    BOARDING = "boarding"
    LANDING = "landing"


class Fate(StrEnum):
    """What the winner of a boarding does with the ship."""

    DRIFT = "drift"
    DESTROY = "destroy"
    CAPTURE = "capture"


class Site(StrEnum):
    """Where troops land: outside the base's energy shield, or under it."""

    OUTSIDE = "outside"
    UNDER_SHIELD = "under_shield"


class Obstacle(StrEnum):
    """Why a unit cannot be somewhere. An anchored one is a base, which no ram can push."""

    EDGE = "edge"
    ENTRY_ZONE = "entry_zone"
    UNIT = "unit"
    ANCHORED = "anchored"

"""What a force says. Craft and troops are written inside whatever carries them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import frozen

from fleetlog.engine import AtLeast, AtMost, Count, Id, Positive
from fleetlog.rules.space.hexes import Facing, Hex
from fleetlog.rules.space.kinds import TroopKind, UnitKind
from fleetlog.rules.space.scenario import DICE_POOL, FITTINGS, SEGMENTS, Speed, Weapon

MOST_UNITS = 200
"""Those in hangars aside."""

Path = tuple[str | int, ...]

_CraftKind = Literal[UnitKind.FIGHTER, UnitKind.STRIKE, UnitKind.BOMBER]
_Kind = Literal[
    UnitKind.CORVETTE,
    UnitKind.FRIGATE,
    UnitKind.DESTROYER,
    UnitKind.CRUISER,
    UnitKind.BATTLESHIP,
    UnitKind.CARRIER,
    UnitKind.STATION,
    UnitKind.BASE,
    _CraftKind,
]


@frozen(kw_only=True)
class ForceTroop:
    """A troop unit."""

    id: Id
    kind: TroopKind
    points: Count = 0
    jump_packs: bool = False


@frozen(kw_only=True)
class Magazine:
    """A craft's hangar, which holds only munitions."""

    missiles: Count = 0
    torpedoes: Count = 0
    bombs: Count = 0


@frozen(kw_only=True)
class ForceCraft:
    """A craft that starts in a hangar."""

    id: Id
    kind: _CraftKind
    points: Count = 0
    armour: Positive
    shield: Count = 0
    speed: Speed = 0
    point_defence: Annotated[int, AtLeast(0), DICE_POOL] = 0
    weapons: Annotated[tuple[Weapon, ...], FITTINGS] = ()
    hangars: Annotated[tuple[Magazine, ...], FITTINGS] = ()


@frozen(kw_only=True)
class ForceHangar:
    """A hangar with its load."""

    craft: Annotated[tuple[ForceCraft, ...], FITTINGS] = ()
    troops: Annotated[tuple[ForceTroop, ...], FITTINGS] = ()
    missiles: Count = 0
    torpedoes: Count = 0
    bombs: Count = 0


@frozen(kw_only=True)
class ForceUnit:
    """A unit that starts on the map. The `segments` of a station or a base are its cells."""

    id: Id
    kind: _Kind
    points: Count = 0
    segments: Annotated[int, AtLeast(1), SEGMENTS] = 1
    armour: Positive
    shield: Count = 0
    speed: Speed = 0
    point_defence: Annotated[int, AtLeast(0), DICE_POOL] = 0
    air_speed: Positive = 20
    weapons: Annotated[tuple[Weapon, ...], FITTINGS] = ()
    hangars: Annotated[tuple[ForceHangar, ...], FITTINGS] = ()
    troops: Annotated[tuple[ForceTroop, ...], FITTINGS] = ()


@frozen
class Force:
    """One player's fleet."""

    units: Annotated[tuple[ForceUnit, ...], AtMost(MOST_UNITS)] = ()

    def with_craft(self) -> Iterator[tuple[Path, ForceUnit | ForceCraft]]:
        """Every unit, each followed by the craft in its hangars, and where it is written."""
        for place, unit in enumerate(self.units):
            yield ("units", place), unit
            for number, hangar in enumerate(unit.hangars):
                for berth, craft in enumerate(hangar.craft):
                    yield ("units", place, "hangars", number, "craft", berth), craft

    def troops(self) -> Iterator[tuple[Path, ForceTroop]]:
        """Every troop unit, and where it is written."""
        for place, unit in enumerate(self.units):
            for number, hangar in enumerate(unit.hangars):
                for berth, troop in enumerate(hangar.troops):
                    yield ("units", place, "hangars", number, "troops", berth), troop
            for berth, troop in enumerate(unit.troops):
                yield ("units", place, "troops", berth), troop


@frozen
class Place:
    """Where a unit's bow starts, and which way it faces."""

    at: Hex
    facing: Facing = 0


def costs(force: Force) -> dict[str, int]:
    """Each unit's points, with those of the craft and troops that it carries."""
    return {f"units[{place}]": _cost(unit) for place, unit in enumerate(force.units)}


def _cost(unit: ForceUnit) -> int:
    craft = sum(craft.points for hangar in unit.hangars for craft in hangar.craft)
    troops = sum(troop.points for hangar in unit.hangars for troop in hangar.troops)
    return unit.points + craft + troops + sum(troop.points for troop in unit.troops)

"""A battle between two commands. Units, troops and bodies keep the scenario's order.

Nearly every event copies `State` and a `Unit`, so those two are tuples, which copy much faster.
"""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import frozen

from fleetlog.rules.space.hexes import Hex, line
from fleetlog.rules.space.kinds import (
    INSTALLATIONS,
    LARGE,
    BodyKind,
    Purpose,
    Site,
    TroopKind,
    TroopStatus,
    UnitKind,
    UnitStatus,
)
from fleetlog.rules.space.scenario import Hangar, Options, Weapon


@frozen
class Stats:
    """What never changes about a unit."""

    first_seat: str
    segments: int
    speed: int
    air_speed: int
    point_defence: int = 0
    points: int = 0
    purpose: Purpose | None = None


class Unit(NamedTuple):
    """Anything with armour. Only a unit on the map has `hexes`, and its bow is the first."""

    id: str
    seat: str
    kind: UnitKind
    stats: Stats
    status: UnitStatus
    armour: int
    shield: int
    hexes: tuple[Hex, ...]
    facing: int
    weapons: tuple[Weapon, ...] = ()
    hangars: tuple[Hangar, ...] = ()
    troops: tuple[str, ...] = ()
    """A corvette's or a shuttle's passengers. A docked shuttle still lists its squad."""
    prize_shuttles: tuple[str, ...] = ()
    """The shuttles that brought the commandos who hold it."""
    disarmed: bool = False

    @property
    def bow(self) -> Hex:
        """Its first hex."""
        return self.hexes[0]

    @property
    def is_large(self) -> bool:
        """A ship, a station or a base."""
        return self.kind in LARGE

    @property
    def hangar_craft(self) -> list[str]:
        """The craft in all its hangars."""
        return [craft for hangar in self.hangars for craft in hangar.craft]

    @property
    def hangar_troops(self) -> list[str]:
        """The troops in all its hangars."""
        return [troop for hangar in self.hangars for troop in hangar.troops]

    def hexes_from(self, bow: Hex, facing: int) -> tuple[Hex, ...]:
        """The hexes that it would fill with its bow there. Cells keep their shape."""
        if self.kind in INSTALLATIONS:
            dq, dr = bow.q - self.bow.q, bow.r - self.bow.r
            return tuple(Hex(q + dq, r + dr) for q, r in self.hexes)
        return line(bow, facing, self.stats.segments)


@frozen
class Troop:
    """A troop unit. Once landed it is on `body`, and can attack from the round `ready`."""

    id: str
    seat: str
    kind: TroopKind
    points: int
    jump_packs: bool
    status: TroopStatus = TroopStatus.ABOARD
    body: str | None = None
    ready: int = 1


@frozen
class Body:
    """A planet or an asteroid."""

    id: str
    kind: BodyKind
    entry: tuple[Hex, ...]
    atmosphere: int
    points: int
    first_owner: str | None
    owner: str | None


@frozen
class Party:
    """A docked shuttle, its squad, and the hex that it docked from."""

    shuttle: str
    squad: str
    at: Hex


@frozen
class Boarding:
    """The fight for one ship. `seat` attacks, and has `won` and `lost` that many stages."""

    seat: str
    stages: int
    parties: tuple[Party, ...] = ()
    fought: int = 0
    won: int = 0
    lost: int = 0
    taken: bool = False
    """The attacker has won, and must decide the prize."""

    @property
    def shuttles(self) -> tuple[str, ...]:
        """In the order that they docked."""
        return tuple(party.shuttle for party in self.parties)

    @property
    def squads(self) -> tuple[str, ...]:
        """In the order that they docked."""
        return tuple(party.squad for party in self.parties)


@frozen
class Flight:
    """A transport in a planet's atmosphere, which has `covered` that many cm of it."""

    body: str
    site: Site
    covered: int = 0


class State(NamedTuple):
    """Boardings are by ship, and flights by transport, each in the order that they began."""

    seats: tuple[str, ...]
    options: Options
    units: Mapping[str, Unit]
    troops: Mapping[str, Troop]
    bodies: Mapping[str, Body]
    turn: str | None
    """Whose turn it is. Nobody's, once the last round has ended."""
    round: int = 1
    moved: tuple[str, ...] = ()
    fired: Mapping[str, tuple[str, ...]] = {}
    """The weapons that each unit has fired this turn."""
    boardings: Mapping[str, Boarding] = {}
    flights: Mapping[str, Flight] = {}
    debris: tuple[Hex, ...] = ()

    @property
    def prizes(self) -> list[str]:
        """The ships whose fate is still to be decided."""
        return [ship for ship, boarding in self.boardings.items() if boarding.taken]

    def enemy_of(self, seat: str) -> str:
        """The other seat."""
        first, second = self.seats
        return second if seat == first else first

    def on_map(self) -> list[Unit]:
        """The active and drifting units."""
        return [unit for unit in self.units.values() if unit.hexes]

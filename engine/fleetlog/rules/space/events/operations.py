"""Events of hangars, boardings, invasions and rounds."""

from attrs import frozen

from fleetlog.engine import tagged
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import Purpose, Site


@frozen
class Tally:
    """One seat's D20, and 2 for each of its `units` after the first."""

    seat: str
    units: int
    face: int
    bonus: int
    total: int


@tagged("craft_launched")
@frozen
class CraftLaunched:
    """A craft left its hangar."""

    craft: str
    carrier: str
    at: Hex
    facing: int
    rule: str = "8.3"


@tagged("craft_recovered")
@frozen
class CraftRecovered:
    """A craft was stowed in that `hangar`, counted from 0."""

    craft: str
    carrier: str
    hangar: int
    rule: str = "8.3"


@tagged("shuttle_launched")
@frozen
class ShuttleLaunched:
    """A new unit, with the options' shuttle stats, took troops from a carrier's hangars."""

    shuttle: str
    carrier: str
    purpose: Purpose
    troops: tuple[str, ...]
    at: Hex
    facing: int
    rule: str


@tagged("cargo_lost")
@frozen
class CargoLost:
    """All that a unit carried was lost. `craft` includes the shuttles docked to a prize."""

    unit: str
    craft: tuple[str, ...]
    troops: tuple[str, ...]
    rule: str = "8.4"


@tagged("docked")
@frozen
class Docked:
    """A shuttle left the map at `at`, and its squad began or joined a boarding."""

    shuttle: str
    squad: str
    ship: str
    at: Hex
    squads: int
    """How many are now boarding the ship."""
    stages: int
    rule: str = "9.2"


@tagged("stage_tied")
@frozen
class StageTied:
    """A stage of a boarding was tied, and is rolled again."""

    ship: str
    attacker: Tally
    defender: Tally
    rule: str = "9.3"


@tagged("stage_fought")
@frozen
class StageFought:
    """A stage of a boarding, from 1. `won` and `lost` are the attacker's stages so far."""

    ship: str
    stage: int
    stages: int
    attacker: Tally
    defender: Tally
    won: int
    lost: int
    winner: str | None = None
    rule: str = "9.3"


@tagged("boarding_ended")
@frozen
class BoardingEnded:
    """The last stage is over. If the ship is `taken`, `seat` must decide the prize."""

    ship: str
    seat: str
    won: int
    lost: int
    taken: bool
    rule: str = "9.5"


@tagged("boarders_lost")
@frozen
class BoardersLost:
    """Squads and their shuttles were lost, with the ship (9.2) or in defeat (9.5)."""

    ship: str
    shuttles: tuple[str, ...]
    squads: tuple[str, ...]
    rule: str


@tagged("boarders_left")
@frozen
class BoardersLeft:
    """A shuttle and its squad returned to the hex that they docked from."""

    ship: str
    shuttle: str
    squad: str
    at: Hex
    rule: str = "9.6"


@tagged("set_adrift")
@frozen
class SetAdrift:
    """A ship keeps its seat, and never acts again."""

    ship: str
    rule: str = "9.6"


@tagged("captured")
@frozen
class Captured:
    """A ship passed to `seat`, and the commandos stay aboard."""

    ship: str
    seat: str
    shuttles: tuple[str, ...]
    squads: tuple[str, ...]
    disarmed: bool
    """It is larger than a frigate, so no weapon of its works again."""
    rule: str = "9.7"


@tagged("troops_loaded")
@frozen
class TroopsLoaded:
    """Troops went from a ship's hangars to a corvette."""

    corvette: str
    carrier: str
    troops: tuple[str, ...]
    rule: str = "10.3"


@tagged("descent_began")
@frozen
class DescentBegan:
    """A transport left the map, with `atmosphere` cm to fly."""

    unit: str
    body: str
    site: Site
    atmosphere: int
    rule: str = "10.5"


@tagged("atmosphere_flown")
@frozen
class AtmosphereFlown:
    """A transport flew `air_speed` cm, and has now `covered` that much of the atmosphere."""

    unit: str
    body: str
    air_speed: int
    covered: int
    atmosphere: int
    rule: str = "10.5"


@tagged("transport_landed")
@frozen
class TransportLanded:
    """A transport reached a planet (10.5) or an asteroid (10.8), where it stays."""

    unit: str
    body: str
    rule: str


@tagged("shield_crossed")
@frozen
class ShieldCrossed:
    """A troop unit landing under an enemy's shield rolled D6, and dies on a 1."""

    troop: str
    transport: str
    body: str
    face: int
    survived: bool
    rule: str = "10.7"


@tagged("troop_landed")
@frozen
class TroopLanded:
    """A troop unit reached a body, and can attack from the start of the round `ready`."""

    troop: str
    transport: str
    body: str
    site: Site
    ready: int
    rule: str


@tagged("ground_fought")
@frozen
class GroundFought:
    """Troops attacked a body's owner. A tie has no `casualty`."""

    body: str
    attacker: Tally
    defender: Tally
    casualty: str | None = None
    rule: str = "H6"


@tagged("attack_held")
@frozen
class AttackHeld:
    """A seat's ready troops did not attack, because the body had just changed hands."""

    body: str
    seat: str
    rule: str = "H6"


@tagged("body_taken")
@frozen
class BodyTaken:
    """A body with no defenders passed to `seat`."""

    body: str
    seat: str
    was_owner: str | None = None
    rule: str = "H6"


@tagged("turn_ended")
@frozen
class TurnEnded:
    """A seat ended its turn. After the last round's second turn there is no `next`."""

    seat: str
    next: str | None = None
    rule: str = "H1"


@tagged("round_started")
@frozen
class RoundStarted:
    """Boarding stages, ground fights and atmosphere flights follow, in that order."""

    round: int
    rule: str = "H2"


@tagged("seat_out")
@frozen
class SeatOut:
    """A seat has no active large unit, no body, and no troops landed or descending."""

    seat: str
    rule: str = "H7"


OperationEvent = (
    CraftLaunched
    | CraftRecovered
    | ShuttleLaunched
    | CargoLost
    | Docked
    | StageTied
    | StageFought
    | BoardingEnded
    | BoardersLost
    | BoardersLeft
    | SetAdrift
    | Captured
    | TroopsLoaded
    | DescentBegan
    | AtmosphereFlown
    | TransportLanded
    | ShieldCrossed
    | TroopLanded
    | GroundFought
    | AttackHeld
    | BodyTaken
    | TurnEnded
    | RoundStarted
    | SeatOut
)

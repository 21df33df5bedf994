"""Everything that can happen, under its stable tag. Each event carries its rule and working."""

from fleetlog.rules.space.events.combat import (
    BackedOff,
    Damaged,
    DebrisLeft,
    Destroyed,
    Exploded,
    Fired,
    HitReported,
    Moved,
    MunitionSpent,
    PointDefenceFired,
    PointDefenceSilent,
    PushBlocked,
    Pushed,
    RamAvoided,
    Rammed,
    ShieldDown,
    ShieldTested,
    UnitCorrected,
)
from fleetlog.rules.space.events.operations import (
    AtmosphereFlown,
    AttackHeld,
    BoardersLeft,
    BoardersLost,
    BoardingEnded,
    BodyTaken,
    Captured,
    CargoLost,
    CraftLaunched,
    CraftRecovered,
    DescentBegan,
    Docked,
    GroundFought,
    RoundStarted,
    SeatOut,
    SetAdrift,
    ShieldCrossed,
    ShuttleLaunched,
    StageFought,
    StageTied,
    Tally,
    TransportLanded,
    TroopLanded,
    TroopsLoaded,
    TurnEnded,
)

__all__ = [
    "EVENTS",
    "AtmosphereFlown",
    "AttackHeld",
    "BackedOff",
    "BoardersLeft",
    "BoardersLost",
    "BoardingEnded",
    "BodyTaken",
    "Captured",
    "CargoLost",
    "CombatEvent",
    "CraftLaunched",
    "CraftRecovered",
    "Damaged",
    "DebrisLeft",
    "DescentBegan",
    "Destroyed",
    "Docked",
    "Event",
    "Exploded",
    "Fired",
    "GroundFought",
    "HitReported",
    "Moved",
    "MunitionSpent",
    "OperationEvent",
    "PointDefenceFired",
    "PointDefenceSilent",
    "PushBlocked",
    "Pushed",
    "RamAvoided",
    "Rammed",
    "RoundStarted",
    "SeatOut",
    "SetAdrift",
    "ShieldCrossed",
    "ShieldDown",
    "ShieldTested",
    "ShuttleLaunched",
    "StageFought",
    "StageTied",
    "Tally",
    "TransportLanded",
    "TroopLanded",
    "TroopsLoaded",
    "TurnEnded",
    "UnitCorrected",
]

CombatEvent = (
    Moved
    | Rammed
    | RamAvoided
    | Pushed
    | PushBlocked
    | BackedOff
    | Fired
    | MunitionSpent
    | HitReported
    | PointDefenceFired
    | PointDefenceSilent
    | Exploded
    | ShieldTested
    | ShieldDown
    | Damaged
    | Destroyed
    | DebrisLeft
    | UnitCorrected
)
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
Event = CombatEvent | OperationEvent

EVENTS: dict[str, type[Event]] = {
    "moved": Moved,
    "rammed": Rammed,
    "ram_avoided": RamAvoided,
    "pushed": Pushed,
    "push_blocked": PushBlocked,
    "backed_off": BackedOff,
    "fired": Fired,
    "munition_spent": MunitionSpent,
    "hit_reported": HitReported,
    "point_defence_fired": PointDefenceFired,
    "point_defence_silent": PointDefenceSilent,
    "exploded": Exploded,
    "shield_tested": ShieldTested,
    "shield_down": ShieldDown,
    "damaged": Damaged,
    "destroyed": Destroyed,
    "debris_left": DebrisLeft,
    "unit_corrected": UnitCorrected,
    "craft_launched": CraftLaunched,
    "craft_recovered": CraftRecovered,
    "shuttle_launched": ShuttleLaunched,
    "cargo_lost": CargoLost,
    "docked": Docked,
    "stage_tied": StageTied,
    "stage_fought": StageFought,
    "boarding_ended": BoardingEnded,
    "boarders_lost": BoardersLost,
    "boarders_left": BoardersLeft,
    "set_adrift": SetAdrift,
    "captured": Captured,
    "troops_loaded": TroopsLoaded,
    "descent_began": DescentBegan,
    "atmosphere_flown": AtmosphereFlown,
    "transport_landed": TransportLanded,
    "shield_crossed": ShieldCrossed,
    "troop_landed": TroopLanded,
    "ground_fought": GroundFought,
    "attack_held": AttackHeld,
    "body_taken": BodyTaken,
    "turn_ended": TurnEnded,
    "round_started": RoundStarted,
    "seat_out": SeatOut,
}

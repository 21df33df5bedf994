"""The rulebook's words in each language, and what dice are rolled for."""

from collections.abc import Mapping
from typing import Any

from fleetlog.engine import Text
from fleetlog.rules.space.kinds import BodyKind, Purpose, Site, WeaponKind

TITLE = Text("Space combat", "Космический бой")

PURPOSES = {
    "point_defence": Text("point defence of {subject}", "огонь ПКО юнита {subject}"),
    "pass_shield": Text("to pass the shield of {subject}", "проход сквозь щит {subject}"),
    "ram": Text("damage of the ram by {subject}", "урон от тарана юнита {subject}"),
    "ram_shield": Text(
        "what the ram costs the shield of {subject}", "урон щиту {subject} при таране"
    ),
    "board": Text("to board {subject}", "абордаж {subject}"),
    "repel_boarders": Text("to repel the boarders of {subject}", "оборона {subject} от абордажа"),
    "land": Text("to land {subject} under the shield", "высадка {subject} под щит"),
    "attack_base": Text("to attack the base on {subject}", "штурм базы на {subject}"),
    "defend_base": Text("to defend the base on {subject}", "оборона базы на {subject}"),
}

# By class first, since members of different `StrEnum`s can be equal.
TERMS: Mapping[type, Mapping[Any, Text]] = {
    WeaponKind: {
        WeaponKind.ENERGY: Text("energy", "энергетический выстрел"),
        WeaponKind.RAIL: Text("rail", "рельсовый снаряд"),
        WeaponKind.PULSE: Text("pulse", "импульсный снаряд"),
        WeaponKind.MISSILE: Text("missile", "ракета"),
        WeaponKind.TORPEDO: Text("torpedo", "торпеда"),
        WeaponKind.BOMB: Text("bomb", "бомба"),
    },
    BodyKind: {
        BodyKind.PLANET: Text("planet", "планета"),
        BodyKind.ASTEROID: Text("asteroid", "астероид"),
    },
    Purpose: {
        Purpose.BOARDING: Text("boarding shuttle", "абордажный шаттл"),
        Purpose.LANDING: Text("landing shuttle", "десантный шаттл"),
    },
    Site: {
        Site.OUTSIDE: Text("outside the shield", "вне щита"),
        Site.UNDER_SHIELD: Text("under the shield", "под щит"),
    },
}


def term(value: object) -> object:
    """The words for a kind of thing. Any other value stays as it is."""
    return TERMS[type(value)][value] if type(value) in TERMS else value

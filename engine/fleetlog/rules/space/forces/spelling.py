"""A force that is spelt as in a scenario, with places and with loads listed by their ids."""

from typing import Any

from fleetlog.engine.base import Json
from fleetlog.rules.space import reasons
from fleetlog.rules.space.kinds import CRAFT, INSTALLATIONS

_OF_A_SCENARIO = ("seat", "at", "facing", "cells")
_NOT_OF_A_CRAFT = ("segments", "air_speed")


def adopt(keys: Json) -> Json:
    """Drops seats and places, and writes each craft and troop unit inside its carrier.

    Whatever makes no sense is left for the check to name.
    """
    units, troops = keys.get("units"), keys.get("troops", [])
    if not _are_tables(units) or not _are_tables(troops):
        return keys
    units = [_unplaced(unit) for unit in keys["units"]]
    craft = _by_id([unit for unit in units if str(unit.get("kind")) in CRAFT])
    waiting = _by_id([_without(troop, "seat") for troop in troops])
    stowed = []
    for unit in units:
        _load(unit, "troops", waiting)
        if str(unit.get("kind")) not in CRAFT and _are_tables(unit.get("hangars")):
            for hangar in unit["hangars"]:
                _load(hangar, "troops", waiting)
                stowed += _load(hangar, "craft", craft)
    if waiting:
        raise reasons.TROOP_NOWHERE(troop=next(iter(waiting))).at("troops")
    for each in stowed:
        _as_craft(each)
    on_map = [unit for unit in units if all(unit is not each for each in stowed)]
    return _without(keys, "troops") | {"units": on_map}


def _are_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _without(table: Json, *keys: str) -> Json:
    return {key: value for key, value in table.items() if key not in keys}


def _by_id(things: list[Json]) -> dict[str, Json]:
    return {str(thing.get("id")): thing for thing in things}


def _unplaced(written: Json) -> Json:
    unit, cells = _without(written, *_OF_A_SCENARIO), written.get("cells")
    if str(unit.get("kind")) in INSTALLATIONS and isinstance(cells, list):
        unit["segments"] = len(cells) or 1
    if _are_tables(unit.get("hangars")):
        unit["hangars"] = [dict(hangar) for hangar in unit["hangars"]]
    return unit


def _load(holder: Json, key: str, waiting: dict[str, Json]) -> list[Json]:
    """Puts each thing in place of its id, and returns those that it took."""
    names: Any = holder.get(key)
    if not isinstance(names, list):
        return []
    holder[key] = [waiting.pop(name, name) if isinstance(name, str) else name for name in names]
    return [thing for thing, name in zip(holder[key], names, strict=True) if thing is not name]


def _as_craft(unit: Json) -> None:
    """A scenario gives a craft keys that it has no use for."""
    for key in _NOT_OF_A_CRAFT:
        unit.pop(key, None)
    for holder in [unit, *(unit["hangars"] if _are_tables(unit.get("hangars")) else ())]:
        for key in ("craft", "troops"):
            if holder.get(key) == []:
                del holder[key]

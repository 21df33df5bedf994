"""A deployed force goes into a scenario's lists, and comes out of them."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import asdict
from attrs import evolve as changed

from fleetlog.engine.base import Json
from fleetlog.rules.squadrons.forces.force import Force, ForceModel, Place
from fleetlog.rules.squadrons.scenario import Profile, Roster, Setup


def ids(table: Setup) -> Iterator[str]:
    """Those of its squadrons and their models."""
    for roster in table.squadrons:
        yield from (roster.id, *(model.id for model in roster.models))


def join(
    table: Setup, seat: str, force: Force, places: Mapping[str, Place], names: Mapping[str, str]
) -> Setup:
    """The force's squadrons come after the table's."""

    def profile(model: ForceModel) -> Profile:
        at = places[model.id].at if model.id in places else None
        return changed(Profile(**asdict(model, recurse=False)), id=names[model.id], at=at)

    rosters = (
        Roster(names[squadron.id], seat, tuple(map(profile, squadron.models)))
        for squadron in force.squadrons
    )
    commodore = {} if force.commodore is None else {seat: names[force.commodore]}
    return changed(
        table, squadrons=(*table.squadrons, *rosters), commodores={**table.commodores, **commodore}
    )


def split(setup: Setup, seat: str) -> tuple[Setup, Setup, dict[str, Place]]:
    """A seat's squadrons leave the table with its Commodore."""
    own = Setup(
        squadrons=tuple(roster for roster in setup.squadrons if roster.seat == seat),
        commodores={side: model for side, model in setup.commodores.items() if side == seat},
    )
    rest = changed(
        setup,
        squadrons=tuple(roster for roster in setup.squadrons if roster.seat != seat),
        commodores={side: model for side, model in setup.commodores.items() if side != seat},
    )
    models = (model for roster in own.squadrons for model in roster.models)
    return rest, own, {model.id: Place(model.at) for model in models if model.at}


def adopt(keys: Json) -> Json:
    """Drops seats and places, and reads `commodores` as the one `commodore`.

    Whatever makes no sense is left for the check to name.
    """
    force = dict(keys)
    if "commodores" in force and "commodore" not in force:
        carrier = force.pop("commodores")
        is_by_seat = isinstance(carrier, dict) and len(carrier) == 1
        force["commodore"] = next(iter(carrier.values())) if is_by_seat else carrier
    if "squadrons" in force:
        force["squadrons"] = _each_without(force["squadrons"], "seat")
        for squadron in force["squadrons"] if isinstance(force["squadrons"], list) else ():
            if isinstance(squadron, dict) and "models" in squadron:
                squadron["models"] = _each_without(squadron["models"], "at")
    return force


def _each_without(items: Any, unwanted: str) -> Any:
    if not isinstance(items, list):
        return items
    return [
        {key: value for key, value in item.items() if key != unwanted}
        if isinstance(item, dict)
        else item
        for item in items
    ]

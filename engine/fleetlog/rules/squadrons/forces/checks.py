"""Every rule that a force breaks, and what it may not mean."""

from collections.abc import Iterator

from fleetlog.engine import Limits, Refusal, repeated_ids
from fleetlog.engine.base.malformed import TOO_MANY
from fleetlog.rules.squadrons.forces import reasons
from fleetlog.rules.squadrons.forces.force import Force, ForceModel
from fleetlog.rules.squadrons.reasons import ALL_ATTACHED
from fleetlog.rules.squadrons.scenario import FITTINGS, UNITS, Mode, Setup

_NEEDED_IN_PLAY = ("hull", "damage_rating", "critical_rating")


def problems(force: Force, table: Setup | None, limits: Limits) -> Iterator[Refusal]:
    """All that a scenario would be refused for, but for places."""
    models = list(force.models())
    if not force.squadrons:
        yield reasons.NO_SQUADRON().at("squadrons")
    present = sum(len(roster.models) for roster in table.squadrons) if table else 0
    if len(models) > (most := (limits[UNITS] - present) // 2):
        yield reasons.TOO_MANY(got=len(models), most=most).at("squadrons")
    yield from repeated_ids((("squadrons", n), each.id) for n, each in enumerate(force.squadrons))
    yield from repeated_ids((path, model.id) for path, model in models)
    for place, squadron in enumerate(force.squadrons):
        if all(model.attached for model in squadron.models):
            yield ALL_ATTACHED().under("squadrons", place, "models")
    for path, model in models:
        weapons = enumerate(model.weapons)
        yield from repeated_ids(((*path, "weapons", n), weapon.id) for n, weapon in weapons)
        for number, weapon in enumerate(model.weapons):
            if len(weapon.dice) > limits[FITTINGS]:
                yield TOO_MANY(most=limits[FITTINGS]).under(*path, "weapons", number, "dice")
        if table and table.options.mode is Mode.PLAY:
            for key in _lacking(model):
                yield reasons.NEEDED_ON_SCREEN(model=model.id).under(*path, key)
    if force.commodore is not None and all(model.id != force.commodore for _, model in models):
        yield reasons.NO_SUCH_FLAGSHIP(model=force.commodore).at("commodore")


def warnings(force: Force, table: Setup | None) -> Iterator[Refusal]:
    """A fleet with no Commodore, and one that only a real table can take."""
    if force.squadrons and force.commodore is None:
        yield reasons.NO_COMMODORE().at("commodore")
    bare = next((model for _, model in force.models() if _lacking(model)), None)
    if table is None and bare:
        yield reasons.REAL_TABLE_ONLY(model=bare.id)


def _lacking(model: ForceModel) -> list[str]:
    return [key for key in _NEEDED_IN_PLAY if getattr(model, key) is None]

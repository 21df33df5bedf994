"""What a force says."""

from collections.abc import Iterator
from typing import Annotated

from attrs import frozen

from fleetlog.engine import AtLeast, Count, Hundredths, Id, Positive
from fleetlog.rules.squadrons.scenario import DICE_POOL, FITTINGS, UNITS, Weapon
from fleetlog.rules.squadrons.table import Inches, Point

Path = tuple[str | int, ...]


@frozen
class ForceModel:
    """A model. A real table needs only the first three keys."""

    id: Id
    attached: bool = False
    points: Count = 0
    hull: Positive | None = None
    damage_rating: Positive | None = None
    critical_rating: Positive | None = None
    move: Inches = Hundredths(0)
    counter: Annotated[int, AtLeast(0), DICE_POOL] = 0
    weapons: Annotated[tuple[Weapon, ...], FITTINGS] = ()


@frozen
class ForceSquadron:
    """A squadron, with any escorts attached to it."""

    id: Id
    models: Annotated[tuple[ForceModel, ...], AtLeast(1), UNITS]


@frozen
class Force:
    """One player's fleet. `commodore` is the model that carries the Commodore."""

    squadrons: Annotated[tuple[ForceSquadron, ...], UNITS] = ()
    commodore: Id | None = None

    def models(self) -> Iterator[tuple[Path, ForceModel]]:
        """Every model, and where it is written."""
        for place, squadron in enumerate(self.squadrons):
            for number, model in enumerate(squadron.models):
                yield ("squadrons", place, "models", number), model


@frozen
class Place:
    """Where a model starts."""

    at: Point


def costs(force: Force) -> dict[str, int]:
    """Each squadron's points."""
    return {
        f"squadrons[{place}]": sum(model.points for model in squadron.models)
        for place, squadron in enumerate(force.squadrons)
    }

"""An army list's squadrons as a force, with notes on what was assumed or left out."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from attrs import evolve, frozen

from fleetlog.engine import Refusal, inside
from fleetlog.engine.base import Json, shortened
from fleetlog.files.army_lists import reasons
from fleetlog.files.army_lists.selections import Selection, read_roster
from fleetlog.files.army_lists.squadrons import Models, Squadron, find_squadrons
from fleetlog.files.army_lists.statistics import Statistics

_RULESET = "squadrons"
_MOST_MODELS = 2_000
_LONGEST_ID = 32
"""Leaves room in an id for a number, and for a seat's name."""
_NAMES_LISTED = 10


@frozen
class ArmyList:
    """`stated_points` is the list's own total. A note is a `Refusal` that is not raised."""

    force: Json
    stated_points: int | None
    notes: tuple[Refusal, ...]


def read_army_list(tree: Json) -> ArmyList:
    """The force in a parsed file. Its models' points add up to the selections' costs.

    >>> cost = {"name": "pts", "value": 50}
    >>> pair = {"name": "Sloop", "type": "model", "number": 2, "costs": [cost]}
    >>> force = read_army_list({"roster": {"forces": [{"selections": [pair]}]}}).force
    >>> force["squadrons"][0]["models"]
    [{'id': 'sloop-1', 'points': 25}, {'id': 'sloop-2', 'points': 25}]
    """
    if "roster" not in tree:
        raise reasons.CATALOGUE()
    with inside("roster"):
        roster = read_roster(tree["roster"])
    found = list(find_squadrons(roster.selections))
    squadrons = [each for each in found if isinstance(each, Squadron)]
    if not squadrons:
        raise reasons.NO_MODELS()
    if sum(models.number for each in squadrons for models in each.models) > _MOST_MODELS:
        raise reasons.TOO_BIG(most=reasons.MODELS.fill(n=_MOST_MODELS))

    squadrons, notes = _fit_for_play(squadrons)
    squadrons = _one_by_one(squadrons)
    if upgrades := [each for each in found if isinstance(each, Selection)]:
        squadrons, note = _with_fleet_upgrades(squadrons, upgrades)
        notes.append(note)
    models = [model for squadron in squadrons for model in squadron.models]
    if flagships := [model.name for model in models if model.flagship]:
        notes.append(reasons.FLAGSHIPS(names=_some(flagships)).at("commodore"))

    points = _rounded(sum((model.cost for model in models), Fraction()))
    stated = None if roster.stated_points is None else _rounded(roster.stated_points)
    if stated not in (None, points):
        notes.insert(0, reasons.TOTAL_DISAGREES(stated=stated, points=points))
    elif not points:
        notes.insert(0, reasons.NO_COSTS())
    force = {"ruleset": _RULESET, "name": roster.name, "squadrons": _written(squadrons)}
    return ArmyList(force, stated, tuple(notes))


def _fit_for_play(squadrons: list[Squadron]) -> tuple[list[Squadron], list[Refusal]]:
    """Says which modes the list serves. Free tokens, such as wings, must not bar it from play."""
    models = [each for squadron in squadrons for each in squadron.models]
    if not any(each.statistics for each in models):
        return squadrons, [reasons.REFEREE_ONLY()]

    def is_token(each: Models) -> bool:
        return not (each.statistics or each.cost)

    kept, tokens = [], []
    for squadron in squadrons:
        ships = tuple(each for each in squadron.models if not is_token(each))
        if ships and all(each.attached for each in ships):
            ships = squadron.models
        tokens += [each.name for each in squadron.models if is_token(each) and each not in ships]
        kept += [evolve(squadron, models=ships)] if ships else []
    if lacking := [each.name for one in kept for each in one.models if not each.statistics]:
        return squadrons, [reasons.LACK_STATISTICS(names=_some(lacking))]
    left_out = [reasons.LEFT_OUT(names=_some(tokens))] if tokens else []
    return kept, [reasons.STATISTICS_TAKEN(), *left_out]


def _one_by_one(squadrons: list[Squadron]) -> list[Squadron]:
    """Each model by itself, under its id."""
    names = [each.name for one in squadrons for each in one.models for _ in range(each.number)]
    ids = _ids(names, "model")

    def apart(each: Models) -> list[Models]:
        cost = each.cost / each.number
        return [evolve(each, name=next(ids), number=1, cost=cost) for _ in range(each.number)]

    return [
        Squadron(name, tuple(model for each in one.models for model in apart(each)))
        for one, name in zip(
            squadrons, _ids([one.name for one in squadrons], "squadron"), strict=True
        )
    ]


def _with_fleet_upgrades(
    squadrons: list[Squadron], upgrades: list[Selection]
) -> tuple[list[Squadron], Refusal]:
    """Only a model can have points, so the flagship, or else the costliest, takes theirs."""
    cost = sum(upgrade.cost for upgrade in upgrades)
    models = (model for squadron in squadrons for model in squadron.models)
    chosen = max(models, key=lambda model: (model.flagship, model.cost))
    dearer = evolve(chosen, cost=chosen.cost + cost)
    names = _some([upgrade.name for upgrade in upgrades])
    return [
        evolve(each, models=tuple(dearer if model is chosen else model for model in each.models))
        for each in squadrons
    ], reasons.FLEET_UPGRADES(names=names, points=_rounded(Fraction(cost)), model=chosen.name)


def _written(squadrons: list[Squadron]) -> list[Json]:
    """Rounds the running total, so that 100 points among three models make 33, 34 and 33."""
    total = Fraction()

    def model(each: Models) -> Json:
        nonlocal total
        if each.cost < 0:
            raise reasons.NEGATIVE_COST(name=each.name)
        before, total = _rounded(total), total + each.cost
        written: Json = {"id": each.name, "points": _rounded(total) - before}
        written |= {"attached": True} if each.attached else {}
        return written | (_written_statistics(each.statistics) if each.statistics else {})

    return [{"id": one.name, "models": [model(each) for each in one.models]} for one in squadrons]


def _written_statistics(statistics: Statistics) -> Json:
    ids = _ids([gun.name for gun in statistics.guns], "gun")
    return {
        "hull": statistics.hull,
        "damage_rating": statistics.damage_rating,
        "critical_rating": statistics.critical_rating,
        "move": statistics.move,
        "weapons": [{"id": next(ids), "dice": list(gun.dice)} for gun in statistics.guns],
    }


def _ids(names: Sequence[str], fallback: str) -> Iterator[str]:
    """An id for each name, easy to type. Those that would be alike are numbered."""
    stems = [_stem(name) or fallback for name in names]
    counts = Counter(stems)
    taken = {stem for stem, count in counts.items() if count == 1}
    numbers: Counter[str] = Counter()
    for stem in stems:
        name = stem
        while counts[stem] > 1 and (name == stem or name in taken):
            numbers[stem] += 1
            name = f"{stem}-{numbers[stem]}"
        taken.add(name)
        yield name


def _stem(name: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFC", name.lower())))
    stem = "-".join(words)
    if len(stem) <= _LONGEST_ID:
        return stem
    return stem[: _LONGEST_ID + 1].rpartition("-")[0] or stem[:_LONGEST_ID]


def _rounded(points: Fraction) -> int:
    return math.floor(points + Fraction(1, 2))


def _some(names: Sequence[str]) -> list[str]:
    unique = [shortened(name) for name in dict.fromkeys(names)]
    return unique if len(unique) <= _NAMES_LISTED else [*unique[:_NAMES_LISTED], "…"]

"""Finds the squadrons in a tree of selections, and shares every cost out among their models."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from attrs import evolve, frozen

from fleetlog.files.army_lists.selections import Kind, Profile, Selection
from fleetlog.files.army_lists.statistics import Statistics, is_ship, read_statistics

_ATTACHED = re.compile(r"attached\b|attachments?$", re.IGNORECASE)
_ATTACHED_GROUP = re.compile(r"\battach(ed|ments?)\b", re.IGNORECASE)
_ESCORTS = re.compile(r"escorts?( tokens?)?", re.IGNORECASE)
_PREFIX = re.compile(r"^attached ", re.IGNORECASE)
_MOST_PROFILES = 64
"""Far more than a ship has. It bounds the work, since each model reads its unit's too."""


@frozen
class Models:
    """`number` models that are alike. `cost` is for all of them, with their upgrades."""

    name: str
    number: int
    cost: Fraction
    attached: bool
    flagship: bool
    statistics: Statistics | None


@frozen
class Squadron:
    """One of a force's own selections: a unit of models, or a lone model."""

    name: str
    models: tuple[Models, ...]


def find_squadrons(selections: Iterable[Selection]) -> Iterator[Squadron | Selection]:
    """The squadrons, and the upgrades that cost something but belong to none of them."""
    for selection in selections:
        if selection.kind is not Kind.UPGRADE or _has_ship_profile(selection):
            models = _members(selection, attached=False, inherited=())
            yield Squadron(selection.custom_name or selection.name, models)
        else:
            if selection.cost:
                yield selection
            # A free unit under an upgrade is a spell or a token, and not part of the fleet.
            yield from find_squadrons(child for child in selection.children if child.total)


def _members(
    selection: Selection, *, attached: bool, inherited: tuple[Profile, ...]
) -> tuple[Models, ...]:
    """The models of a unit, or a model with those that are attached to it."""
    upgrades, parts = _split(selection)
    cost = sum((upgrade.cost for upgrade in upgrades), selection.cost)
    profiles = (*selection.profiles, *(p for upgrade in upgrades for p in upgrade.profiles))
    profiles = profiles[:_MOST_PROFILES]
    flagship = any("flagship" in category for category in selection.categories)
    own = [part for part, marked in parts if not (marked or _is_squadron(part))]
    if not (own or cost):
        own = [part for part, marked in parts if not marked]

    if own and (selection.kind is Kind.UNIT or _is_wrapper(selection)):
        core = [m for part in own for m in _members(part, attached=False, inherited=profiles)]
        core = _shared(cost, core, flagship=flagship)
    else:
        own, name = [], _PREFIX.sub("", selection.name)
        # A unit's profiles serve those of its models that have none.
        statistics = read_statistics(name, profiles) or read_statistics(
            name, (*inherited, *profiles)
        )
        name = selection.custom_name or name
        core = [Models(name, selection.number, cost, False, flagship, statistics)]
    taken = set(map(id, own))
    for part, _ in parts:
        if id(part) not in taken:
            core += _members(part, attached=True, inherited=())
    return tuple(evolve(m, attached=True, flagship=False) if attached else m for m in core)


def _split(selection: Selection) -> tuple[list[Selection], list[tuple[Selection, bool]]]:
    """The upgrades under a selection, and the nearest models and units, each marked if attached."""
    upgrades: list[Selection] = []
    parts: list[tuple[Selection, bool]] = []

    def visit(parent: Selection, marked: bool) -> None:
        for child in parent.children:
            is_escort = _ESCORTS.fullmatch(child.name) and not _is_heading(child)
            is_marked = marked or _is_named_attached(child)
            # Some catalogues mistype a unit's models as upgrades.
            is_mistyped = _has_ship_profile(child) and (selection.kind is Kind.UNIT or is_marked)
            if child.kind is not Kind.UPGRADE or is_mistyped or is_escort:
                parts.append((child, is_marked))
            else:
                upgrades.append(child)
                visit(child, is_marked)

    visit(selection, False)
    return upgrades, parts


def _shared(cost: Fraction, models: list[Models], *, flagship: bool) -> list[Models]:
    """What a unit itself costs goes evenly to its models that are not attached."""
    count = sum(each.number for each in models if not each.attached)
    return [
        each
        if each.attached
        else evolve(
            each, cost=each.cost + cost * each.number / count, flagship=each.flagship or flagship
        )
        for each in models
    ]


def _is_named_attached(selection: Selection) -> bool:
    return bool(
        _ATTACHED.match(selection.name)
        or _ATTACHED_GROUP.search(selection.group)
        or _ESCORTS.fullmatch(selection.name)
    )


def _is_squadron(selection: Selection) -> bool:
    """One squadron nests in another only when it is attached to it."""
    return selection.kind is Kind.UNIT or _is_wrapper(selection)


def _is_wrapper(selection: Selection) -> bool:
    """Edition 3.0 puts a lone model inside another that costs nothing."""
    return (
        selection.kind is Kind.MODEL
        and not (selection.cost or _has_ship_profile(selection))
        and any(c.kind is Kind.MODEL and not _is_named_attached(c) for c in selection.children)
    )


def _is_heading(selection: Selection) -> bool:
    """Whether it only lists models, and is not one itself."""
    return any(c.kind is not Kind.UPGRADE or _ESCORTS.fullmatch(c.name) for c in selection.children)


def _has_ship_profile(selection: Selection) -> bool:
    return any(map(is_ship, selection.profiles))

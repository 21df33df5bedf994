"""What `play` mode needs of a model, from the `Ship` and `Gun` profiles of Dystopian Wars 2.x."""

import re
from collections.abc import Sequence

from attrs import frozen

from fleetlog.files.army_lists.selections import Profile

_BANDS = ("rb1", "rb2", "rb3", "rb4")
_LEADING_NUMBER = re.compile(r"\d{1,3}(?!\d)")


@frozen
class Gun:
    """`dice` is the pool in each range band, nearest first."""

    name: str
    dice: tuple[int, ...]


@frozen
class Statistics:
    """A model's HP, DR, CR and MV, and its guns."""

    hull: int
    damage_rating: int
    critical_rating: int
    move: int
    guns: tuple[Gun, ...]


def is_ship(profile: Profile) -> bool:
    """Every 2.x model has such a profile, even a tank."""
    return profile.kind == "ship"


def read_statistics(name: str, profiles: Sequence[Profile]) -> Statistics | None:
    """A model may list a profile for each of its variants. The one with its own name is taken."""
    for ship in sorted(filter(is_ship, profiles), key=lambda profile: profile.name != name):
        hull, damage, critical = (_number(ship, key) for key in ("hp", "dr", "cr"))
        if hull and damage and critical:
            guns = dict.fromkeys(_gun(profile) for profile in profiles if profile.kind == "gun")
            armed = tuple(gun for gun in guns if gun.dice)
            return Statistics(hull, damage, critical, _number(ship, "mv"), armed)
    return None


def _gun(profile: Profile) -> Gun:
    dice = [_number(profile, band) for band in _BANDS]
    while dice and not dice[-1]:
        dice.pop()
    return Gun(profile.name, tuple(dice))


def _number(profile: Profile, key: str) -> int:
    """A move is written like `8" (2" min)`, and a band with no dice as a dash."""
    found = _LEADING_NUMBER.match(profile.values.get(key, ""))
    return int(found[0]) if found else 0

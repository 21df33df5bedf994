"""A unit in words."""

from collections.abc import Iterator

from fleetlog.engine import Card, Fact, Text, Tone
from fleetlog.rules.space.kinds import UnitKind, UnitStatus
from fleetlog.rules.space.scenario import Weapon
from fleetlog.rules.space.state import Unit
from fleetlog.rules.space.words.glossary import GLOSSARY
from fleetlog.rules.space.words.terms import term

ARMOUR, SHIELD = Text("Armour", "Броня"), Text("Shield", "Щит")
_SPEED, _POINT_DEFENCE = Text("Speed", "Скорость"), Text("Point defence", "ПКО")
_DISARMED = Fact(Text("weapons disabled", "оружие не работает"), Tone.WARN)
_WEAPON = Text(
    "{id}: {kind}, damage {damage}, range {range}", "{id}: {kind}, урон {damage}, дальность {range}"
)
_WITH_AMMO = Text("{weapon}, ammo {ammo}", "{weapon}, боезапас {ammo}")
_ABOARD = Text("Aboard: {cargo}", "На борту: {cargo}")
_MUNITIONS = {
    "missiles": Text("{n:missile|missiles}", "{n:ракета|ракеты|ракет}"),
    "torpedoes": Text("{n:torpedo|torpedoes}", "{n:торпеда|торпеды|торпед}"),
    "bombs": Text("{n:bomb|bombs}", "{n:бомба|бомбы|бомб}"),
}
_KINDS = {
    UnitKind.CORVETTE: Text("corvette", "корвет"),
    UnitKind.FRIGATE: Text("frigate", "фрегат"),
    UnitKind.DESTROYER: Text("destroyer", "эсминец"),
    UnitKind.CRUISER: Text("cruiser", "крейсер"),
    UnitKind.BATTLESHIP: Text("battleship", "линкор"),
    UnitKind.CARRIER: Text("carrier", "авианосец"),
    UnitKind.STATION: Text("station", "станция"),
    UnitKind.BASE: Text("base", "база"),
    UnitKind.FIGHTER: Text("fighter", "истребитель"),
    UnitKind.STRIKE: Text("strike craft", "штурмовик"),
    UnitKind.BOMBER: Text("bomber", "бомбардировщик"),
    UnitKind.SHUTTLE: Text("shuttle", "шаттл"),
}


def card(unit: Unit, fired: tuple[str, ...]) -> Card:
    """`fired` are the weapons that it has used this turn."""
    badges = [_DISARMED] * unit.disarmed
    if unit.status is not UnitStatus.ACTIVE:
        badges.insert(0, Fact(GLOSSARY[f"status.{unit.status}"]))
    fittings = ((_SPEED, unit.stats.speed), (_POINT_DEFENCE, unit.stats.point_defence))
    stats = [(ARMOUR, unit.armour), (SHIELD, unit.shield), *(stat for stat in fittings if stat[1])]
    lines = [
        Fact(_weapon(weapon), Tone.SPENT if weapon.id in fired else Tone.PLAIN)
        for weapon in unit.weapons
    ]
    if cargo := list(_cargo(unit)):
        lines.append(Fact(_ABOARD.fill(cargo=cargo)))
    return Card(
        kind=_KINDS[unit.kind],
        badges=badges,
        stats=[(name, str(value)) for name, value in stats],
        lines=lines,
        lost=unit.status is UnitStatus.DESTROYED,
    )


def _weapon(weapon: Weapon) -> Text:
    text = _WEAPON.fill(
        id=weapon.id, kind=term(weapon.kind), damage=weapon.damage, range=weapon.range
    )
    return _WITH_AMMO.fill(weapon=text, ammo=weapon.ammo) if weapon.ammo else text


def _cargo(unit: Unit) -> Iterator[str | Text]:
    yield from (*unit.hangar_craft, *unit.hangar_troops)
    if unit.status is not UnitStatus.DOCKED:
        yield from unit.troops
    for rack, text in _MUNITIONS.items():
        if stock := sum(getattr(hangar, rack) for hangar in unit.hangars):
            yield text.fill(n=stock)

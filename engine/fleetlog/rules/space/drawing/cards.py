"""Units, troops and bodies in words."""

from collections.abc import Iterator

from fleetlog.engine import Card, Fact, Text, Tone
from fleetlog.rules.space.drawing.captions import holder
from fleetlog.rules.space.drawing.prospects import prospects
from fleetlog.rules.space.kinds import BodyKind, TroopKind, TroopStatus, UnitKind, UnitStatus
from fleetlog.rules.space.scenario import Weapon
from fleetlog.rules.space.state import Body, State, Troop, Unit
from fleetlog.rules.space.words.glossary import GLOSSARY
from fleetlog.rules.space.words.terms import TERMS, term

ARMOUR, SHIELD = Text("Armour", "Броня"), Text("Shield", "Щит")
_SPEED, _POINT_DEFENCE = Text("Speed", "Скорость"), Text("Point defence", "ПКО")
_POINTS, _HEX = Text("Points", "Очки"), Text("Hex", "Гекс")
_FACING, _ATMOSPHERE = Text("Facing", "Курс"), Text("Atmosphere, cm", "Атмосфера, см")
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
UNIT_KINDS = {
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
TROOP_KINDS = {
    TroopKind.ARMOURED_INFANTRY: Text("armoured infantry", "бронепехота"),
    TroopKind.INFANTRY: Text("infantry", "пехота"),
    TroopKind.VEHICLE: Text("vehicle", "техника"),
    TroopKind.GRAV: Text("grav flyer", "гравилёт"),
}
_JUMP_PACKS = Text("jump packs", "прыжковые ранцы")
_TROOP = Text("{id} ({traits}, {points:point|points})", "{id} ({traits}, {points:очко|очка|очков})")
_LANDED = Text("{troop}, side {seat}", "{troop}, сторона {seat}")
_ON_BODY = Text("On {body}", "Место: {body}")
_WAITING = Text("{troop}; can attack from round {ready}", "{troop}; атакует с раунда {ready}")


def card(state: State, unit: Unit) -> Card:
    """What it is, what it is worth, where it is, and all that it carries."""
    fired = state.fired.get(unit.id, ())
    badges = [_DISARMED] * unit.disarmed
    if unit.status is not UnitStatus.ACTIVE:
        badges.insert(0, Fact(GLOSSARY[f"status.{unit.status}"]))
    fittings = ((_SPEED, unit.stats.speed), (_POINT_DEFENCE, unit.stats.point_defence))
    stats = [(ARMOUR, unit.armour), (SHIELD, unit.shield), *(stat for stat in fittings if stat[1])]
    facts = [(name, str(value)) for name, value in (*stats, (_POINTS, unit.stats.points))]
    if unit.hexes:
        facts += [(_HEX, f"[{unit.bow.q}, {unit.bow.r}]"), (_FACING, str(unit.facing))]
    lines = [
        Fact(_weapon(weapon), Tone.SPENT if weapon.id in fired else Tone.PLAIN)
        for weapon in unit.weapons
    ]
    if cargo := list(_cargo(unit)):
        lines.append(Fact(_ABOARD.fill(cargo=cargo)))
    lines += (Fact(_ABOARD.fill(cargo=_troop(state.troops[name]))) for name in _passengers(unit))
    lines += (Fact(text, Tone.INFO) for text in prospects(state, unit))
    return Card(
        kind=UNIT_KINDS[unit.kind],
        badges=badges,
        stats=facts,
        lines=lines,
        lost=unit.status is UnitStatus.DESTROYED,
    )


def troop_card(state: State, troop: Troop) -> Card:
    """A carrier's card lists the troops aboard it, so only landed ones have a place here."""
    is_landed = troop.status is TroopStatus.LANDED
    return Card(
        kind=TROOP_KINDS[troop.kind],
        badges=[Fact(GLOSSARY[f"status.{troop.status}"]), *[Fact(_JUMP_PACKS)] * troop.jump_packs],
        stats=[(_POINTS, str(troop.points))],
        lines=[Fact(_until_ready(state, troop, _ON_BODY.fill(body=troop.body)))] * is_landed,
        lost=troop.status is TroopStatus.DEAD,
    )


def body_card(state: State, body: Body) -> Card:
    """Its owner, its worth, and the troops on it."""
    stats = [(_POINTS, str(body.points))]
    if body.kind is BodyKind.PLANET:
        stats.append((_ATMOSPHERE, str(body.atmosphere)))
    landed = [t for t in state.troops.values() if t.body == body.id]
    return Card(
        kind=TERMS[BodyKind][body.kind],
        badges=[Fact(holder(body))],
        stats=stats,
        lines=[
            Fact(_until_ready(state, troop, _LANDED.fill(troop=_troop(troop), seat=troop.seat)))
            for troop in landed
        ],
    )


def _troop(troop: Troop) -> Text:
    traits = [TROOP_KINDS[troop.kind], *[_JUMP_PACKS] * troop.jump_packs]
    return _TROOP.fill(id=troop.id, traits=traits, points=troop.points)


def _until_ready(state: State, troop: Troop, text: Text) -> Text:
    return _WAITING.fill(troop=text, ready=troop.ready) if troop.ready > state.round else text


def _passengers(unit: Unit) -> list[str]:
    return [*unit.hangar_troops, *(() if unit.status is UnitStatus.DOCKED else unit.troops)]


def _weapon(weapon: Weapon) -> Text:
    text = _WEAPON.fill(
        id=weapon.id, kind=term(weapon.kind), damage=weapon.damage, range=weapon.range
    )
    return _WITH_AMMO.fill(weapon=text, ammo=weapon.ammo) if weapon.ammo else text


def _cargo(unit: Unit) -> Iterator[str | Text]:
    yield from unit.hangar_craft
    for rack, text in _MUNITIONS.items():
        if stock := sum(getattr(hangar, rack) for hangar in unit.hangars):
            yield text.fill(n=stock)

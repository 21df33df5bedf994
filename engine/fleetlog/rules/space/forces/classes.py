"""Sample classes to start a fleet from. Their numbers are ours, and no rulebook's."""

from fleetlog.engine import Text, UnitClass

_UNITS, _CRAFT = ["units"], ["units.hangars.craft"]
_TROOPS = ["units.hangars.troops", "units.troops"]
_WEAPONS = ["units.weapons", "units.hangars.craft.weapons"]


def _class(name: str, title: Text, about: Text, lists: list[str], **keys: object) -> UnitClass:
    return UnitClass(name, title, about, lists, {"id": title, **keys})


_LASER = _class(
    "laser",
    Text("Laser", "Лазер"),
    Text("A shield stops it.", "Щит его останавливает."),
    _WEAPONS,
    kind="energy",
    damage=3,
    range=3,
)
_RAILGUN = _class(
    "railgun",
    Text("Railgun", "Рельсотрон"),
    Text("Half its shots pass a shield.", "Половина выстрелов проходит сквозь щит."),
    _WEAPONS,
    kind="rail",
    damage=4,
    range=5,
)
_PULSER = _class(
    "pulser",
    Text("Pulser", "Импульсник"),
    Text("A short gun that can pass a shield.", "Бьёт недалеко, но может пройти сквозь щит."),
    _WEAPONS,
    kind="pulse",
    damage=3,
    range=2,
)
_MISSILES = _class(
    "missiles",
    Text("Missiles", "Ракеты"),
    Text("Four shots at long range.", "Четыре выстрела на большую дальность."),
    _WEAPONS,
    kind="missile",
    damage=5,
    range=6,
    ammo=4,
)
_TORPEDOES = _class(
    "torpedoes",
    Text("Torpedoes", "Торпеды"),
    Text("Four heavy blows to a shield.", "Четыре тяжёлых удара по щиту."),
    _WEAPONS,
    kind="torpedo",
    damage=7,
    range=6,
    ammo=4,
)
_BOMBS = _class(
    "bombs",
    Text("Bombs", "Бомбы"),
    Text("They hit the neighbours too.", "Задевают и соседей цели."),
    _WEAPONS,
    kind="bomb",
    damage=4,
    range=2,
    area=2,
    ammo=3,
)
_FIGHTER = _class(
    "fighter",
    Text("Fighter", "Истребитель"),
    Text("Six fit in a hangar.", "В ангар входит шесть."),
    _CRAFT,
    kind="fighter",
    points=30,
    armour=4,
    speed=5,
    weapons=[_PULSER.item],
)
_STRIKE = _class(
    "strike",
    Text("Strike craft", "Штурмовик"),
    Text("Three fit in a hangar.", "В ангар входит три."),
    _CRAFT,
    kind="strike",
    points=40,
    armour=5,
    speed=5,
    weapons=[_LASER.item],
)
_BOMBER = _class(
    "bomber",
    Text("Bomber", "Бомбардировщик"),
    Text("Point defence cannot stop its bombs.", "ПКО не сбивает его бомбы."),
    _CRAFT,
    kind="bomber",
    points=50,
    armour=5,
    speed=4,
    weapons=[_BOMBS.item],
)
_COMMANDOS = _class(
    "commandos",
    Text("Commandos", "Спецназ"),
    Text("They can board enemy ships.", "Может брать корабли на абордаж."),
    _TROOPS,
    kind="armoured_infantry",
    points=100,
)
_INFANTRY = _class(
    "infantry",
    Text("Infantry", "Пехота"),
    Text("Cheap troops for a landing.", "Недорогой десант для высадки."),
    _TROOPS,
    kind="infantry",
    points=30,
)
_JUMPERS = _class(
    "jumpers",
    Text("Jump troops", "Прыгуны"),
    Text("They skip the atmosphere.", "Пропускают атмосферу."),
    _TROOPS,
    kind="infantry",
    points=40,
    jump_packs=True,
)
_TANK = _class(
    "tank",
    Text("Tank", "Танк"),
    Text("A vehicle for a landing.", "Техника для высадки."),
    _TROOPS,
    kind="vehicle",
    points=60,
)
_CORVETTE = _class(
    "corvette",
    Text("Corvette", "Корвет"),
    Text("Small and fast, with room for troops.", "Малый и быстрый, может везти десант."),
    _UNITS,
    kind="corvette",
    points=90,
    armour=12,
    shield=3,
    speed=5,
    point_defence=1,
    weapons=[_PULSER.item],
)
_FRIGATE = _class(
    "frigate",
    Text("Frigate", "Фрегат"),
    Text("A light missile ship.", "Лёгкий ракетный корабль."),
    _UNITS,
    kind="frigate",
    points=150,
    segments=2,
    armour=13,
    shield=7,
    speed=4,
    point_defence=1,
    weapons=[_MISSILES.item, _LASER.item],
)
_DESTROYER = _class(
    "destroyer",
    Text("Destroyer", "Эсминец"),
    Text("Torpedoes behind a strong shield.", "Торпеды и крепкий щит."),
    _UNITS,
    kind="destroyer",
    points=230,
    segments=2,
    armour=20,
    shield=12,
    speed=4,
    point_defence=1,
    weapons=[_TORPEDOES.item, _LASER.item],
)
_CRUISER = _class(
    "cruiser",
    Text("Cruiser", "Крейсер"),
    Text("Thick armour, good for a ram.", "Толстая броня, хорош для тарана."),
    _UNITS,
    kind="cruiser",
    points=300,
    segments=3,
    armour=35,
    shield=6,
    speed=3,
    point_defence=2,
    weapons=[_RAILGUN.item, _LASER.item],
)
_BATTLESHIP = _class(
    "battleship",
    Text("Battleship", "Линкор"),
    Text("Slow, with the most guns.", "Медленный, зато вооружён лучше всех."),
    _UNITS,
    kind="battleship",
    points=480,
    segments=4,
    armour=48,
    shield=12,
    speed=2,
    point_defence=3,
    weapons=[_RAILGUN.item, _TORPEDOES.item, _LASER.item],
)
_CARRIER = _class(
    "carrier",
    Text("Carrier", "Авианосец"),
    Text(
        "It comes with a fighter, a bomber and commandos.",
        "На борту истребитель, бомбардировщик и спецназ.",
    ),
    _UNITS,
    kind="carrier",
    points=350,
    segments=3,
    armour=34,
    shield=10,
    speed=2,
    point_defence=3,
    weapons=[_LASER.item],
    hangars=[{"craft": [_FIGHTER.item]}, {"craft": [_BOMBER.item]}, {"troops": [_COMMANDOS.item]}],
)
_STATION = _class(
    "station",
    Text("Station", "Станция"),
    Text("It cannot move.", "Не двигается."),
    _UNITS,
    kind="station",
    points=200,
    segments=3,
    armour=28,
    shield=10,
    point_defence=2,
    weapons=[_MISSILES.item, _LASER.item],
)

CLASSES = (
    *(_CORVETTE, _FRIGATE, _DESTROYER, _CRUISER, _BATTLESHIP, _CARRIER, _STATION),
    *(_FIGHTER, _STRIKE, _BOMBER),
    *(_COMMANDOS, _INFANTRY, _JUMPERS, _TANK),
    *(_LASER, _RAILGUN, _PULSER, _MISSILES, _TORPEDOES, _BOMBS),
)

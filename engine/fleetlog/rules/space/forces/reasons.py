"""What a player is told about a fleet or its deployment, beyond what a scenario's author is."""

from fleetlog.engine import Reason

NO_LARGE_UNIT = Reason(
    "A force needs a ship, a station or a base.",
    "Во флоте нужен хотя бы один корабль, станция или база.",
    "H7",
    id="space.no_large_unit",
)
TOO_MANY = Reason(
    "The force has {got} units or troop units, and a game has room for {most} a side.",
    "Юнитов или отрядов десанта во флоте: {got}, а на сторону допускается {most}.",
    id="space.force_too_large",
)
NO_ROOM_IN_ZONE = Reason(
    "The zone has no room for {unit}. It takes a larger map or a smaller force.",
    "В зоне расстановки нет места для {unit}. Нужна карта побольше или флот поменьше.",
    "H3",
    id="space.no_room_in_zone",
)
OUTSIDE_ZONE = Reason(
    "All of {unit} must be inside your zone.",
    "Юнит {unit} должен целиком стоять в вашей зоне.",
    id="space.outside_zone",
)
PLACE_TAKEN = Reason(
    "{unit} cannot stand there: {other} is in the way.",
    "Юнит {unit} сюда не встанет: мешает {other}.",
    "H3",
    id="space.place_taken",
)
NO_ROOM_FOR_BODY = Reason(
    "{body} must be on the map, and clear of everything else.",
    "Для {body} нужно свободное место в пределах карты.",
    id="space.no_room_for_body",
)

# Warnings
NEEDS_MIXED_HANGARS = Reason(
    "A hangar of {unit} mixes loads, which most tables forbid: it takes the option for any mix.",
    "В ангаре {unit} смешаны грузы. Так можно только за столом со смешанной загрузкой ангаров.",
    "8.1",
    id="space.needs_mixed_hangars",
)
CANNOT_BOARD = Reason(
    "{troop} can land but not board: commandos are armoured infantry worth at least {least}.",
    "{troop} сможет высадиться, но на абордаж идёт только бронепехота от {least} очков.",
    "9.1",
    id="space.cannot_board",
)
NO_MUNITIONS = Reason(
    "{weapon} of {unit} has nothing to fire. Give it ammunition, or stock a hangar.",
    "Оружию {weapon} у {unit} нечем стрелять. Задайте боезапас или загрузите ангар.",
    "8.2",
    id="space.no_munitions_stocked",
)

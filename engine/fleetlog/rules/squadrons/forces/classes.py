"""Sample classes to start a fleet from. Their numbers are ours, and no rulebook's."""

from fleetlog.engine import Text, UnitClass

_GUN, _TURRET = Text("Gun", "Орудие"), Text("Turret", "Башня")
_TORPEDOES = Text("Torpedoes", "Торпеды")


def _model(name: str, title: Text, about: Text, **keys: object) -> UnitClass:
    return UnitClass(name, title, about, ["squadrons.models"], {"id": title, **keys})


def _squadron(name: str, title: Text, about: Text, *members: tuple[UnitClass, int]) -> UnitClass:
    numbered = Text("{title}-{number}", "{title}-{number}")
    models = [
        {
            **model.item,
            "id": numbered.fill(title=model.title, number=n) if count > 1 else model.title,
        }
        for model, count in members
        for n in range(1, count + 1)
    ]
    return UnitClass(name, title, about, ["squadrons"], {"id": title, "models": models})


_BATTLESHIP = _model(
    "battleship",
    Text("Battleship", "Линкор"),
    Text("Slow, with heavy guns.", "Медленный, с тяжёлыми орудиями."),
    points=120,
    hull=5,
    damage_rating=4,
    critical_rating=7,
    move=5,
    counter=3,
    weapons=[{"id": _TURRET, "dice": [8, 6, 4]}, {"id": _TORPEDOES, "dice": [5, 4]}],
)
_CRUISER = _model(
    "cruiser",
    Text("Cruiser", "Крейсер"),
    Text("A ship of the line.", "Корабль основной линии."),
    points=55,
    hull=3,
    damage_rating=3,
    critical_rating=6,
    move=7,
    counter=2,
    weapons=[{"id": _TURRET, "dice": [6, 5, 3]}],
)
_FRIGATE = _model(
    "frigate",
    Text("Frigate", "Фрегат"),
    Text("Fast and cheap.", "Быстрый и дешёвый."),
    points=25,
    hull=2,
    damage_rating=2,
    critical_rating=4,
    move=9,
    counter=1,
    weapons=[{"id": _GUN, "dice": [4, 3]}],
)
_ESCORT = _model(
    "escort",
    Text("Escort", "Эскорт"),
    Text("Attached to a larger ship.", "Придаётся крупному кораблю."),
    attached=True,
    points=15,
    hull=1,
    damage_rating=2,
    critical_rating=4,
    move=7,
    counter=2,
    weapons=[{"id": _GUN, "dice": [3]}],
)

CLASSES = (
    _squadron(
        "flagship",
        Text("Flagship", "Флагман"),
        Text("A battleship with two escorts.", "Линкор с двумя кораблями эскорта."),
        (_BATTLESHIP, 1),
        (_ESCORT, 2),
    ),
    _squadron(
        "cruisers",
        Text("Cruisers", "Крейсеры"),
        Text("Two cruisers.", "Два крейсера."),
        (_CRUISER, 2),
    ),
    _squadron(
        "frigates",
        Text("Frigates", "Фрегаты"),
        Text("Three frigates.", "Три фрегата."),
        (_FRIGATE, 3),
    ),
    _BATTLESHIP,
    _CRUISER,
    _FRIGATE,
    _ESCORT,
)

"""Words for the form in which a fleet is built."""

from fleetlog.engine import Text

_ON_SCREEN = Text("Not needed on a real table", "За настоящим столом не нужно")

GLOSSARY = {
    "squadrons": Text("squadrons", "эскадроны"),
    "item.squadrons": Text("squadron", "эскадрон"),
    "item.models": Text("model", "модель"),
    "item.weapons": Text("weapon", "оружие"),
    "item.dice": Text("range band", "полоса дальности"),
    "commodore": Text("the Commodore is on", "Командор находится на"),
    "none.commodore": Text("No Commodore", "Без Командора"),
    "models": Text("models", "модели"),
    "help.models": Text(
        "The first that is not an escort commands the squadron.",
        "Эскадроном командует первая модель, не считая приданных.",
    ),
    "attached": Text("attached escort", "приданная модель"),
    "points": Text("points", "стоимость"),
    "damage_rating": Text("damage rating", "порог повреждения"),
    "help.damage_rating": Text(
        "The hits that it takes to cost it 1 hull.", "Сколько попаданий снимают 1 единицу корпуса."
    ),
    "critical_rating": Text("critical rating", "критический порог"),
    "help.critical_rating": Text(
        "The hits that it takes to cost it 2 hull.", "Сколько попаданий снимают 2 единицы корпуса."
    ),
    **{f"none.{key}": _ON_SCREEN for key in ("hull", "damage_rating", "critical_rating")},
    "models.move": Text("move, in inches", "ход, в дюймах"),
    "counter": Text("counter fire dice", "кубики оборонительного огня"),
    "weapons": Text("weapons", "оружие"),
    "weapons.dice": Text("dice by range", "кубики по дальности"),
    "help.weapons.dice": Text(
        "For each band of 8″, the nearest first (H4).",
        "Для каждой полосы в 8″, начиная с ближней (H4).",
    ),
}

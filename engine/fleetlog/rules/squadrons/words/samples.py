"""The samples' titles, and their ids in Russian."""

from fleetlog.engine import Text

_IDS = {
    "red": "Красный",
    "blue": "Синий",
    "red-flag": "Красный флагман",
    "red-cruisers": "Красные крейсеры",
    "red-frigates": "Красные фрегаты",
    "blue-flag": "Синий флагман",
    "blue-cruisers": "Синие крейсеры",
    "blue-frigates": "Синие фрегаты",
    "red-battleship": "Красный линкор",
    "red-escort": "Красный эскорт",
    "red-cruiser": "Красный крейсер",
    "red-frigate": "Красный фрегат",
    "blue-battleship": "Синий линкор",
    "blue-escort": "Синий эскорт",
    "blue-cruiser": "Синий крейсер",
    "blue-frigate": "Синий фрегат",
    "monarch": "Монарх",
    "page": "Паж",
    "lion": "Лев",
    "bear": "Медведь",
    "fox": "Лис",
    "stoat": "Горностай",
    "marten": "Куница",
    "tempest": "Буря",
    "breeze": "Бриз",
    "gale": "Шторм",
    "squall": "Шквал",
    "tern": "Крачка",
    "petrel": "Буревестник",
    "skua": "Поморник",
    "gyros": "Гироскопы",
    "gyro": "Гироскоп",
    "tanks": "Танки",
    "tank": "Танк",
    "turrets": "башни",
    "turret": "башня",
    "torpedoes": "торпеды",
    "gun": "орудие",
    "rockets": "ракеты",
    "cannon": "пушка",
}

SAMPLE_LABELS = {
    "sample.gyros-and-tanks": Text("Gyros and tanks", "Гироскопы и танки"),
    "help.sample.gyros-and-tanks": Text(
        "The rulebook’s own example of a break test.",
        "Пример теста на сломленность из книги правил.",
    ),
    "sample.referee": Text("Refereed game", "Партия за столом"),
    "help.sample.referee": Text(
        "Your own models on a real table, with Fleetlog for the break tests.",
        "Ваши модели на настоящем столе, а тесты ведёт Fleetlog.",
    ),
    "sample.skirmish": Text("Skirmish in the strait", "Стычка в проливе"),
    "help.sample.skirmish": Text(
        "A short, even battle of four turns.", "Равный бой на четыре хода."
    ),
    **{f"sample.id.{name}": Text(name, russian) for name, russian in _IDS.items()},
}

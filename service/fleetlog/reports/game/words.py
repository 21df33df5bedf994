"""The report's own words."""

from fleetlog.engine import DiceMode, Text
from fleetlog.engine.commands import Verdict
from fleetlog.inquiry import MARKS as MARKS

REPORT = Text("Judge's report", "Судейский отчёт")
UNTITLED = Text("Game {game}", "Игра {game}")
FORK = Text(
    "An unofficial fork of game {parent}, from entry {seq}. It is not a record of a real game.",
    "Неофициальное ответвление игры {parent} от записи {seq}. Это не протокол настоящей игры.",
)

GAME = Text("Game", "Игра")
RULES = Text("Rules", "Правила")
SEATS = Text("Seats", "Стороны")
DICE = Text("Dice", "Кубики")
PLAYED = Text("Played (UTC)", "Время (UTC)")
LOG = Text("Log", "Журнал")
ENTRIES = Text(
    "{entries:entry|entries}, {undone} undone",
    "{entries:запись|записи|записей}, из них отменено: {undone}",
)
DICE_MODES = {
    DiceMode.SERVER: Text("rolled by the server", "бросает сервер"),
    DiceMode.TABLE: Text("rolled on the table", "бросают на столе"),
}

RESULT = Text("Result", "Итог")
UNFINISHED = Text("The game is not over.", "Игра не окончена.")
SO_FAR = Text("The score in turn {turn}:", "Счёт на {turn}-м ходу:")

PASSES = Text("The audit passes", "Проверка пройдена")
FAILS = Text("The audit fails", "Проверка не пройдена")
NOT_SHOWN = Text(
    "This file cannot be relied on as the record of a game, so the game is not shown. "
    "Get the export again, and keep this file and the players' receipts.",
    "На этот файл нельзя полагаться как на протокол, поэтому игра здесь не показана. "
    "Получите экспорт заново, а этот файл и квитанции игроков сохраните.",
)
PROVEN = Text("What it proves", "Что доказано")
NOT_PROVEN = Text("What it does not prove", "Что не доказано")
KEY = Text("Signing key", "Ключ подписи")
HASH = Text("Hash of entry {seq}", "Хеш записи {seq}")

DISPUTES = Text("Disputes and rulings", "Споры и решения судьи")
NO_DISPUTES = Text("No entry was disputed.", "Ни одна запись не оспорена.")
CASE = Text("Entry {seq}, turn {turn}", "Запись {seq}, ход {turn}")
VERDICTS = {
    None: Text("No ruling", "Решения нет"),
    Verdict.UPHELD: Text("The entry stands", "Запись оставлена в силе"),
    Verdict.OVERTURNED: Text("The entry is overturned", "Запись пересмотрена"),
}
RULING_UNDONE = Text("The ruling was undone", "Решение судьи отменено")
NUMBERS = Text("Numbers:", "Числа:")
BEFORE = Text("Before entry {seq}", "До записи {seq}")
AFTER = Text("After entry {seq}", "После записи {seq}")
NO_PICTURE = Text(
    "The rule set failed to draw the board.", "Набор правил не смог нарисовать игровое поле."
)
CHANGED = Text("What it changed", "Что изменилось")
WAS = Text("Before", "Было")
BECAME = Text("After", "Стало")
MORE = Text("And {n:more change|more changes}.", "И ещё {n:изменение|изменения|изменений}.")

LUCK = Text("Each seat's dice against a fair die", "Броски сторон в сравнении с честным кубиком")
NO_DICE = Text("No dice were rolled.", "Кубики не бросали.")
LUCK_OF = Text(
    "{n:die|dice}, D{sides}. Average {mean:hundredths}, fair {fair:hundredths}.",
    "{n:кубик|кубика|кубиков} D{sides}. Среднее {mean:hundredths}, у честного — {fair:hundredths}.",
)
READING_LUCK = Text(
    "A bar is how often a face came up, undone rolls included. The dashed line is a fair die's "
    "average, and its count stays within the grey band at least 19 times in 20. With so many "
    "bars, one outside the band is common, and proves nothing.",
    "Столбик показывает, сколько раз выпала грань, считая и отменённые броски. Пунктир — среднее "
    "для честного кубика; в серую полосу он попадает не реже 19 раз из 20. Столбиков много, "
    "поэтому выход одного из них за полосу — обычное дело и ничего не доказывает.",
)

STORY = Text("The game, turn by turn", "Игра ход за ходом")
TURN = Text("Turn {turn}", "Ход {turn}")
CITED = Text("The rules cited", "Упомянутые правила")
FOOTER = Text(
    "This page is made from a signed export, and is not itself proof. "
    "To check the export, run “fleetlog verify”.",
    "Эта страница составлена по подписанному экспорту и сама доказательством не служит. "
    "Чтобы проверить экспорт, выполните «fleetlog verify».",
)

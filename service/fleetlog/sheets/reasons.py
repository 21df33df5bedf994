"""Why a player list cannot be read."""

from fleetlog.engine import Code, Reason, Text
from fleetlog.engine.base import invalid

TOO_BIG = Reason(
    "The file is too big for a player list: it has over {most}. Copy the list to a new file.",
    "Файл слишком велик для списка игроков: в нём больше {most}. Скопируйте список в новый файл.",
    code=Code.LIMIT,
    id="roster.too_big",
)
ROWS = Text("{n:row|rows}", "{n:строки|строк|строк}")
CELLS = Text("{n:cell|cells}", "{n:ячейки|ячеек|ячеек}")
MERGED = Text(
    "{n:merged cell|merged cells}", "{n:объединённой ячейки|объединённых ячеек|объединённых ячеек}"
)
SHEETS = Text("{n:sheet|sheets}", "{n:листа|листов|листов}")
ELEMENTS = Text("{n:XML tag|XML tags}", "{n:тега|тегов|тегов} XML")

OLD_WORKBOOK = invalid(
    "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or CSV.",
    "Это книга в старом формате .xls или книга с паролем. Сохраните её как обычный .xlsx или CSV.",
    id="roster.old_workbook",
)
NOT_A_WORKBOOK = invalid(
    "This is not an .xlsx workbook, or it is damaged. Save the list again as .xlsx or CSV.",
    "Это не книга .xlsx, или она повреждена. Сохраните список заново как .xlsx или CSV.",
    id="roster.not_a_workbook",
)
NOT_TEXT = invalid(
    "Row {row} holds a NUL, so this is not a sound CSV, TSV or .xlsx file.",
    "В строке {row} есть символ NUL: файл повреждён, или это не CSV, не TSV и не .xlsx.",
    id="roster.not_text",
)
NO_SUCH_ENCODING = invalid(
    "There is no encoding “{encoding}”. Try utf-8, utf-16, cp1251 or cp1252.",
    "Кодировки «{encoding}» нет. Попробуйте utf-8, utf-16, cp1251 или cp1252.",
    id="roster.no_such_encoding",
)
WRONG_ENCODING = invalid(
    "Row {row} is not {encoding} text. Name another encoding, or save the file as UTF-8.",
    "Строка {row} — не текст в {encoding}. Укажите другую кодировку или сохраните файл в UTF-8.",
    id="roster.wrong_encoding",
)
NO_HEADER = invalid(
    "No header was found. Above the names, add a row with one of: {names}.",
    "Не найдена строка заголовков. Добавьте над именами строку с одним из слов: {names}.",
    id="roster.no_header",
)
SEVERAL_SHEETS = invalid(
    "Several sheets hold a player list: {sheets}. Hide or remove all but one.",
    "Список игроков есть на нескольких листах: {sheets}. Скройте или удалите лишние.",
    id="roster.several_sheets",
)
SEVERAL_COLUMNS = invalid(
    "Row {row}: the columns {titles} mean the same thing. Choose which to take.",
    "Строка {row}: столбцы {titles} означают одно и то же. Выберите, какие взять.",
    id="roster.several_columns",
)
COLUMN = Text("“{words}” ({number})", "«{words}» ({number})")
WHICH_COLUMN = invalid(
    "No header names the players' column. Choose it from these: {columns}.",
    "По заголовкам не понять, где имена игроков. Выберите столбец: {columns}.",
    id="roster.which_column",
)
WHICH_NAME = invalid(
    "The names are in {taken}, but {others} may hold a part too. Choose the name's columns.",
    "Имена записаны в {taken}, но их часть может быть и в {others}. Выберите столбцы имени.",
    id="roster.which_name",
)
WHICH_CLUB = invalid(
    "The clubs may be in {others}. Choose the club's column, or none.",
    "Клубы могут быть в {others}. Выберите столбец клуба или укажите, что его нет.",
    id="roster.which_club",
)
NO_SUCH_COLUMN = invalid(
    "There is no column “{choice}”. The columns are: {columns}.",
    "Столбца «{choice}» нет. Есть такие: {columns}.",
    id="roster.no_such_column",
)
NO_PLAYERS = invalid(
    "There are no players below the header in row {row}.",
    "Под заголовками в строке {row} нет ни одного игрока.",
    id="roster.no_players",
)
TOO_MANY_PLAYERS = Reason(
    "Row {row}: a list takes at most {most:player|players}.",
    "Строка {row}: в списке может быть не больше {most:игрока|игроков|игроков}.",
    code=Code.LIMIT,
    id="roster.too_many_players",
)

FAULTY_ROWS = invalid("{faults:spaced}", "{faults:spaced}", id="roster.faulty_rows")
MORE_FAULTS = Text("And {n} more.", "И ещё {n}.")
QUOTED = Text("“{words}”", "«{words}»")
DUPLICATE = Text(
    "Rows {first} and {row} both name “{name}”. Remove one, or tell them apart.",
    "В строках {first} и {row} одно имя: «{name}». Удалите повтор или уточните имена.",
)
NO_NAME = Text("Row {row} has no name.", "В строке {row} нет имени.")
BAD_QUOTES = Text(
    "Row {row} has a quotation mark that is out of place or never closed.",
    "В строке {row} лишняя или незакрытая кавычка.",
)
SPARE_CELLS = Text(
    "Row {row} has more cells than the header. Put quotes round any text that holds a separator.",
    "В строке {row} ячеек больше, чем в заголовке. Текст с разделителем возьмите в кавычки.",
)
NOT_WORDS = Text(
    "Row {row} has a date, an error or an uncalculated formula for a name or a club.",
    "В строке {row} вместо имени или клуба — дата, ошибка или невычисленная формула.",
)
LOST_LETTERS = Text(
    "Row {row} lost its letters when the file was saved. Save the original as UTF-8 or .xlsx.",
    "В строке {row} буквы потеряны при сохранении. Сохраните исходный файл в UTF-8 или .xlsx.",
)
TOO_LONG = Text(
    "Row {row} has a name or a club of over {most:character|characters}.",
    "В строке {row} имя или клуб длиннее {most:символа|символов|символов}.",
)

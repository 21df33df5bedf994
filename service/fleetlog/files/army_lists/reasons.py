"""Why an army list cannot be read, and what its owner should know about one that can."""

from fleetlog.engine import Code, Reason, Text
from fleetlog.engine.base import invalid

TOO_BIG = Reason(
    "The file is too big for a force: it has over {most}.",
    "Файл слишком велик для флота: в нём больше {most}.",
    code=Code.LIMIT,
    id="army.too_big",
)
MEGABYTES = Text("{n} MB", "{n} МБ")
ELEMENTS = Text("{n:element|elements}", "{n:элемента|элементов|элементов}")
LEVELS = Text("{n:level|levels} of nesting", "{n:уровня|уровней|уровней} вложенности")
MODELS = Text("{n:model|models}", "{n:модели|моделей|моделей}")

DAMAGED_ZIP = invalid(
    "The zip file is damaged, or has a password. Export the list again as .rosz or .ros.",
    "Архив повреждён или защищён паролем. Экспортируйте лист заново как .rosz или .ros.",
    id="army.damaged_zip",
)
NOT_ONE_LIST = invalid(
    "A .rosz holds one .ros file, but this zip file holds {n}.",
    "В .rosz должен быть один файл .ros, а в этом архиве их {n}.",
    id="army.not_one_list",
)
NOT_XML = invalid(
    "Line {line}, column {column}: not valid XML: {cause}. Export the list again.",
    "Строка {line}, столбец {column}: ошибка в XML: {cause}. Экспортируйте лист заново.",
    id="army.not_xml",
)
DOCTYPE = invalid(
    "The file declares a DOCTYPE or XML entities, which no army list does. Export the list again.",
    "В файле объявлены DOCTYPE или сущности XML, а в армейских листах их не бывает. "
    "Экспортируйте лист заново.",
    id="army.doctype",
)
CATALOGUE = invalid(
    "This is a catalogue, from which lists are built. Build your list in BattleScribe or "
    "New Recruit, and export it as .rosz, .ros or JSON.",
    "Это каталог, по которому собирают листы. Соберите свой лист в BattleScribe или "
    "New Recruit и экспортируйте его как .rosz, .ros или JSON.",
    id="army.catalogue",
)
NOT_A_LIST = invalid(
    "This is not a force or an army list. A force is TOML or JSON. From BattleScribe or "
    "New Recruit, export the list as .rosz, .ros or JSON.",
    "Это не флот и не армейский лист. Флот пишут в TOML или JSON. Из BattleScribe или "
    "New Recruit экспортируйте лист как .rosz, .ros или JSON.",
    id="army.not_a_list",
)
BAD_NUMBER = invalid(
    "The number of “{name}” must be a whole number from 0 to {most}, not “{got}”.",
    "Количество «{name}» должно быть целым числом от 0 до {most}, а не «{got}».",
    id="army.bad_number",
)
BAD_COST = invalid(
    "The cost of “{name}” must be a number up to {most}, not “{got}”.",
    "Стоимость «{name}» должна быть числом не больше {most}, а не «{got}».",
    id="army.bad_cost",
)
NEGATIVE_COST = invalid(
    "With its upgrades, “{name}” costs less than nothing.",
    "С учётом улучшений стоимость «{name}» меньше нуля.",
    id="army.negative_cost",
)
NO_MODELS = invalid(
    "The list has no units or models.",
    "В листе нет ни отрядов, ни моделей.",
    id="army.no_models",
)

# Notes, which are shown and never raised.
TOTAL_DISAGREES = invalid(
    "The list gives its total as {stated:point|points}, but its selections add up to {points}. "
    "Check that nothing is missing.",
    "В листе указан итог {stated:очко|очка|очков}, а сумма его позиций — {points}. "
    "Проверьте, всё ли на месте.",
    id="army.total_disagrees",
)
NO_COSTS = invalid(
    "The list has no cost named Points or pts, so every model is worth 0.",
    "В листе нет стоимости с названием Points или pts, поэтому каждая модель стоит 0 очков.",
    id="army.no_costs",
)
FLEET_UPGRADES = invalid(
    "These belong to no squadron, so their cost of {points} is counted with {model}: {names}.",
    "Эти позиции не входят в эскадроны, поэтому их стоимость ({points}) учтена в модели {model}: "
    "{names}.",
    id="army.fleet_upgrades",
)
FLAGSHIPS = invalid(
    "A list does not say who carries the Commodore. Its flagships are: {names}.",
    "В листе не сказано, где находится Командор. Флагманы листа: {names}.",
    id="army.flagships",
)
LEFT_OUT = invalid(
    "Left out, since they have no points and no ship's statistics: {names}.",
    "Пропущены, так как у них нет ни стоимости, ни характеристик корабля: {names}.",
    id="army.left_out",
)
REFEREE_ONLY = invalid(
    "The list has no Dystopian Wars 2.x statistics, so it serves only a game on a real table "
    "(referee mode).",
    "В листе нет характеристик Dystopian Wars 2.x, поэтому он подходит только для игры за "
    "настоящим столом.",
    id="army.referee_only",
)
LACK_STATISTICS = invalid(
    "These lack DR, CR or HP, so the list serves only a game on a real table (referee mode): "
    "{names}.",
    "У этих моделей нет DR, CR или HP, поэтому лист подходит только для игры за настоящим столом: "
    "{names}.",
    id="army.lack_statistics",
)
STATISTICS_TAKEN = invalid(
    "For a game on the screen (play mode), DR, CR, HP, MV and each gun's range bands were read. "
    "Arcs, generators and special rules are not used.",
    "Для игры на экране взяты DR, CR, HP, MV и кубики орудий по дистанциям. "
    "Секторы обстрела, генераторы и особые правила не учитываются.",
    id="army.statistics_taken",
)

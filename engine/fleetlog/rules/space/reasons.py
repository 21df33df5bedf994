"""Why a scenario or a command is refused, and under which rule."""

from functools import partial

from fleetlog.engine import Code, Reason
from fleetlog.rules.space.kinds import Obstacle

_invalid = partial(Reason, code=Code.INVALID)

# Ids
NO_SUCH_UNIT = _invalid(
    "There is no unit “{unit}”.", "Юнита «{unit}» нет.", id="space.no_such_unit"
)
NO_SUCH_TROOP = _invalid(
    "There is no troop unit “{troop}”.", "Юнита десанта «{troop}» нет.", id="space.no_such_troop"
)
NO_SUCH_BODY = _invalid(
    "There is no body “{body}”.", "Планеты или астероида «{body}» нет.", id="space.no_such_body"
)
NO_SUCH_WEAPON = _invalid(
    "{unit} has no weapon “{weapon}”.", "У {unit} нет оружия «{weapon}».", id="space.no_such_weapon"
)
ID_TAKEN = _invalid(
    "A shuttle needs a new id, and “{id}” is taken.",
    "Шаттлу нужен новый идентификатор, а «{id}» уже занят.",
    "8.3",
    id="space.id_taken",
)
NOTHING_TO_CORRECT = _invalid(
    "Give at least one of armour, shield, at and facing.",
    "Укажите хотя бы одно: броню, щит, положение или курс.",
    id="space.nothing_to_correct",
)

# Scenarios
NO_SUCH_SEAT = _invalid(
    "{id}: there is no seat “{seat}”. The seats are: {seats}.",
    "{id}: стороны «{seat}» нет. В игре есть: {seats}.",
    "H1",
    id="space.no_such_seat",
)
SHUTTLE_IN_SCENARIO = _invalid(
    "{unit} cannot be a shuttle: shuttles are made at launch.",
    "{unit} не может быть шаттлом: шаттлы появляются только при запуске.",
    "8.3",
    id="space.shuttle_in_scenario",
)
CELLS_NOT_WANTED = _invalid(
    "Only a station or a base has cells. Place {unit} with “at”.",
    "Клетки есть только у станций и баз. Задайте место {unit} ключом «at».",
    "H3",
    id="space.cells_not_wanted",
)
CELL_REPEATED = _invalid(
    "{unit} lists a cell twice.", "У {unit} клетка указана дважды.", "H3", id="space.cell_repeated"
)
AT_AND_CELLS = _invalid(
    "The bow of {unit} is its first cell, so leave “at” out.",
    "Носом {unit} считается первая клетка, поэтому ключ «at» не нужен.",
    "H3",
    id="space.at_and_cells",
)
NO_PLACE = _invalid(
    "{unit} needs a place on the map.", "Укажите место {unit} на карте.", "H3", id="space.no_place"
)
MAP_OR_HANGAR = _invalid(
    "{unit} must either have “at” or be in a hangar, and not both.",
    "Для {unit} нужно одно из двух: ключ «at» или место в ангаре.",
    "8.3",
    id="space.map_or_hangar",
)
CRAFT_AS_CARRIER = Reason(
    "{unit} is a craft, so it can carry only munitions.",
    "{unit} — АК, а АК несёт только боеприпасы.",
    "8.1",
    id="space.craft_as_carrier",
)
UNKNOWN_CARGO = _invalid(
    "{holder} lists “{id}”, but the scenario has nothing of the right kind with that id.",
    "У {holder} указано «{id}», но подходящего юнита с таким идентификатором в сценарии нет.",
    "8.1",
    id="space.unknown_cargo",
)
IN_TWO_PLACES = Reason(
    "{id} is in two places: {other} and {holder}.",
    "{id} числится в двух местах: {other} и {holder}.",
    "8.1",
    id="space.in_two_places",
)
FOREIGN_CARGO = Reason(
    "{holder} cannot hold {id}: they must belong to the same seat.",
    "Нельзя разместить {id} на {holder}: они должны принадлежать одной стороне.",
    "8.1",
    id="space.foreign_cargo",
)
TROOP_NOWHERE = Reason(
    "{troop} must be in a hangar, a corvette or a garrison.",
    "Поместите {troop} в ангар, на корвет или в гарнизон.",
    "10.1",
    id="space.troop_nowhere",
)
JUMP_PACKS = Reason(
    "{troop} is not infantry, so it cannot have jump packs.",
    "{troop} — не пехота, а прыжковые ранцы бывают только у пехоты.",
    "10.6",
    id="space.jump_packs",
)
OVERFULL = Reason(
    "A hangar of {unit} needs {taken} of its 12 places: a fighter takes 2,"
    " a munition 1 and anything else 4.",
    "В ангаре {unit} 12 мест, а нужно {taken}: АКИ занимает 2, боеприпас — 1,"
    " всё остальное — по 4.",
    "8.1",
    id="space.overfull",
)
MIXED_LOAD = Reason(
    "A hangar of {unit} mixes loads. It holds fighters, or strike craft and bombers, or troops,"
    " or munitions.",
    "В ангаре {unit} смешаны грузы. Он вмещает что-то одно: АКИ, АКШ(Б), десант или боеприпасы.",
    "8.1",
    id="space.mixed_load",
)
ENTRY_OFF_MAP = Reason(
    "The entry zone of {body} is off the map at [{at}].",
    "Зона влёта {body} выходит за карту в гексе [{at}].",
    "10.4",
    id="space.entry_off_map",
)
STARTS_OUT = Reason(
    "{seat} would start out of the game: it needs a large unit or a body.",
    "Сторона {seat} выбыла бы сразу: ей нужен крупный юнит, планета или астероид.",
    "H7",
    id="space.starts_out",
)

# Turns
NOT_YOUR_TURN = Reason(
    "It is {seat}’s turn.", "Сейчас ходит {seat}.", "H1", id="space.not_your_turn"
)
NOT_YOURS = Reason(
    "{unit} belongs to {seat}.", "{unit} принадлежит стороне {seat}.", "H1", id="space.not_yours"
)
NOT_ON_MAP = Reason(
    "{unit} is not on the map.", "Юнита {unit} нет на карте.", "H1", id="space.not_on_map"
)
MOVED_ALREADY = Reason(
    "{unit} has already moved this turn.",
    "Юнит {unit} уже двигался в этот ход.",
    "H1",
    id="space.moved_already",
)
FIRED_ALREADY = Reason(
    "{unit} has already fired {weapon} this turn.",
    "Оружие {weapon} юнита {unit} уже стреляло в этот ход.",
    "H1",
    id="space.fired_already",
)

# Moving
IMMOBILE = Reason(
    "{unit} is a station or a base, so it does not move.",
    "{unit} не двигается: станции и базы неподвижны.",
    "H3",
    id="space.immobile",
)
TOO_FAST = Reason(
    "A move takes from 1 step up to the unit’s speed. {unit} has speed {speed},"
    " and this is {got:step|steps}.",
    "Число шагов — от 1 до скорости юнита. Скорость {unit} — {speed},"
    " а здесь {got:шаг|шага|шагов}.",
    "H3",
    id="space.too_fast",
)
CLASHES = {
    Obstacle.EDGE: Reason(
        "{unit} would be off the map at [{at}].",
        "{unit} выходит за карту в гексе [{at}].",
        "H3",
        id="space.off_map",
    ),
    Obstacle.ENTRY_ZONE: Reason(
        "{unit} would be in an entry zone at [{at}].",
        "{unit} попадает в зону влёта в гексе [{at}].",
        "H3",
        id="space.in_entry_zone",
    ),
    Obstacle.UNIT: Reason(
        "{unit} would overlap {blocker} at [{at}].",
        "{unit} пересекается с {blocker} в гексе [{at}].",
        "H3",
        id="space.overlaps",
    ),
}
DEBRIS_BLOCKS = Reason(
    "{unit} is larger than a corvette, so it cannot enter the debris at [{at}].",
    "{unit} больше корвета, поэтому не может войти в гекс [{at}] с фишкой мусора.",
    "7.2",
    id="space.debris_blocks",
)
PLANETARY_SPEED = Reason(
    "Speed is 1 in planetary hexes, so {unit} must stop before this step.",
    "Скорость на планетарных гексах равна 1, поэтому этот шаг {unit} сделать не может.",
    "10.4",
    id="space.planetary_speed",
)

# Firing
FRIENDLY_TARGET = Reason(
    "{unit} is not an enemy.", "{unit} — не противник.", "H4", id="space.friendly_target"
)
OUT_OF_RANGE = Reason(
    "{unit} is {distance:hex|hexes} away, and {weapon} reaches {range}.",
    "До {unit} — {distance:гекс|гекса|гексов}, а дальность {weapon} — {range}.",
    "H4",
    id="space.out_of_range",
)
NO_MUNITION = Reason(
    "{unit} has no munition left for {weapon}.",
    "У {unit} не осталось боеприпасов для {weapon}.",
    "8.2",
    id="space.no_munition",
)
REPORT_OWN = Reason(
    "Only {seat} can report a hit on {unit}.",
    "Заявить попадание в {unit} может только {seat}.",
    "H5",
    id="space.report_own",
)
ORIGIN_OFF_MAP = Reason(
    "[{at}] is off the map.", "Гекс [{at}] — за краем карты.", "H5", id="space.origin_off_map"
)

# Hangars
_too_far = partial(
    Reason,
    "{unit} must be within one hex of {other}.",
    "От {unit} до {other} должно быть не больше одного гекса.",
    id="space.not_adjacent",
)
_not_in_hangars = partial(
    Reason,
    "{troop} is not in the carrier’s hangars.",
    "В ангарах носителя нет {troop}.",
    id="space.not_in_hangars",
)
NOT_STOWED = Reason(
    "{unit} is not in a hangar.", "Юнита {unit} нет в ангаре.", "8.3", id="space.not_stowed"
)
NOT_CRAFT = Reason(
    "Only craft are recovered, and {unit} is not one.",
    "В ангар возвращаются только АК, а {unit} — не АК.",
    "8.3",
    id="space.not_craft",
)
TOO_FAR_TO_RECOVER = _too_far("8.3")
NO_ROOM = Reason(
    "No hangar of {carrier} has room for {unit}.",
    "В ангарах {carrier} нет места для {unit}.",
    "8.1",
    id="space.no_room",
)
NOT_BESIDE = Reason(
    "[{at}] is not beside {carrier}.",
    "Гекс [{at}] — не рядом с {carrier}.",
    "10.2",
    id="space.not_beside",
)
NOT_FREE = Reason(
    "[{at}] is not free: it must be on the map, outside entry zones and empty.",
    "Гекс [{at}] не свободен: он должен быть на карте, вне зон влёта и без юнитов.",
    "10.2",
    id="space.not_free",
)

# Boarding
SQUAD_NOT_IN_HANGARS = _not_in_hangars("9.1")
ONLY_SHIPS_BOARD = Reason(
    "Only a ship launches boarding shuttles, and {unit} is not one.",
    "Абордажные шаттлы выпускают только корабли, а {unit} — не корабль.",
    "9.1",
    id="space.only_ships_board",
)
ONE_SQUAD = Reason(
    "A boarding shuttle takes one squad, not {got}.",
    "Абордажный шаттл берёт один отряд, а не {got}.",
    "9.1",
    id="space.one_squad",
)
NOT_COMMANDO = Reason(
    "{troop} is not a commando squad: that is armoured infantry costing 100 or more.",
    "{troop} — не спецназ: нужен отряд бронепехоты стоимостью от 100.",
    "9.1",
    id="space.not_commando",
)
CANNOT_DOCK = Reason(
    "Only a boarding shuttle docks, and {unit} is not one.",
    "{unit} — не абордажный шаттл, а стыкуются только они.",
    "8.3",
    id="space.cannot_dock",
)
CANNOT_BE_BOARDED = Reason(
    "{unit} cannot be boarded: it must be an enemy ship that is not adrift.",
    "{unit} нельзя взять на абордаж: нужен вражеский корабль, который не дрейфует.",
    "9.2",
    id="space.cannot_be_boarded",
)
TOO_FAR_TO_DOCK = _too_far("9.2")
BEING_BOARDED = Reason(
    "{unit} cannot descend while it is being boarded.",
    "{unit} не может снижаться, пока идёт абордаж.",
    "9.2",
    id="space.being_boarded",
)
PRIZES_FIRST = Reason(
    "Prizes must be decided first: {ships}.",
    "Сначала нужно решить судьбу взятых на абордаж кораблей: {ships}.",
    "9.6",
    id="space.prizes_first",
)
NOT_YOUR_PRIZE = Reason(
    "{unit} is not a prize that is yours to decide.",
    "{unit} не ждёт вашего решения после абордажа.",
    "9.6",
    id="space.not_your_prize",
)
ADRIFT = Reason(
    "{unit} is adrift, and cannot act.",
    "{unit} дрейфует и действовать не может.",
    "9.6",
    id="space.adrift",
)
DISARMED = Reason(
    "No weapon works on {unit}, a captured ship larger than a frigate.",
    "Оружие {unit} не работает: это захваченный корабль больше фрегата.",
    "9.7",
    id="space.disarmed",
)

# Invasion
TROOP_NOT_IN_HANGARS = _not_in_hangars("10.2")
SHUTTLE_LOAD = Reason(
    "A landing shuttle takes 1 to 3 troop units, not {got}.",
    "Десантный шаттл берёт от 1 до 3 юнитов десанта, а не {got}.",
    "10.2",
    id="space.shuttle_load",
)
CARGO_NOT_IN_HANGARS = _not_in_hangars("10.3")
NOT_CORVETTE = Reason(
    "Only a corvette carries troops outside hangars, and {unit} is not one.",
    "Вне ангаров десант возят только корветы, а {unit} — не корвет.",
    "10.3",
    id="space.not_corvette",
)
LOAD_FROM_SHIP = Reason(
    "A corvette loads from a ship, and {unit} is not one.",
    "Корвет забирает десант с корабля, а {unit} — не корабль.",
    "10.3",
    id="space.load_from_ship",
)
TOO_FAR_TO_LOAD = _too_far("10.3")
NOBODY_TO_LOAD = Reason(
    "Name at least one troop unit.",
    "Укажите хотя бы один юнит десанта.",
    "10.3",
    id="space.nobody_to_load",
)
NOT_ARMOURED = Reason(
    "A corvette loads only armoured infantry, which {troop} is not.",
    "Корвет забирает только бронепехоту, а {troop} — не бронепехота.",
    "10.3",
    id="space.not_armoured",
)
CORVETTE_FULL = Reason(
    "{unit} can carry 4 troop units, not {got}.",
    "{unit} вмещает 4 юнита десанта, а не {got}.",
    "10.3",
    id="space.corvette_full",
)
PLANETARY_LAUNCH = Reason(
    "A landing shuttle cannot be launched into [{at}], a planetary hex.",
    "Десантный шаттл нельзя выпустить в планетарный гекс [{at}].",
    "10.4",
    id="space.planetary_launch",
)
NOT_TRANSPORT = Reason(
    "Only a corvette or a landing shuttle descends, and {unit} is neither.",
    "Снижаются только корветы и десантные шаттлы, а {unit} — ни то, ни другое.",
    "10.5",
    id="space.not_transport",
)
NO_TROOPS = Reason(
    "{unit} has no troops to land.", "На борту {unit} нет десанта.", "10.5", id="space.no_troops"
)
NOT_AT_ENTRY = Reason(
    "The bow of {unit} must be beside the entry zone of {body}.",
    "Нос {unit} должен стоять рядом с зоной влёта {body}.",
    "10.5",
    id="space.not_at_entry",
)
MOVED_BEFORE_DESCENT = Reason(
    "{unit} has moved this turn, so it cannot enter the atmosphere yet.",
    "Юнит {unit} двигался в этот ход, поэтому войти в атмосферу пока не может.",
    "10.5",
    id="space.moved_before_descent",
)
NOT_ABOARD = Reason(
    "{troop} is not aboard the transport.",
    "На борту транспорта нет {troop}.",
    "10.6",
    id="space.not_aboard",
)
CANNOT_DROP = Reason(
    "{troop} has no jump packs and is no grav flyer, so it cannot skip the atmosphere.",
    "{troop} не может пропустить атмосферу: нужны прыжковые ранцы или гравилёт.",
    "10.6",
    id="space.cannot_drop",
)

# Odds
AT_LEAST_ONE = _invalid(
    "A boarding needs at least 1, not {got}.",
    "Для абордажа нужно не меньше 1, а не {got}.",
    "9.3",
    id="space.at_least_one",
)

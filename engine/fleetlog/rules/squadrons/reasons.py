"""Why a scenario or a command is refused."""

from functools import partial

from fleetlog.engine import Code, Reason, Text

_invalid = partial(Reason, code=Code.INVALID)

# Names
NO_SUCH_SEAT = _invalid(
    "“{seat}” is not one of the seats: {seats}.",
    "«{seat}» нет среди сторон: {seats}.",
    id="squadrons.no_such_seat",
)
NO_SUCH_SQUADRON = _invalid(
    "There is no squadron “{squadron}”.",
    "Эскадрона «{squadron}» нет.",
    id="squadrons.no_such_squadron",
)
NO_SUCH_MODEL = _invalid(
    "There is no model “{model}”.", "Модели «{model}» нет.", id="squadrons.no_such_model"
)
NO_SUCH_WEAPON = _invalid(
    "{model} has no weapon “{weapon}”.",
    "У модели {model} нет оружия «{weapon}».",
    id="squadrons.no_such_weapon",
)
NO_SUCH_OBJECTIVE = _invalid(
    "There is no objective {number}.", "Задачи № {number} нет.", id="squadrons.no_such_objective"
)

# Scenarios
FLAT_TABLE = _invalid(
    "The table's width and height must be above 0.",
    "Ширина и высота поля должны быть больше 0.",
    id="squadrons.flat_table",
)
NO_FLEET = _invalid(
    "{seat} has no squadron.", "У стороны {seat} нет ни одного эскадрона.", id="squadrons.no_fleet"
)
ALL_ATTACHED = _invalid(
    "A squadron needs a model that is not attached.",
    "В эскадроне должна быть хотя бы одна модель, кроме приданных.",
    id="squadrons.all_attached",
)
NEEDED_IN_PLAY = _invalid(
    "This is required in play mode.",
    "Для игры на экране это поле обязательно.",
    id="squadrons.needed_in_play",
)
NO_SUCH_CARRIER = _invalid(
    "{seat} has no model “{model}” to carry its Commodore.",
    "У стороны {seat} нет модели «{model}», на которой мог бы находиться Командор.",
    id="squadrons.no_such_carrier",
)

# Turns
_OWNED = ("Squadron {squadron} belongs to {seat}.", "Эскадроном {squadron} управляет {seat}.")
NOT_YOUR_SQUADRON = Reason(*_OWNED, "H1", id="squadrons.not_your_squadron")
ACTIVATION_OPEN = Reason(
    "The activation of {squadron} is still open.",
    "Активация эскадрона {squadron} ещё не завершена.",
    "H1",
    id="squadrons.activation_open",
)
NO_ACTIVATION = Reason(
    "No squadron is active.", "Ни один эскадрон не активирован.", "H1", id="squadrons.no_activation"
)
ALREADY_ACTIVATED = Reason(
    "Squadron {squadron} has already activated this turn.",
    "Эскадрон {squadron} уже активировался в этот ход.",
    "H1",
    id="squadrons.already_activated",
)
WIPED_OUT = Reason(
    "Squadron {squadron} has no model left.",
    "В эскадроне {squadron} не осталось моделей.",
    "H1",
    id="squadrons.wiped_out",
)
NOT_ACTIVE = Reason(
    "{model} is not in the active squadron, {squadron}.",
    "Модель {model} не входит в активный эскадрон {squadron}.",
    "H1",
    id="squadrons.not_active",
)
OUT_OF_ORDER = Reason(
    "{seat} activates next.",
    "Следующая активация — за стороной {seat}.",
    "H2",
    id="squadrons.out_of_order",
)
STILL_TO_ACTIVATE = Reason(
    "Squadron {squadron} has yet to activate this turn.",
    "Эскадрон {squadron} ещё не активировался в этот ход.",
    "H2",
    id="squadrons.still_to_activate",
)

# Moves
MOVES_ARE_AT_THE_TABLE = Reason(
    "In referee mode, models are moved on the real table.",
    "В этой партии модели перемещают на настоящем столе.",
    "H3",
    id="squadrons.moves_are_at_the_table",
)
ALREADY_MOVED = Reason(
    "{model} has already moved in this activation.",
    "Модель {model} уже перемещалась в эту активацию.",
    "H3",
    id="squadrons.already_moved",
)
_OFF_TABLE = (
    "({at.x:hundredths}, {at.y:hundredths}) is off the table, "
    "which is {table.width:hundredths}″ by {table.height:hundredths}″.",
    "Точка ({at.x:hundredths}; {at.y:hundredths}) лежит за краем поля "
    "размером {table.width:hundredths}″ на {table.height:hundredths}″.",
)
OFF_TABLE = Reason(*_OFF_TABLE, "H3", id="squadrons.off_table")
PLACED_OFF_TABLE = _invalid(*_OFF_TABLE, "H3", id="squadrons.placed_off_table")
TOO_FAR = Reason(
    "{model} can move {move:hundredths}″, and that is {distance:hundredths}″ away.",
    "Модель {model} может пройти {move:hundredths}″, а до этой точки {distance:hundredths}″.",
    "H3",
    id="squadrons.too_far",
)

# Attacks
ATTACKS_ARE_AT_THE_TABLE = Reason(
    "In referee mode, attacks are settled on the real table. Report the losses.",
    "В этой партии атаки разыгрывают на настоящем столе. Сообщайте только о потерях.",
    "H4",
    id="squadrons.attacks_are_at_the_table",
)
ALREADY_FIRED = Reason(
    "{model} has already used {weapon} in this activation.",
    "Модель {model} уже применяла оружие {weapon} в эту активацию.",
    "H4",
    id="squadrons.already_fired",
)
NOT_AN_ENEMY = Reason(
    "{model} is your own model.",
    "{model} — ваша собственная модель.",
    "H4",
    id="squadrons.not_an_enemy",
)
OUT_OF_RANGE = Reason(
    "Out of range: {distance:hundredths}″ is band {band}, where {weapon} has no dice.",
    "Цель недосягаема: {distance:hundredths}″ — это диапазон {band}, "
    "где у оружия {weapon} нет кубиков.",
    "H4",
    id="squadrons.out_of_range",
)

# Losses
ALREADY_LOST = Reason(
    "{model} is already lost.", "Модель {model} уже потеряна.", "B1", id="squadrons.already_lost"
)
NOT_YOUR_LOSS = Reason(
    "Only {seat} can report the loss of {model}.",
    "Сообщить о потере модели {model} может только {seat}.",
    "H8",
    id="squadrons.not_your_loss",
)

# Damage and objectives
DAMAGE_IS_TRACKED = Reason(
    "When the models are on the screen, Fleetlog counts their hull itself.",
    "Когда модели стоят на экране, их корпус считается автоматически.",
    "H11",
    id="squadrons.damage_is_tracked",
)
NOT_YOUR_DAMAGE = Reason(
    "Only {seat} can report damage to {model}.",
    "Сообщить о повреждении модели {model} может только {seat}.",
    "H11",
    id="squadrons.not_your_damage",
)
NO_OBJECTIVES_IN_PLAY = Reason(
    "Objectives are reported only in a game on a real table.",
    "Очки за задачи заявляют только в партии за настоящим столом.",
    "H12",
    id="squadrons.no_objectives_in_play",
)
TOO_MANY_OBJECTIVES = Reason(
    "A seat can report at most {most} objectives. Add these points to one of them by a correction.",
    "Сторона может заявить не больше {most} задач. Добавьте эти очки к одной из них исправлением.",
    "H12",
    id="squadrons.too_many_objectives",
)

# Break tests and rallies
TEST_DUE = Reason(
    "Squadron {squadron} must take its break test first.",
    "Сначала эскадрон {squadron} должен пройти тест на сломленность.",
    "B5",
    id="squadrons.test_due",
)
NOT_YOUR_TEST = Reason(*_OWNED, "B5", id="squadrons.not_your_test")
NO_TEST_OWED = Reason(
    "Squadron {squadron} owes no break test.",
    "Эскадрону {squadron} не нужно проходить тест на сломленность.",
    "B2",
    id="squadrons.no_test_owed",
)
TEST_NOT_DUE = Reason(
    "Break tests wait until {squadron} has finished acting.",
    "Тесты на сломленность проходят после того, как эскадрон {squadron} завершит свои действия.",
    "B5",
    id="squadrons.test_not_due",
)
MEASUREMENT_NEEDED = _invalid(
    "In referee mode, measure this at the table and give true or false.",
    "Измерьте это на столе и ответьте «да» или «нет».",
    id="squadrons.measurement_needed",
)
MEASUREMENT_UNWANTED = _invalid(
    "In play mode the engine measures this, so leave it out.",
    "В игре на экране это измеряется автоматически, указывать не нужно.",
    id="squadrons.measurement_unwanted",
)
NO_COMMODORE = Reason(
    "{seat} has no living Commodore.",
    "У стороны {seat} нет живого Командора.",
    "B10",
    id="squadrons.no_commodore",
)
RALLIES_ARE_ROLLED = Reason(
    "In play mode, rallies are rolled at the end of the turn.",
    "В игре на экране броски на восстановление делаются в конце хода.",
    "H9",
    id="squadrons.rallies_are_rolled",
)
NOT_YOUR_RALLY = Reason(*_OWNED, "H9", id="squadrons.not_your_rally")
NOT_BROKEN = Reason(
    "Squadron {squadron} is not Broken.",
    "Эскадрон {squadron} не сломлен.",
    "H9",
    id="squadrons.not_broken",
)
NOBODY_TO_RALLY = Reason(
    "Squadron {squadron} cannot rally without a model that is not attached.",
    "Эскадрон {squadron} не может восстановиться: в нём нет моделей, не считая приданных.",
    "H9",
    id="squadrons.nobody_to_rally",
)

# Corrections
KEYS = {
    "model": Text("model", "модель"),
    "hull": Text("hull", "корпус"),
    "at": Text("at", "положение"),
    "status": Text("status", "состояние"),
    "half_hull": Text("half_hull", "половина корпуса"),
    "squadron": Text("squadron", "эскадрон"),
    "broken": Text("broken", "сломлен ли"),
    "owes_test": Text("owes_test", "нужен ли тест"),
    "tested": Text("tested", "был ли тест"),
    "objective": Text("objective", "задача"),
    "points": Text("points", "очки"),
}
"""How the next refusals name a correction's fields."""
MODEL_OR_SQUADRON = _invalid(
    "A correction names one model, one squadron or one objective.",
    "В исправлении указывают одну модель, один эскадрон или одну задачу.",
    id="squadrons.model_or_squadron",
)
STRAY_CORRECTION = _invalid(
    "With “{subject}”, a correction takes only: {keys}.",
    "Если указано «{subject}», исправить можно только: {keys}.",
    id="squadrons.stray_correction",
)
EMPTY_CORRECTION = _invalid(
    "Say what to correct: {keys}.",
    "Укажите, что исправить: {keys}.",
    id="squadrons.empty_correction",
)
NOT_TRACKED = _invalid(
    "Referee mode does not track this.",
    "За настоящим столом это не учитывается.",
    id="squadrons.not_tracked",
)
TOO_MUCH_HULL = Reason(
    "{model} started with {most} hull, and cannot have more.",
    "Корпус модели {model} не может быть больше исходного ({most}).",
    "H6",
    id="squadrons.too_much_hull",
)
NO_HULL = Reason(
    "{model} needs hull above 0 to be active.",
    "Чтобы модель {model} была в строю, её корпус должен быть больше 0.",
    "H6",
    id="squadrons.no_hull",
)

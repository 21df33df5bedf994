"""Why the kernel refuses a scenario or a command."""

from functools import partial

from fleetlog.engine.base.refusal import Code, Reason
from fleetlog.engine.base.text import Text

_invalid = partial(Reason, code=Code.INVALID)
_forbidden = partial(Reason, code=Code.FORBIDDEN)

# Scenarios
NO_SUCH_RULESET = _invalid(
    "There is no rule set “{name}”. These are installed: {names}.",
    "Набора правил «{name}» нет. Установлены: {names}.",
)
NO_SUCH_RULES_VERSION = _invalid(
    "This needs {name} version {version}, which is not installed."
    " Install a release of that rule set's package that has it.",
    "Нужна версия {version} набора правил {name}, а она не установлена."
    " Установите выпуск его пакета, в котором она есть.",
)
NO_SUCH_VERSION = _invalid(
    "This needs {what} version {version}, which is not installed. Upgrade Fleetlog.",
    "Нужна версия {version} ({what}), а она не установлена. Обновите Fleetlog.",
)
SEAT_COUNT = _invalid(
    "This rule set takes {wanted} seats, not {got}.",
    "В этом наборе правил число сторон — {wanted}, а не {got}.",
)
RESERVED_SEAT = _invalid(
    "“{seat}” is a role, so it cannot name a seat.",
    "«{seat}» — это роль, так назвать сторону нельзя.",
)

# Who may do what
NO_SUCH_SEAT = _invalid(
    "There is no seat “{seat}”. The seats are: {seats}.",
    "Стороны «{seat}» нет. В игре есть: {seats}.",
)
NOT_A_PLAYER = _forbidden(
    "The role {role} cannot do this in a game.", "Роль {role} не может делать это в игре."
)
JUDGE_ONLY = _forbidden(
    "Only a judge, not acting for a seat, can do this.",
    "Это может сделать только судья, причём от своего имени.",
)
SEAT_ONLY = _forbidden(
    "Only a seat can do this. A judge must say which seat they act for.",
    "Это может сделать только сторона. Судья должен указать, за какую сторону он действует.",
)
JUDGE_ACTS_FOR = _forbidden(
    "Only a judge can act for another seat.", "Действовать за другую сторону может только судья."
)
NO_SEATS = Reason(
    "A log with no seats cannot be undone, forked or finished this way.",
    "Журнал без сторон нельзя так отменять, ответвлять или завершать.",
)
REASON_NEEDED = _invalid("A judge must give a reason.", "Судья должен указать причину.")
FINISHED = Reason("The game is over.", "Игра окончена.")
PAUSED = Reason("A judge has paused the game.", "Судья приостановил игру.")
NOT_PAUSED = Reason("The game is not paused.", "Игра не приостановлена.")

# Dice
DICE_NEEDED = Text(
    "{throw.seat} must roll {throw.count}D{throw.sides}: {purpose}.",
    "{throw.seat} бросает {throw.count}D{throw.sides}: {purpose}.",
)
SOME_GIVEN = Text(
    "{needed} Faces given for this roll: {given}.",
    "{needed} Для этого броска указано значений: {given}.",
)
NO_SUCH_FACE = _invalid("A D{sides} has no face {face}.", "На D{sides} нет грани {face}.")
SPARE_FACES = _invalid(
    "This command rolls {used:die|dice}, but {given} came with it.",
    "Для этой команды нужно {used:значение|значения|значений}, а указано {given}.",
)
SERVER_ROLLS = _invalid(
    "The server rolls in this game, so a command brings no faces.",
    "В этой игре кубики бросает сервер, указывать значения не нужно.",
)
NO_DICE_AFTER_THE_END = Reason(
    "This rolls dice, and the game's secret is revealed. Reopen the game with an undo first.",
    "Здесь нужен бросок, а секрет игры уже раскрыт. Сначала возобновите игру отменой.",
)
NOTHING_TO_SALT = Reason(
    "Table dice have no secret to salt.", "У настольных кубиков нет секрета, соль не нужна."
)
SALTED_ALREADY = Reason("{seat} has already added a salt.", "{seat}: соль уже добавлена.")
TOO_LATE_TO_SALT = Reason(
    "Dice have been rolled, so it is too late to salt.",
    "Кубики уже брошены, добавлять соль поздно.",
)

# Undo and proposals
NO_SUCH_ENTRY = Reason(
    "There is no entry {seq}: the last is {head}.", "Записи {seq} нет: последняя — {head}."
)
JUDGE_UNDOES = _forbidden(
    "In this game only a judge can undo or redo.",
    "В этой игре отменять и возвращать действия может только судья.",
)
BEFORE_FORK = Reason(
    "A fork cannot undo into its parent. The earliest entry to return to is {root}.",
    "Ответвление не может отменять действия исходной игры. Вернуться можно к записи {root}.",
)
DOES_NOT_STAND = Reason(
    "Entry {seq} is not an action that still stands.",
    "Запись {seq} не является действием, которое остаётся в силе.",
)
NOTHING_TO_UNDO = Reason(
    "No action stands after entry {seq}.",
    "После записи {seq} нет действий, которые можно отменить.",
)
JUDGES_ACTION = _forbidden(
    "Entry {seq} is a judge's, and only a judge can remove it.",
    "Запись {seq} сделал судья, и отменить её может только судья.",
)
NOTHING_TO_REDO = Reason("There is nothing to redo.", "Возвращать нечего.")
JUDGES_UNDO = _forbidden(
    "Only a judge can redo a judge's undo.", "Отменённое судьёй может вернуть только судья."
)
PROPOSAL_OPEN = Reason(
    "The proposal in entry {seq} is still open.", "Предложение из записи {seq} ещё открыто."
)
PROPOSAL_NOT_OPEN = Reason(
    "Entry {seq} is not an open proposal.", "Запись {seq} не является открытым предложением."
)
OWN_PROPOSAL = Reason(
    "A seat cannot answer its own proposal, only withdraw it.",
    "На своё предложение нельзя ответить, его можно только отозвать.",
)
NOT_OWN_PROPOSAL = Reason(
    "Only {seat} can withdraw this proposal.", "Это предложение может отозвать только {seat}."
)
AGREED_ALREADY = Reason("{seat} has already agreed.", "{seat}: согласие уже дано.")

# Endings and disputes
WINNER_OR_DRAW = _invalid(
    "Name a winner or a draw, not both.", "Укажите либо победителя, либо ничью."
)
TOO_MANY_DISPUTES = Reason(
    "A seat can have {most} disputes open. Wait for a ruling.",
    "Открытых споров у стороны может быть не больше {most}. Дождитесь решения судьи.",
    code=Code.LIMIT,
)
NO_CORRECTIONS = _invalid(
    "This rule set has no corrections.", "В этом наборе правил нет исправлений."
)

"""Why the kernel refuses a scenario or a command."""

from functools import partial

from fleetlog.engine.base.refusal import Code, Reason, invalid
from fleetlog.engine.base.text import Text

_forbidden = partial(Reason, code=Code.FORBIDDEN)

# Scenarios
NO_SUCH_RULESET = invalid(
    "There is no rule set “{name}”. These are installed: {names}.",
    "Набора правил «{name}» нет. Установлены: {names}.",
    id="game.no_such_ruleset",
)
NO_SUCH_RULES_VERSION = invalid(
    "This needs {name} version {version}, which is not installed."
    " Install a release of that rule set's package that has it.",
    "Нужна версия {version} набора правил {name}, а она не установлена."
    " Установите выпуск его пакета, в котором она есть.",
    id="game.no_such_rules_version",
)
NO_SUCH_VERSION = invalid(
    "This needs {what} version {version}, which is not installed. Upgrade Fleetlog.",
    "Нужна версия {version} ({what}), а она не установлена. Обновите Fleetlog.",
    id="game.no_such_version",
)
SEAT_COUNT = invalid(
    "This rule set takes {wanted} seats, not {got}.",
    "В этом наборе правил число сторон — {wanted}, а не {got}.",
    id="game.seat_count",
)
RESERVED_SEAT = invalid(
    "“{seat}” is a role, so it cannot name a seat.",
    "«{seat}» — это роль, так назвать сторону нельзя.",
    id="game.reserved_seat",
)

# Who may do what
NO_SUCH_SEAT = invalid(
    "There is no seat “{seat}”. The seats are: {seats}.",
    "Стороны «{seat}» нет. В игре есть: {seats}.",
    id="game.no_such_seat",
)
NOT_A_PLAYER = _forbidden(
    "The role {role} cannot do this in a game.",
    "Роль {role} не может делать это в игре.",
    id="game.not_a_player",
)
JUDGE_ONLY = _forbidden(
    "Only a judge, not acting for a seat, can do this.",
    "Это может сделать только судья, причём от своего имени.",
    id="game.judge_only",
)
SEAT_ONLY = _forbidden(
    "Only a seat can do this. A judge must say which seat they act for.",
    "Это может сделать только сторона. Судья должен указать, за какую сторону он действует.",
    id="game.seat_only",
)
JUDGE_ACTS_FOR = _forbidden(
    "Only a judge can act for a seat.",
    "Действовать за сторону может только судья.",
    id="game.judge_acts_for",
)
NO_SEATS = Reason(
    "A log with no seats cannot be undone, forked or finished this way.",
    "Журнал без сторон нельзя так отменять, ответвлять или завершать.",
    id="game.no_seats",
)
REASON_NEEDED = invalid(
    "A judge must give a reason.", "Судья должен указать причину.", id="game.reason_needed"
)
FINISHED = Reason("The game is over.", "Игра окончена.", id="game.finished")
PAUSED = Reason("A judge has paused the game.", "Судья приостановил игру.", id="game.paused")
NOT_PAUSED = Reason("The game is not paused.", "Игра не приостановлена.", id="game.not_paused")

# Dice
DICE_NEEDED = Text(
    "{throw.seat} must roll {throw.count}D{throw.sides}: {purpose}.",
    "{throw.seat} бросает {throw.count}D{throw.sides}: {purpose}.",
)
MORE_DICE_NEEDED = Text(
    "{throw.seat} must roll {throw.count}D{throw.sides} more: {purpose}.",
    "{throw.seat} бросает ещё {throw.count}D{throw.sides}: {purpose}.",
)
SOME_GIVEN = Text(
    "{needed} Faces given for this roll: {given}.",
    "{needed} Для этого броска указано значений: {given}.",
)
NO_SUCH_FACE = invalid(
    "A D{sides} has no face {face}.", "На D{sides} нет грани {face}.", id="game.no_such_face"
)
SPARE_FACES = invalid(
    "This command rolls {used:die|dice}, but {given} came with it.",
    "Для этой команды нужно {used:значение|значения|значений}, а указано {given}.",
    id="game.spare_faces",
)
SERVER_ROLLS = invalid(
    "The server rolls in this game, so a command brings no faces.",
    "В этой игре кубики бросает сервер, указывать значения не нужно.",
    id="game.server_rolls",
)
NO_DICE_AFTER_THE_END = Reason(
    "This rolls dice, and the game's secret is revealed. Reopen the game with an undo first.",
    "Здесь нужен бросок, а секрет игры уже раскрыт. Сначала возобновите игру отменой.",
    id="game.no_dice_after_the_end",
)
NOTHING_TO_SALT = Reason(
    "Table dice have no secret to salt.",
    "У настольных кубиков нет секрета, соль не нужна.",
    id="game.nothing_to_salt",
)
SALTED_ALREADY = Reason(
    "{seat} has already added a salt.", "{seat}: соль уже добавлена.", id="game.salted_already"
)
TOO_LATE_TO_SALT = Reason(
    "Dice have been rolled, so it is too late to salt.",
    "Кубики уже брошены, добавлять соль поздно.",
    id="game.too_late_to_salt",
)

# Undo and proposals
NO_SUCH_ENTRY = Reason(
    "There is no entry {seq}: the last is {head}.",
    "Записи {seq} нет: последняя — {head}.",
    id="game.no_such_entry",
)
JUDGE_UNDOES = _forbidden(
    "In this game only a judge can undo or redo.",
    "В этой игре отменять и возвращать действия может только судья.",
    id="game.judge_undoes",
)
BEFORE_FORK = Reason(
    "A fork cannot undo into its parent. The earliest entry to return to is {root}.",
    "Ответвление не может отменять действия исходной игры. Вернуться можно к записи {root}.",
    id="game.before_fork",
)
DOES_NOT_STAND = Reason(
    "Entry {seq} is not an action that still stands.",
    "Запись {seq} не является действием, которое остаётся в силе.",
    id="game.does_not_stand",
)
NOTHING_TO_UNDO = Reason(
    "No action stands after entry {seq}.",
    "После записи {seq} нет действий, которые можно отменить.",
    id="game.nothing_to_undo",
)
JUDGES_ACTION = _forbidden(
    "Entry {seq} is a judge's, and only a judge can remove it.",
    "Запись {seq} сделал судья, и отменить её может только судья.",
    id="game.judges_action",
)
NOTHING_TO_REDO = Reason(
    "There is nothing to redo.", "Возвращать нечего.", id="game.nothing_to_redo"
)
JUDGES_UNDO = _forbidden(
    "Only a judge can redo a judge's undo.",
    "Отменённое судьёй может вернуть только судья.",
    id="game.judges_undo",
)
PROPOSAL_OPEN = Reason(
    "The proposal in entry {seq} is still open.",
    "Предложение из записи {seq} ещё открыто.",
    id="game.proposal_open",
)
PROPOSAL_NOT_OPEN = Reason(
    "Entry {seq} is not an open proposal.",
    "Запись {seq} не является открытым предложением.",
    id="game.proposal_not_open",
)
OWN_PROPOSAL = Reason(
    "A seat cannot answer its own proposal, only withdraw it.",
    "На своё предложение нельзя ответить, его можно только отозвать.",
    id="game.own_proposal",
)
NOT_OWN_PROPOSAL = Reason(
    "Only {seat} can withdraw this proposal.",
    "Это предложение может отозвать только {seat}.",
    id="game.not_own_proposal",
)
AGREED_ALREADY = Reason(
    "{seat} has already agreed.", "{seat}: согласие уже дано.", id="game.agreed_already"
)
JUDGE_CORRECTS = _forbidden(
    "In this game only a judge can correct a mistake. Dispute the entry.",
    "В этой игре исправлять ошибки может только судья. Оспорьте запись.",
    id="game.judge_corrects",
)
AMEND_ROLLS = Reason(
    "This correction rolls dice, so only a judge can make it.",
    "Для этого исправления нужен бросок, поэтому внести его может только судья.",
    id="game.amend_rolls",
)

# The clock
NO_CLOCK = Reason("This game has no clock.", "В этой игре нет часов.", id="game.no_clock")
CLOCK_FOR_ONE = invalid(
    "A clock needs at least two seats.",
    "Для игры с часами нужны хотя бы две стороны.",
    id="game.clock_for_one",
)
CLOCK_TAGS_TAKEN = invalid(
    "This rule set has commands or events named like the clock’s, so it cannot have a clock.",
    "В этом наборе правил есть команды или события с теми же именами, что у часов,"
    " поэтому часы в нём недоступны.",
    id="game.clock_tags_taken",
)
TIME_LEFT = Reason(
    "{seat} still has {left} on the clock.",
    "У стороны {seat} ещё есть время: {left}.",
    id="game.time_left",
)
OWN_MOVE = Reason(
    "No other seat is to act, so there is no clock to start.",
    "Сейчас не ход соперника, поэтому пустить его часы нельзя.",
    id="game.own_move",
)
CLOCK_RUNNING = Reason(
    "The clock is already running for {seats}.", "Часы уже идут: {seats}.", id="game.clock_running"
)

# Endings and disputes
WINNER_OR_DRAW = invalid(
    "Name a winner or a draw, not both.",
    "Укажите либо победителя, либо ничью.",
    id="game.winner_or_draw",
)
TOO_MANY_DISPUTES = Reason(
    "A seat can have {most} disputes open. Wait for a ruling.",
    "Открытых споров у стороны может быть не больше {most}. Дождитесь решения судьи.",
    code=Code.LIMIT,
    id="game.too_many_disputes",
)
NO_CORRECTIONS = invalid(
    "This rule set has no corrections.",
    "В этом наборе правил нет исправлений.",
    id="game.no_corrections",
)

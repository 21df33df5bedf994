"""Why a tournament refuses."""

from functools import partial

from fleetlog.engine import Code, Reason
from fleetlog.engine.base import invalid

_forbidden = partial(Reason, rule="T1", code=Code.FORBIDDEN)

ORGANISER_ONLY = _forbidden(
    "Only the organiser may do this.",
    "Это может только организатор.",
    id="tournament.organiser_only",
)
STAFF_ONLY = _forbidden(
    "Only the organiser or a judge may do this.",
    "Это может только организатор или судья.",
    id="tournament.staff_only",
)
RECONCILER_ONLY = _forbidden(
    "Only the server carries results over from games, and unseals forces.",
    "Переносит результаты из партий и вскрывает флоты только сервер.",
    id="tournament.reconciler_only",
)
NOT_YOURSELF = _forbidden(
    "A player may do this only for themselves.",
    "Игрок может сделать это только за себя.",
    id="tournament.not_yourself",
)
NOT_YOUR_TABLE = _forbidden(
    "Table {table} is not yours.", "Стол {table} — не ваш.", id="tournament.not_your_table"
)

NO_SUCH_PLAYER = invalid(
    "There is no player “{player}”.", "Игрока «{player}» нет.", id="tournament.no_such_player"
)
TOO_MANY_PLAYERS = Reason(
    "The tournament takes at most {most:player|players}, and this would make {count}.",
    "В турнире может быть не больше {most:игрока|игроков|игроков}, а получится {count}.",
    rule="T2",
    code=Code.LIMIT,
    id="tournament.too_many_players",
)
TOO_MANY_TABLES = Reason(
    "A tournament takes at most {most:table|tables} over all its rounds, and this needs {count}.",
    "За все туры может быть не больше {most:стола|столов|столов}, а нужно {count}.",
    code=Code.LIMIT,
    id="tournament.too_many_tables",
)
FIELD_FIXED = Reason(
    "A round robin takes nobody new after its first round is paired.",
    "В круговой турнир нельзя войти после жеребьёвки первого тура.",
    "T7",
    id="tournament.field_fixed",
)
DROPPED = Reason(
    "Player {player} has dropped.", "Игрок {player} снят с турнира.", "T4", id="tournament.dropped"
)
NOT_DROPPED = Reason(
    "Player {player} has not dropped.",
    "Игрок {player} не снимался.",
    "T4",
    id="tournament.not_dropped",
)

LOCKED = Reason(
    "This was locked at the start.",
    "После старта это изменить нельзя.",
    "T3",
    id="tournament.locked",
)
FORCE_LOCKED = Reason(
    "This force is locked. A judge can replace it, with a reason.",
    "Этот флот закреплён. Заменить его может судья, указав причину.",
    "T3",
    id="tournament.force_locked",
)
FORCES_MISSING = Reason(
    "These players have no force yet: {players}.",
    "Ещё не сдали флот: {players}.",
    "T3",
    id="tournament.forces_missing",
)
NO_FORCES = Reason(
    "This tournament started without forces.",
    "Этот турнир начался без флотов.",
    "T3",
    id="tournament.no_forces",
)
NOT_JSON = invalid(
    "Expected a JSON object, nested at most {most} deep.",
    "Ожидается объект JSON с вложенностью не больше {most}.",
    id="tournament.not_json",
)
TWO_SEATS = invalid(
    "A template names two seats.", "В шаблоне нужны две стороны.", "T3", id="tournament.two_seats"
)
NOT_FOR_A_FORCE = invalid(
    "This is for the template to set, not a force.",
    "Это задаёт шаблон, а не флот.",
    "T3",
    id="tournament.not_for_a_force",
)
NO_UNITS = Reason(
    "The scenario makes no game by itself. {place}: {cause} Hand in every player's force, or "
    "choose a scenario that has its own units.",
    "Одного этого сценария для партии мало. {place}: {cause} Внесите флоты всех игроков или "
    "выберите сценарий со своими силами.",
    "T3",
    id="tournament.no_units",
)
UNPLAYABLE = Reason(
    "The template and the forces of {players} make no playable game. {place}: {cause}",
    "Шаблон и флоты игроков {players} не дают допустимой партии. {place}: {cause}",
    "T3",
    id="tournament.unplayable",
)
CLASH = Reason(
    "This force could not meet that of {player}. One of them does not fit a seat's zone. "
    "{place}: {cause}",
    "Этот флот нельзя поставить против флота игрока {player}. Один из них не помещается в "
    "зону стороны. {place}: {cause}",
    "T3",
    id="tournament.forces_clash",
)
NO_TEMPLATE = Reason(
    "This tournament has no template, and logs results only.",
    "У этого турнира нет шаблона: в нём ведутся только результаты.",
    "T3",
    id="tournament.no_template",
)

NOT_STARTED = Reason(
    "No round has been paired yet.", "Жеребьёвки ещё не было.", "T5", id="tournament.not_started"
)
ENDED = Reason("The tournament has ended.", "Турнир завершён.", "T16", id="tournament.ended")
NO_MORE_ROUNDS = Reason(
    "Round {rounds} is the last one planned.",
    "Тур {rounds} — последний по плану.",
    "T5",
    id="tournament.no_more_rounds",
)
ROUNDS_PAIRED = Reason(
    "Round {rounds} has been paired already.",
    "Жеребьёвка тура {rounds} уже прошла.",
    "T5",
    id="tournament.rounds_paired",
)
NOT_NEXT_ROUND = Reason(
    "The next round is {next}, not {round}.",
    "Следующий тур — {next}, а не {round}.",
    "T5",
    id="tournament.not_next_round",
)
RESULTS_MISSING = Reason(
    "Round {round} has no result at these tables: {tables}.",
    "В туре {round} нет результатов за столами: {tables}.",
    "T5",
    id="tournament.results_missing",
)
TOO_FEW_PLAYERS = Reason(
    "A round needs at least two players.",
    "Для тура нужны хотя бы два игрока.",
    "T5",
    id="tournament.too_few_players",
)
PLACED_TWICE = Reason(
    "Player {player} is placed twice.",
    "Игрок {player} указан дважды.",
    "T5",
    id="tournament.placed_twice",
)
NOT_PLACED = Reason(
    "These players have no table and no bye: {players}.",
    "Остались без стола и без бая: {players}.",
    "T5",
    id="tournament.not_placed",
)
NEEDLESS_BYE = Reason(
    "An even number of players needs no bye.",
    "При чётном числе игроков бай не нужен.",
    "T5",
    id="tournament.needless_bye",
)
NO_WALKOVERS = Reason(
    "Only a round robin has walkovers, after its first round.",
    "Победы без игры бывают только в круговом турнире, после первого тура.",
    "T7",
    id="tournament.no_walkovers",
)
FIXED_SCHEDULE = Reason(
    "A round robin is paired by its schedule, or wholly by hand.",
    "В круговом турнире пары идут по расписанию или целиком задаются вручную.",
    "T7",
    id="tournament.fixed_schedule",
)

NO_SUCH_ROUND = invalid(
    "There is no round {round}: the latest is {last}.",
    "Тура {round} нет: последний — {last}.",
    id="tournament.no_such_round",
)
NO_SUCH_TABLE = invalid(
    "There is no table {table}: the round has {count}.",
    "Стола {table} нет: в туре их {count}.",
    id="tournament.no_such_table",
)
NOT_AT_TABLE = invalid(
    "Player {player} is not at this table, which has {players}.",
    "Игрока {player} нет за этим столом: за ним {players}.",
    "T8",
    id="tournament.not_at_table",
)
SCORE_MISSING = invalid(
    "Player {player} has no score.",
    "Не указан счёт игрока {player}.",
    "T8",
    id="tournament.score_missing",
)
ALREADY_DECIDED = Reason(
    "This table has a result. Only the organiser or a judge can amend it.",
    "У этого стола уже есть результат. Исправить его может только организатор или судья.",
    "T11",
    id="tournament.already_decided",
)
NOT_A_HASH = invalid(
    "A hash is 64 lower-case hex digits.",
    "Хеш — это 64 шестнадцатеричные цифры в нижнем регистре.",
    id="tournament.not_a_hash",
)
STALE_CITATION = Reason(
    "This table already cites entry {seq} of game {game}.",
    "Этот стол уже ссылается на запись {seq} партии {game}.",
    "T10",
    id="tournament.stale_citation",
)
TIME_CALLED = Reason(
    "Time has been called already.",
    "Конец времени уже объявлен.",
    "T14",
    id="tournament.time_called",
)
CLOCK_NOT_RUNNING = Reason(
    "The clock is not running.",
    "Часы не идут.",
    "T14",
    id="tournament.clock_not_running",
)
CLOCK_NOT_STOPPED = Reason(
    "The clock has not been stopped.",
    "Часы не были остановлены.",
    "T14",
    id="tournament.clock_not_stopped",
)

UNCHANGED = Reason(
    "This changes nothing.",
    "Это ничего не меняет.",
    id="tournament.unchanged",
)
NOT_ENDED = Reason(
    "The tournament has not ended.",
    "Турнир не завершён.",
    "T16",
    id="tournament.not_ended",
)
NOT_PRESENT_ROUND = Reason(
    "The present round is {present}, not {round}.",
    "Текущий тур — {present}, а не {round}.",
    "T17",
    id="tournament.not_present_round",
)
SEATED_ALREADY = Reason(
    "Player {player} has a place in this round already.",
    "У игрока {player} уже есть место в этом туре.",
    "T17",
    id="tournament.seated_already",
)
NOT_SEATED = Reason(
    "Player {player} has no table in this round.",
    "У игрока {player} нет стола в этом туре.",
    "T17",
    id="tournament.not_seated",
)
NOTHING_TO_SWAP = Reason(
    "Neither of these players has a table, so swapping them changes nothing.",
    "Ни у одного из этих игроков нет стола, поэтому обмен ничего не меняет.",
    "T17",
    id="tournament.nothing_to_swap",
)
BYES_IN_SCHEDULE = Reason(
    "The first round of a round robin fixes its schedule, so it takes no awarded byes.",
    "Первый тур кругового турнира задаёт расписание, поэтому присудить в нём бай нельзя.",
    "T7",
    id="tournament.byes_in_schedule",
)
TOO_MANY_ADJUSTMENTS = Reason(
    "A player's points can be adjusted at most {most} times.",
    "Очки игрока можно изменить не больше {most} раз.",
    "T20",
    code=Code.LIMIT,
    id="tournament.too_many_adjustments",
)
NO_SUCH_CLUB = invalid(
    "There is no club “{club}”.",
    "Клуба «{club}» нет.",
    id="tournament.no_such_club",
)

SCALE_LACKS_ZERO = invalid(
    "A scale needs a row with a margin of 0, for a draw and the narrowest win.",
    "В шкале нужна строка с отрывом 0: для ничьей и самой скромной победы.",
    "T15",
    id="tournament.scale_lacks_zero",
)
GRADE_REVERSED = invalid(
    "The winner's points come first, and cannot be fewer than the loser's.",
    "Сначала идут очки победителя, и они не могут быть меньше очков проигравшего.",
    "T15",
    id="tournament.grade_reversed",
)
OTHER_RULESET = invalid(
    "Every round is played by the rule set of the tournament's template, which is {ruleset}.",
    "Все туры играются по правилам из шаблона турнира, а это {ruleset}.",
    "T18",
    id="tournament.other_ruleset",
)
SCENARIOS_NEED_TEMPLATE = invalid(
    "A round can have its own template only if the tournament has one too.",
    "Свой шаблон может быть у тура, только если шаблон есть и у турнира.",
    "T18",
    id="tournament.scenarios_need_template",
)
TOO_MANY_LISTS = invalid(
    "A player may have {most:list|lists} in this tournament.",
    "В этом турнире игрок может сдать {most:лист|листа|листов}.",
    "T18",
    id="tournament.too_many_lists",
)
LIST_HANDED_IN = Reason(
    "Player {player} has handed in list {list}. Take it back first.",
    "Игрок {player} уже сдал лист {list}. Сначала отзовите его.",
    "T18",
    id="tournament.list_handed_in",
)
NO_SUCH_LIST = invalid(
    "Player {player} has no list {list}.",
    "У игрока {player} нет листа {list}.",
    "T18",
    id="tournament.no_such_list",
)
LIST_FIXED = Reason(
    "The list can no longer change in this round.",
    "В этом туре лист уже нельзя сменить.",
    "T18",
    id="tournament.list_fixed",
)
GAME_BEGUN = Reason(
    "The game has begun, so only a judge can change the list, and start it again.",
    "Партия уже началась, поэтому сменить лист и начать её заново может только судья.",
    "T18",
    id="tournament.game_begun",
)
SEALED = Reason(
    "This force is sealed until the first round is paired.",
    "Этот флот запечатан до жеребьёвки первого тура.",
    "T19",
    code=Code.FORBIDDEN,
    id="tournament.sealed",
)
SEALING_FIXED = Reason(
    "Forces have been handed in, so sealing cannot be turned on or off.",
    "Флоты уже сданы, поэтому включить или выключить запечатывание нельзя.",
    "T19",
    id="tournament.sealing_fixed",
)
WRONG_SEAL = Reason(
    "This force matches no seal.",
    "Этот флот не совпадает ни с одной печатью.",
    "T19",
    id="tournament.wrong_seal",
)
SEAL_LOST = Reason(
    "The server has lost the sealed force of {player}. Hand it in again.",
    "На сервере не сохранился запечатанный флот игрока {player}. Сдайте его снова.",
    "T19",
    id="tournament.seal_lost",
)

"""The prints' own words."""

from fleetlog.engine import Text

TOURNAMENT = Text("Tournament", "Турнир")
SERVER_KEY = Text("Server key", "Ключ сервера")
PLAYER = Text("Player", "Игрок")
CLUB = Text("Club", "Клуб")
FACTION = Text("Faction", "Фракция")

ROUND = Text("Round {round}", "Тур {round}")
ROUND_COLUMN = Text("Round", "Тур")
TABLE = Text("Table", "Стол")
OPPONENT = Text("Opponent", "Соперник")
SCORE = Text("Score", "Счёт")
RESULT = Text("Result", "Итог")
SIDE_COLUMNS = (
    Text("Player {side}", "Игрок {side}"),
    Text("Club {side}", "Клуб {side}"),
    Text("Score {side}", "Счёт {side}"),
)
SIDE_FACTION = Text("Faction {side}", "Фракция {side}")
SCENARIO = Text("Scenario: {name}", "Сценарий: {name}")
LIST = Text("list {n}", "лист {n}")
AMENDED = Text("Amended from {score} ({verdict}).", "Исправлено, было {score} ({verdict}).")
WON = Text("{mark}: {name}", "{mark}: {name}")
BOTH_FORFEIT = Text("both forfeit", "техническое поражение обоим")
FIND_YOUR_TABLE = Text("Find your table", "Найдите свой стол")

STANDINGS = Text("Standings", "Таблица")
FINAL_STANDINGS = Text("Final standings", "Итоговая таблица")
STANDINGS_AFTER = Text(
    "Standings after round {round} of {rounds}", "Таблица после тура {round} из {rounds}"
)
STANDINGS_DURING = Text(
    "Standings during round {round} of {rounds}", "Таблица по ходу тура {round} из {rounds}"
)
RANK = Text("Rank", "Место")
POINTS = Text("Points", "Очки")
STATUS = Text("Status", "Статус")
DROPPED = Text("dropped", "снят")
MET = Text("{mark} {scored}:{conceded} ({name})", "{mark} {scored}:{conceded} ({name})")
WORKING = Text("Arithmetic", "Расчёт")
WORTH = Text(
    "Points for a win: {win}; a draw: {draw}; a loss: {loss}; a bye: {bye}; a forfeit: 0.",
    "Очки за победу: {win}; ничью: {draw}; поражение: {loss}; бай: {bye}; "
    "техническое поражение: 0.",
)
SCALE = Text(
    "The winner's and loser's points, by the winner's lead: {rows}. A bye: {bye}; a forfeit: 0.",
    "Очки победителя и проигравшего по отрыву победителя: {rows}. Бай: {bye}; "
    "техническое поражение: 0.",
)
GRADE = Text("{winner}:{loser} from {margin}", "{winner}:{loser} от {margin}")
UNPLAYED = Text(
    "A bye or a win by forfeit is scored {scored}:{conceded}.",
    "Бай и техническая победа идут со счётом {scored}:{conceded}.",
)
TIES = Text(
    "Ties are broken by the columns after the points, from left to right. "
    "Players whom nothing separates share a rank.",
    "При равенстве очков решают следующие столбцы, слева направо. "
    "Если равны и они, игроки делят место.",
)
STRENGTH = Text(
    "Strength of schedule is the mean of the opponents' points per round played. "
    "A bye has no opponent, and a player who dropped counts for the rounds that they played.",
    "Сила соперников — это среднее их очков за сыгранный тур. "
    "Бай соперника не добавляет, а снявшийся игрок учитывается по сыгранным турам.",
)
EXTENDED_STRENGTH = Text(
    "Extended strength of schedule is the mean of the opponents' strengths of schedule.",
    "Расширенная сила соперников — это средняя сила соперников у самих соперников.",
)

SLIPS = Text("Players' slips", "Карточки игроков")
SLIPS_ADVICE = Text(
    "Print this page, cut along the lines, and give each player their own slip.",
    "Распечатайте страницу, разрежьте по линиям и выдайте каждому игроку его карточку.",
)
SCAN = Text(
    "Join the hall's Wi-Fi and scan the code: it opens your table in every round. "
    "Show it to nobody: whoever scans it plays as you.",
    "Подключитесь к Wi-Fi зала и отсканируйте код: он открывает ваш стол в каждом туре. "
    "Никому его не показывайте: по нему играют от вашего имени.",
)

"""Why the service refuses a call about a tournament."""

from fleetlog.engine import Code, Reason, Text
from fleetlog.engine.base import invalid

NO_SUCH_TOURNAMENT = Reason(
    "There is no tournament “{id}”.",
    "Турнира «{id}» нет.",
    code=Code.NOT_FOUND,
    id="tournament.no_such_tournament",
)
NO_SUCH_JUDGE = Reason(
    "This tournament has no judge with the id “{id}”.",
    "В этом турнире нет судьи с идентификатором «{id}».",
    code=Code.NOT_FOUND,
    id="tournament.no_such_judge",
)
NOT_A_TOURNAMENT = invalid(
    "A tournament's scenario has ruleset = “tournament”.",
    "В сценарии турнира должно быть ruleset = «tournament».",
    id="tournament.not_a_tournament",
)
NAME_IN_ROW = Text("“{name}” (row {row})", "«{name}» (строка {row})")
# The list comes last, since a long refusal is cut short on the wire.
LISTED_AGAIN = invalid(
    "These are in the tournament already. Add only the new, or tell the names apart: {rows}.",
    "Эти игроки уже есть в турнире. Добавьте только новых или уточните имена: {rows}.",
    "T2",
    id="tournament.listed_again",
)
BAD_BASE_URL = invalid(
    "Give the address at which phones reach the server, as in http://192.168.1.5:8080.",
    "Укажите адрес, по которому сервер доступен с телефонов, например http://192.168.1.5:8080.",
    id="tournament.bad_base_url",
)
NOTHING_TO_PRINT = invalid(
    "These players' slips were issued under another token. Use that token, or reissue them.",
    "Карточки этих игроков выданы под другим токеном. Возьмите тот токен или выдайте их заново.",
    id="tournament.nothing_to_print",
)

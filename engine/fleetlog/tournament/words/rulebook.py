"""How Fleetlog runs a tournament. All of it is house rules."""

from fleetlog.engine import Rule, Text


def _house(en: str, ru: str) -> Rule:
    return Rule("H", Text(en, ru))


RULEBOOK = {
    "T1": _house(
        "The organiser runs the tournament. A judge enters results, drops players and keeps the "
        "clock. A player hands in a force, reports their own result and may drop.",
        "Турнир ведёт организатор. Судья вносит результаты, снимает игроков и следит за временем. "
        "Игрок сдаёт флот, сообщает свой результат и может сняться.",
    ),
    "T2": _house(
        "A list of players enters whole or not at all. A late entrant starts with no points.",
        "Список игроков вносится целиком или не вносится. Опоздавший начинает без очков.",
    ),
    "T3": _house(
        "The template and the forces are locked at the start, and a late entrant's force at the "
        "next pairing. Every player has a force, or none has. A judge may replace a locked one.",
        "Шаблон и флоты закрепляются на старте, а флот опоздавшего — при ближайшей жеребьёвке. "
        "Флот есть либо у всех игроков, либо ни у кого. Заменить закреплённый может судья.",
    ),
    "T4": _house(
        "A player who drops is not paired again unless readmitted, and stays in the standings.",
        "Снявшийся игрок остаётся в таблице, но не получает пар, пока его не вернут в турнир.",
    ),
    "T5": _house(
        "A round is paired when the one before has all its results, and places each active player "
        "once.",
        "Тур жеребьюется, когда известны все результаты предыдущего; каждый действующий игрок "
        "занимает в нём одно место.",
    ),
    "T6": _house(
        "Swiss, in order: no rematch; no second bye; neither forced on a later round; clubmates "
        "apart in round one; the bye to the fewest points; close points; the first seat shared "
        "evenly; the seed's lot.",
        "Швейцарская система, по старшинству: без повторных встреч; без второго бая; без них "
        "и в следующих турах; одноклубники разведены в первом туре; бай — отстающему; близкие "
        "очки; первая сторона поровну; жребий.",
    ),
    "T7": _house(
        "In a round robin the first round fixes the field and the schedule. A player whose "
        "opponent has dropped scores as for a bye.",
        "В круговой системе первый тур закрепляет участников и расписание. Игрок, чей соперник "
        "снялся, получает очки как за бай.",
    ),
    "T8": _house(
        "The higher score wins, unless the result names a winner or a draw.",
        "Побеждает больший счёт, если в результате не указан победитель или ничья.",
    ),
    "T9": _house(
        "A paper result counts when both players report the same. It stands over the game, "
        "and a played game that disagrees flags the table.",
        "Результат партии на бумаге засчитывается, когда оба игрока сообщили одно и то же. "
        "Он главнее партии в журнале, а если та сыграна и говорит иное, стол помечается.",
    ),
    "T10": _house(
        "A game's result cites its entry and hash, and follows the game until the round closes.",
        "Результат партии ссылается на её запись и хеш и следует за партией до закрытия тура.",
    ),
    "T11": _house(
        "A result from the organiser or a judge outranks any other, and may amend any round.",
        "Результат от организатора или судьи главнее прочих; им можно исправить любой тур.",
    ),
    "T12": _house(
        "A game that changes after its round has closed is flagged until its result is amended.",
        "Партия, изменившаяся после закрытия тура, помечена, пока её результат не внесут заново.",
    ),
    "T13": _house(
        "A forfeit gives no points, and the opponent a win, with no score. A no-show also drops.",
        "Техническое поражение не даёт очков, а сопернику даёт победу без счёта. "
        "За неявку игрока к тому же снимают.",
    ),
    "T14": _house(
        "The clock and the call of time inform the hall, and end no game by themselves.",
        "Часы и объявление конца времени извещают зал, но сами партий не завершают.",
    ),
    "T15": _house(
        "Points rank the players, and then the tie-breaks in their order. Strength of schedule is "
        "the mean of the opponents' points per round played. A bye adds no opponent, and no "
        "score unless one is set. On a scale, the winner's lead decides both players' points.",
        "Места определяют очки, а затем дополнительные показатели по порядку. Сила соперников — "
        "среднее их очков за сыгранный тур. Бай не добавляет соперника, а счёт — только если "
        "он задан. По шкале очки обоих игроков определяет отрыв победителя.",
    ),
    "T16": _house(
        "The tournament ends when the organiser says so. Results and points can still be amended, "
        "and the organiser may reopen it.",
        "Турнир завершает организатор. После этого можно исправлять результаты и очки, "
        "а организатор может его возобновить.",
    ),
    "T17": _house(
        "The organiser may withdraw the present round, swap two places in it, or seat latecomers. "
        "A table that changes is set aside with its game and result, and stays in the archive.",
        "Организатор может отменить текущий тур, поменять игроков местами или посадить опоздавших. "
        "Изменённый стол аннулируется вместе с партией и результатом, но остаётся в архиве.",
    ),
    "T18": _house(
        "A round may have its own scenario. A player with several lists plays the first, unless "
        "they choose another. Once paired, they may change once, before their game begins.",
        "У тура может быть свой сценарий. Игрок с несколькими листами играет первым, если не "
        "выбрал другой. После жеребьёвки лист можно сменить один раз, до начала партии.",
    ),
    "T19": _house(
        "A sealed force enters the log as a hash. Once the first round is paired, the force "
        "follows, and must match that hash.",
        "Запечатанный флот попадает в журнал в виде хеша. После жеребьёвки первого тура "
        "записывается сам флот, и он должен совпасть с этим хешем.",
    ),
    "T20": _house(
        "A penalty or a bonus changes a player's points, and nobody's strength of schedule.",
        "Штраф или бонус меняет очки игрока, но ничью силу соперников не меняет.",
    ),
}

"""How Fleetlog runs a tournament. All of it is house rules."""

from fleetlog.engine import Rule, Text


def _house(en: str, ru: str) -> Rule:
    return Rule("H", Text(en, ru))


RULEBOOK = {
    "T1": _house(
        "The organiser runs the tournament. A judge enters results, drops players and keeps the "
        "clock. A player hands in a force, reports their own result and may drop.",
        "Турнир ведёт организатор. Судья вносит результаты, снимает игроков и следит за временем. "
        "Игрок сдаёт состав, сообщает свой результат и может сняться.",
    ),
    "T2": _house(
        "A list of players enters whole or not at all. A late entrant starts with no points.",
        "Список игроков вносится целиком или не вносится. Опоздавший начинает без очков.",
    ),
    "T3": _house(
        "The template and the forces are locked at the start, and a late entrant's force at the "
        "next pairing. Every player has a force, or none has.",
        "Шаблон и составы закрепляются на старте, а состав опоздавшего — при ближайшей жеребьёвке. "
        "Состав есть либо у всех игроков, либо ни у кого.",
    ),
    "T4": _house(
        "A player who drops is not paired again unless readmitted, and stays in the standings.",
        "Снявшийся игрок остаётся в таблице, но не получает пар, пока его не вернут в турнир.",
    ),
    "T5": _house(
        "A round is paired when the one before has all its results, and places each active player "
        "once. Pairings never change.",
        "Тур жеребьюется, когда известны все результаты предыдущего; каждый действующий игрок "
        "занимает в нём одно место. Пары никогда не меняются.",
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
        "A paper result counts when both players report the same.",
        "Результат партии на бумаге засчитывается, когда оба игрока сообщили одно и то же.",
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
        "the mean of the opponents' points per round played. A bye adds no opponent and no score.",
        "Места определяют очки, а затем дополнительные показатели по порядку. Сила соперников — "
        "среднее их очков за сыгранный тур. Бай не добавляет ни соперника, ни счёта.",
    ),
    "T16": _house(
        "The tournament ends when the organiser says so. After that, results can only be amended.",
        "Турнир завершает организатор. После этого можно лишь исправлять результаты.",
    ),
}

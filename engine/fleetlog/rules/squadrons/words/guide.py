"""What a new player is told, and the events that no player should miss."""

from fleetlog.engine import Text, Tone

HELP = {
    "help.game.goal": Text(
        "You win at once if the enemy loses their last model. Otherwise the higher score wins at "
        "the end: after the last turn or, at a real table, when you both agree to finish. You "
        "score the points of each enemy model that is lost, and double if it is captured. At a "
        "real table you also score half for a model at half its hull or less, and your objectives.",
        "Вы побеждаете сразу, если противник теряет последнюю модель. Иначе побеждает тот, у кого "
        "больше очков в конце: после последнего хода, а за настоящим столом — когда вы оба решите "
        "закончить. Очки дают за каждую потерянную противником модель, за захваченную — вдвое. "
        "За настоящим столом — ещё половину за модель, у которой осталось не больше половины "
        "корпуса, и очки за задачи.",
    ),
    "help.command.report_loss": Text(
        "For a model of your own that was lost away from this board, such as in a collision. "
        "Attacks made here count by themselves, so you need not report them.",
        "Для вашей модели, потерянной не на этом поле, например при столкновении. "
        "Атаки на этом поле учитываются сами, заявлять их не нужно.",
    ),
}

_LOSSES = ("model_lost", "commodore_died", "squadron_broken", "fleet_lost")

_HARM = ("hits_resolved", "damage_reported", "objective_reported")

EMPHASIS = dict.fromkeys(_LOSSES, Tone.BAD) | dict.fromkeys(_HARM, Tone.WARN)

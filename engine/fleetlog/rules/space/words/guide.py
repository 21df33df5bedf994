"""What a new player is told, and the events that no player should miss."""

from fleetlog.engine import Text, Tone

HELP = {
    "help.game.goal": Text(
        "You win at once if the enemy is left with no working ship, station or base, no planet or "
        "asteroid, and no troops landed or descending. Otherwise the higher score wins after the "
        "last round. You score the points of each enemy unit that is destroyed or set adrift, "
        "double for a ship that you capture and keep, and the points of each planet or asteroid "
        "that you take and hold.",
        "Вы побеждаете сразу, если у противника не осталось ни действующих кораблей, станций и "
        "баз, ни планет и астероидов, ни высаженных или снижающихся войск. Иначе после последнего "
        "раунда побеждает тот, у кого больше очков. Очки дают за каждый уничтоженный или "
        "дрейфующий юнит противника, вдвое — за захваченный и удержанный корабль, а также за "
        "взятые и удержанные планеты и астероиды.",
    ),
    "help.command.report_hit": Text(
        "For a hit on your own unit that was settled away from this board, such as on a real "
        "table. Shots fired here count by themselves, so you need not report them.",
        "Для попадания в ваш юнит, разыгранного не на этом поле, например за настоящим столом. "
        "Выстрелы на этом поле учитываются сами, заявлять их не нужно.",
    ),
}

_LOSSES = (
    *("destroyed", "cargo_lost", "boarders_lost", "set_adrift", "captured"),
    *("body_taken", "seat_out"),
)
_HARM = ("damaged", "docked", "stage_fought", "shield_crossed", "ground_fought")

EMPHASIS = dict.fromkeys(_LOSSES, Tone.BAD) | dict.fromkeys(_HARM, Tone.WARN)

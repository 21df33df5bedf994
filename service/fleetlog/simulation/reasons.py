"""Why a scenario cannot be simulated."""

from fleetlog.engine import Code, Reason
from fleetlog.engine.base import invalid

NO_OPPONENTS = invalid(
    "Bots can only play a game with two seats or more, and this is not one.",
    "Боты могут сыграть только игру, где не меньше двух сторон, а здесь это не так.",
    id="simulation.no_opponents",
)
REAL_TABLE = invalid(
    "Bots cannot play this scenario, since its models stand on a real table that they cannot see."
    " Choose one in which Fleetlog keeps the positions.",
    "Боты не могут сыграть этот сценарий: его модели стоят на настоящем столе, которого они не"
    " видят. Выберите сценарий, в котором позиции ведёт Fleetlog.",
    id="simulation.real_table",
)
SWAP_NEEDS_TWO = invalid(
    "Sides can be swapped only in a game for two.",
    "Меняться сторонами можно только в игре на двоих.",
    id="simulation.swap_needs_two",
)
CANNOT_SWAP = invalid(
    "These forces cannot swap sides. {cause}",
    "Эти флоты не могут поменяться сторонами. {cause}",
    id="simulation.cannot_swap",
)
NEVER_ENDS = invalid(
    "The bots did not finish any of the first games: each went on for {most:command|commands}, or"
    " left a bot with no move. Try a scenario with fewer turns or units.",
    "Боты не доиграли ни одной из первых партий: в каждой они исчерпали предел команд ({most}) или"
    " остались без хода. Попробуйте сценарий, где меньше ходов или юнитов.",
    id="simulation.never_ends",
)
WORKER_DIED = Reason(
    "A process that was playing games has been ended, perhaps for lack of memory."
    " Try fewer at once, with --jobs.",
    "Процесс, игравший партии, был завершён: возможно, не хватило памяти."
    " Попробуйте уменьшить число процессов через --jobs.",
    code=Code.INTERNAL,
    id="simulation.worker_died",
)

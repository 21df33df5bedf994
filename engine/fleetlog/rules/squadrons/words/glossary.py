"""Words for what can change in the view, and for each factor of a roll."""

from fleetlog.engine import Text
from fleetlog.rules.squadrons.words.working import FACTORS

GLOSSARY = {
    "turn": Text("turn", "ход"),
    "active_squadron": Text("active squadron", "активный эскадрон"),
    "tests_due": Text("tests due now", "должны пройти тест сейчас"),
    "scores.*": Text("score of {id}", "очки {id}"),
    "commodores.*": Text("Commodore of {id}", "Командор {id}"),
    "alive": Text("alive", "жив"),
    # A squadron
    "squadrons.*": Text("squadron {id}", "эскадрон {id}"),
    "broken": Text("Broken", "сломлен"),
    "owes_test": Text("owes a test", "нужен тест"),
    "activated": Text("activated this turn", "активирован в этот ход"),
    "tested": Text("tested this turn", "проходил тест в этот ход"),
    "lost": Text("models lost", "потеряно моделей"),
    "command_model": Text("command model", "командующая модель"),
    "out_of_command": Text("out of command", "не подчиняются командам"),
    "last_test": Text("last test", "последний тест"),
    "pool": Text("dice", "кубиков"),
    "dice": Text("faces", "выпало"),
    "needed": Text("successes needed", "нужно успехов"),
    "successes": Text("successes", "успехов"),
    "passed": Text("passed", "пройден"),
    "modifiers": Text("modifiers", "модификаторы"),
    **{f"factor.{factor}": words for factor, words in FACTORS.items()},
    # A model
    "models.*": Text("model {id}", "модель {id}"),
    "at": Text("position", "положение"),
    "hull": Text("hull", "корпус"),
    "moved": Text("has moved", "перемещалась"),
    "countered": Text("has fired back", "вела оборонительный огонь"),
    "weapons.*": Text("weapon {id}", "оружие {id}"),
    "fired": Text("has fired", "стреляло"),
    "status": Text("status", "состояние"),
    "status.active": Text("in play", "в строю"),
    "status.destroyed": Text("destroyed", "уничтожена"),
    "status.abandoned": Text("abandoned", "покинута"),
    "status.captured": Text("captured", "захвачена"),
    "status.removed": Text("removed", "убрана с поля"),
}

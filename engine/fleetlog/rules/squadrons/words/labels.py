"""Words for the screens: commands and their fields, events, options and samples."""

from fleetlog.engine import Text
from fleetlog.rules.squadrons.words.samples import SAMPLE_LABELS

_ABOUT = Text(
    "The break test of the first edition of Dystopian Wars, with house rules to make a whole game. "
    "Fleetlog is unofficial, and at a real table it does not know later editions’ morale rules.",
    "Тест на сломленность из первой редакции Dystopian Wars, дополненный домашними правилами до "
    "целой игры. Это неофициальное приложение, и правил боевого духа из поздних редакций оно не "
    "знает, в том числе за настоящим столом.",
)

COMMAND_LABELS = {
    "command.activate": Text("Activate", "Активировать"),
    "command.move": Text("Move", "Движение"),
    "command.attack": Text("Attack", "Атака"),
    "command.report_loss": Text("Report a loss", "Заявить потерю"),
    "command.report_damage": Text("Report damage", "Заявить повреждение"),
    "command.report_objective": Text("Score an objective", "Заявить задачу"),
    "command.end_activation": Text("End the activation", "Закончить активацию"),
    "command.break_test": Text("Break test", "Тест на сломленность"),
    "command.report_rally": Text("Rally", "Восстановление"),
    "command.end_turn": Text("End the turn", "Закончить ход"),
    "squadron": Text("squadron", "эскадрон"),
    "model": Text("model", "модель"),
    "to": Text("destination", "куда"),
    "weapon": Text("weapon", "оружие"),
    "target": Text("target", "цель"),
    "about.distance": Text("{value}″", "{value}″"),
    "about.needed": Text("needs {value:success|successes}", "нужно успехов: {value}"),
    "about.dice": Text("{value:die|dice}", "{value:кубик|кубика|кубиков}"),
    "about.counter_fire": Text("fires back", "ответит огнём"),
    "cause": Text("how it was lost", "причина потери"),
    "cause.destroyed": Text("destroyed", "уничтожена"),
    "cause.abandoned": Text("abandoned", "покинута"),
    "cause.captured": Text("captured", "захвачена"),
    "cause.removed": Text("removed", "убрана"),
    "break_test.out_of_command": Text(
        "a model is out of command", "модель не подчиняется командам"
    ),
    "near_commodore": Text("the Commodore is near", "Командор рядом"),
    "objective": Text("objective", "задача"),
    "points": Text("points", "очки"),
    "text": Text("what for", "за что"),
    "correct.owes_test": Text("owes a break test", "нужен тест на сломленность"),
}

EVENT_LABELS = {
    "event.activated": Text("Activation", "Активация"),
    "event.activation_ended": Text("Activation ended", "Конец активации"),
    "event.turn_began": Text("New turn", "Новый ход"),
    "event.moved": Text("Move", "Движение"),
    "event.attack_declared": Text("Attack", "Атака"),
    "event.fired": Text("Fire", "Огонь"),
    "event.counter_spent": Text("Counter fire spent", "Ответный огонь исчерпан"),
    "event.attack_stopped": Text("Attack stopped", "Атака сорвана"),
    "event.hits_resolved": Text("Hits", "Попадания"),
    "event.model_lost": Text("Model lost", "Потеря модели"),
    "event.damage_reported": Text("Damage reported", "Заявлено повреждение"),
    "event.half_points_scored": Text("Half points", "Половина очков"),
    "event.objective_reported": Text("Objective", "Очки за задачу"),
    "event.commodore_died": Text("Commodore killed", "Гибель Командора"),
    "event.break_test_owed": Text("Break test owed", "Тест назначен"),
    "event.break_test_excused": Text("Break test excused", "Тест не нужен"),
    "event.break_test_due": Text("Break test due", "Пора проходить тест"),
    "event.break_test_taken": Text("Break test taken", "Тест на сломленность"),
    "event.break_tests_forgotten": Text("Tests possible again", "Тесты снова возможны"),
    "event.squadron_broken": Text("Squadron Broken", "Эскадрон сломлен"),
    "event.rally_rolled": Text("Rally roll", "Бросок на восстановление"),
    "event.rallied": Text("Rally", "Восстановление эскадрона"),
    "event.fleet_lost": Text("Fleet lost", "Гибель флота"),
    "event.last_turn_ended": Text("Last turn ended", "Конец последнего хода"),
    "event.hull_corrected": Text("Correction: hull", "Исправление: корпус"),
    "event.position_corrected": Text("Correction: position", "Исправление: положение"),
    "event.status_corrected": Text("Correction: status", "Исправление: состояние"),
    "event.broken_corrected": Text("Correction: Broken", "Исправление: сломлен ли"),
    "event.owes_test_corrected": Text("Correction: test owed", "Исправление: нужен ли тест"),
    "event.tested_corrected": Text("Correction: test taken", "Исправление: был ли тест"),
    "event.half_hull_corrected": Text("Correction: damage", "Исправление: повреждение"),
    "event.objective_corrected": Text("Correction: objective", "Исправление: задача"),
}

OPTION_LABELS = {
    "mode": Text("where the models are", "где стоят модели"),
    "mode.play": Text("on the screen", "на экране"),
    "mode.referee": Text("on a real table", "на настоящем столе"),
    "help.mode": Text(
        "At a real table you report losses, damage and objectives, and Fleetlog keeps the score "
        "and runs the break tests of the first edition of Dystopian Wars. It does not know the "
        "morale rules of later editions.",
        "За настоящим столом вы отмечаете потери, повреждения и задачи, а Fleetlog ведёт счёт и "
        "тесты на сломленность по первой редакции Dystopian Wars. Правил боевого духа из поздних "
        "редакций он не знает.",
    ),
    "break_dice": Text("sixes in a break test", "шестёрки в тесте на сломленность"),
    "break_dice.plain": Text("ordinary", "обычные"),
    "break_dice.exploding": Text("exploding", "взрывные"),
    "help.break_dice": Text(
        "An exploding six counts twice and adds a die (B6).",
        "Взрывная шестёрка даёт два успеха и ещё один кубик (B6).",
    ),
    "break_tests": Text("a squadron tests at most", "эскадрон проходит тест не чаще"),
    "break_tests.once_a_turn": Text("once a turn", "раза за ход"),
    "break_tests.once_an_activation": Text("once an activation", "раза за активацию"),
    "help.break_tests": Text(
        "With once an activation, a squadron that has tested can be made to test again as soon as "
        "any squadron activates (B4).",
        "При варианте «раза за активацию» эскадрону, который уже проходил тест, может "
        "понадобиться новый, как только активируется любой эскадрон (B4).",
    ),
    "half_points": Text("half points for damaged models", "половина очков за повреждённые модели"),
    "help.half_points": Text(
        "An enemy model at half its hull or less scores half its points. At a real table, "
        "reported damage always does (H11).",
        "Модель противника, у которой осталась половина корпуса или меньше, даёт половину очков. "
        "За настоящим столом заявленное повреждение считается всегда (H11).",
    ),
    "command_range": Text("command range", "радиус командования"),
    "help.command_range": Text(
        "In inches. A model further from the command model is out of command (B8).",
        "В дюймах. Модель, которая стоит дальше от командующей, не подчиняется командам (B8).",
    ),
    "turns": Text("turns", "число ходов"),
    "help.turns": Text(
        "After the last one, the scores decide. A real table ignores this (H10).",
        "После последнего хода победу определяют очки. За настоящим столом не действует (H10).",
    ),
    "table": Text("table", "стол"),
    "help.table": Text(
        "In inches. Every model must start on it.", "В дюймах. Все модели должны начинать на столе."
    ),
    "width": Text("width", "ширина"),
    "height": Text("depth", "глубина"),
}

LABELS = {
    "help.game.about": _ABOUT,
    **COMMAND_LABELS,
    **EVENT_LABELS,
    **OPTION_LABELS,
    **SAMPLE_LABELS,
}

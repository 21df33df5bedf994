"""Words for the commands and events that every game has."""

from fleetlog.engine.base.text import Text

__all__ = ["COMMON_GLOSSARY", "SHARED_WORDS"]

SHARED_WORDS = {
    "command.correct": Text("Correct", "Исправить"),
    "reason": Text("reason", "причина"),
    "options": Text("options", "параметры"),
}
"""What a rule set's glossary need not repeat."""

COMMON_GLOSSARY = {
    **SHARED_WORDS,
    # Commands
    "command.undo": Text("Undo", "Отменить действие"),
    "command.redo": Text("Redo", "Вернуть отменённое"),
    "command.amend": Text("Mend a mistake", "Исправить ошибку"),
    "command.accept": Text("Accept", "Согласиться"),
    "command.decline": Text("Decline", "Отказать"),
    "command.withdraw": Text("Withdraw", "Отозвать"),
    "command.concede": Text("Concede", "Сдаться"),
    "command.finish": Text("Finish the game", "Закончить партию"),
    "command.salt": Text("Salt the dice", "Добавить соль для кубиков"),
    "command.note": Text("Add a note", "Добавить заметку"),
    "command.dispute": Text("Dispute", "Оспорить"),
    "command.ruling": Text("Give a ruling", "Вынести решение"),
    "command.pause": Text("Pause the game", "Приостановить партию"),
    "command.resume": Text("Resume the game", "Возобновить партию"),
    "command.claim_time": Text("Claim the win on time", "Потребовать победу по времени"),
    "command.press_clock": Text("Press the clock", "Переключить часы"),
    "command.give_time": Text("Give time", "Добавить время"),
    # Their fields
    "to": Text("back to entry", "вернуться к записи"),
    "proposal": Text("proposal in entry", "предложение в записи"),
    "winner": Text("winner", "победитель"),
    "draw": Text("a draw", "ничья"),
    "salt.value": Text("any text of your own", "любой ваш текст"),
    "text": Text("text", "текст"),
    "entry": Text("entry", "запись"),
    "verdict": Text("verdict", "решение"),
    "verdict.upheld": Text("upheld", "оставить в силе"),
    "verdict.overturned": Text("overturned", "пересмотреть"),
    "corrections": Text("corrections", "исправления"),
    "seat": Text("seat", "сторона"),
    "seconds": Text("seconds", "секунды"),
    # Events
    "event.game_created": Text("Game created", "Партия создана"),
    "event.forked": Text("Fork", "Ответвление"),
    "event.restored": Text("Restored from a backup", "Восстановление из копии"),
    "event.dice_committed": Text("Dice secret fixed", "Секрет кубиков зафиксирован"),
    "event.dice_revealed": Text("Dice secret revealed", "Секрет кубиков раскрыт"),
    "event.salted": Text("Dice salted", "Соль для кубиков"),
    "event.proposed": Text("Proposal", "Предложение"),
    "event.proposal_accepted": Text("Proposal accepted", "Предложение принято"),
    "event.proposal_declined": Text("Proposal declined", "Предложение отклонено"),
    "event.proposal_withdrawn": Text("Proposal withdrawn", "Предложение отозвано"),
    "event.proposal_voided": Text("Proposal lapsed", "Предложение утратило силу"),
    "event.undone": Text("Undo", "Отмена"),
    "event.redone": Text("Redo", "Возврат отменённого"),
    "event.amended": Text("Amendment", "Исправление по согласию"),
    "event.conceded": Text("Concession", "Сдача"),
    "event.finish_agreed": Text("Finish by agreement", "Окончание по согласию"),
    "event.finish_ruled": Text("Finish by the judge", "Окончание по решению судьи"),
    "event.game_finished": Text("Result", "Итог партии"),
    "event.game_reopened": Text("Game reopened", "Партия открыта заново"),
    "event.noted": Text("Note", "Заметка"),
    "event.disputed": Text("Dispute", "Спор"),
    "event.ruled": Text("Ruling", "Решение судьи"),
    "event.corrected": Text("Correction", "Исправление"),
    "event.paused": Text("Pause", "Пауза"),
    "event.resumed": Text("Resumption", "Возобновление"),
    "event.time_started": Text("Clock started", "Часы пущены"),
    "event.time_stopped": Text("Clock stopped", "Часы остановлены"),
    "event.time_given": Text("Time from the judge", "Время от судьи"),
    "event.time_claimed": Text("Win on time", "Победа по времени"),
    "event.clock_pressed": Text("Clock pressed", "Часы переключены"),
}

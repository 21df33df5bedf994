import { words } from "../core/i18n.js";

export const t = words({
  movedOn: [
    "The game moved on first, so that was not played. Look again, and choose.",
    "Партия успела измениться, и команда не сыграна. Посмотрите на поле и выберите снова.",
  ],
  endsWon: ["This ends the game, and you win.", "На этом партия закончится вашей победой."],
  endsLost: ["This ends the game, and {winner} wins.", "На этом партия закончится, и победит {winner}."],
  endsDrawn: ["This ends the game in a draw.", "На этом партия закончится вничью."],
  rollDice: ["Roll {count}D{sides}", "Бросьте {count}D{sides}"],
  enterDice: ["Enter the roll", "Записать бросок"],
  erase: ["Erase the last die", "Стереть последний кубик"],
  face: ["The die shows", "На кубике выпало"],
  addFace: ["Add", "Добавить"],
  download: ["Download the game", "Скачать партию"],
  downloadHint: [
    "Keep both files. The receipt is the server’s signature, and shows if the log is ever changed.",
    "Сохраните оба файла. Квитанция — это подпись сервера: по ней видно, если журнал изменят.",
  ],
  saveLog: ["The game’s log", "Журнал партии"],
  saveReceipt: ["Your receipt for entry {seq}", "Ваша квитанция на запись {seq}"],
  saveEvidence: [
    "The receipt for entry {seq} that the log contradicts",
    "Квитанция на запись {seq}, которой журнал противоречит",
  ],
  verifyHint: ["Anyone can check them, with no server:", "Проверить их может любой, без сервера:"],
});

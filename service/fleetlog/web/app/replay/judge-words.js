import { words } from "../core/i18n.js";

export const t = words({
  entry: ["Entry {seq}", "Запись {seq}"],
  more: ["More", "Ещё"],
  link: ["Link to this entry", "Ссылка на эту запись"],
  linkTitle: ["Link to entry {seq}", "Ссылка на запись {seq}"],
  linkHint: [
    "The link holds no token, so it opens only for those who can already see this game.",
    "В ссылке нет токена, поэтому она откроется только у тех, кому партия уже доступна.",
  ],
  reason: ["Reason", "Причина"],
  reasonHint: ["It goes into the log, for all to read.", "Она попадёт в журнал и будет видна всем."],

  rule: ["Rule", "Рассудить"],
  rulingOn: ["Ruling on entry {seq}", "Решение по записи {seq}"],
  verdict: ["Verdict", "Решение"],
  upheld: ["Upheld: the entry stands", "Оставить запись в силе"],
  overturned: ["Overturned: it was wrong", "Пересмотреть запись"],
  verdictAlone: [
    "The verdict alone changes nothing on the table. Add a correction for each change.",
    "Само решение на столе ничего не меняет. Для каждого изменения добавьте исправление.",
  ],
  giveRuling: ["Give a ruling", "Вынести решение"],

  correct: ["Correct", "Исправить"],
  correctTitle: ["Correct the game", "Исправить партию"],
  addCorrection: ["Add a correction", "Добавить исправление"],
  correctionsHint: [
    "A correction applies to the game as it is now, so the play since then stands.",
    "Исправление вносится в нынешнее положение, так что всё сыгранное остаётся в силе.",
  ],
  nothingToCorrect: ["There is nothing to correct just now.", "Сейчас исправлять нечего."],

  pause: ["Pause", "Пауза"],
  pauseHint: [
    "Until you resume, the players can only add notes and disputes.",
    "Пока партия на паузе, игрокам доступны только заметки и споры.",
  ],
  resume: ["Resume", "Продолжить"],
  resumeHint: ["The players can play on.", "Игроки смогут продолжить партию."],
  redo: ["Redo", "Вернуть"],
  redoHint: [
    "What the latest undo removed comes back, with the same dice.",
    "Всё, что убрала последняя отмена, вернётся с теми же бросками.",
  ],
  undo: ["Undo", "Отменить"],
  undoFromHere: ["Undo from here", "Отменить с этого места"],
  undoTitle: ["Undo from entry {seq}", "Отмена с записи {seq}"],
  undoHint: [
    "The game returns to how it stood after entry {to}. What is undone stays in the log.",
    "Партия вернётся к положению после записи {to}. Отменённое останется в журнале.",
  ],
  undoTakes: [
    "A ruling with corrections would keep the later play.",
    "Решение с исправлениями сохранило бы всё сыгранное потом.",
  ],

  whatIf: ["What if", "А если бы"],
  whatIfTitle: ["Entry {seq} with other facts", "Запись {seq} при других условиях"],
  whatIfHint: [
    "The same faces are played again under the values below. The game does not change.",
    "Те же броски будут разыграны заново со значениями ниже. Партия не изменится.",
  ],
  changeBefore: ["Change the position before it", "Изменить положение до неё"],
  try: ["Try it", "Пересчитать"],
  moreFaces: ["Further faces", "Дополнительные кубики"],
  moreFacesHint: [
    "Have the player roll the rest, and type the faces with spaces between.",
    "Попросите игрока добросить и введите значения через пробел.",
  ],
  wouldHave: ["What would have happened", "Что произошло бы"],
  wouldRefuse: ["The rules would have refused it. {why}", "Правила этого не допустили бы. {why}"],
  spare: ["Faces left unused: {faces}.", "Не понадобились: {faces}."],
  tooFew: ["These faces are not enough.", "Этих кубиков не хватает."],
  chance: ["{percent} ({chance}), as with {faces}", "{percent} ({chance}), например при {faces}"],
  uncounted: [
    "The chance of other ways, too many to count: {chance}.",
    "Вероятность прочих исходов, которых слишком много для подсчёта: {chance}.",
  ],
  differs: ["How it would differ", "В чём была бы разница"],
  really: ["As played", "В партии"],
  otherwise: ["Would be", "Было бы"],

  compareTitle: ["Compare with another entry", "Сравнить с другой записью"],
  compare: ["Compare", "Сравнить"],
  fromSeq: ["From entry", "От записи"],
  toSeq: ["To entry", "До записи"],
  afterEntry: ["After {seq}", "После № {seq}"],

  forkHere: ["Fork from here", "Ответвить отсюда"],
  forkTitle: ["Fork after entry {seq}", "Ответвление после записи {seq}"],
  forkHint: [
    "This starts an unofficial game from that position, with dice of its own. You hold every seat in it, and the real game does not change.",
    "С этого положения начнётся неофициальная партия со своими кубиками. Все места в ней ваши, а настоящая партия не изменится.",
  ],
  fork: ["Fork", "Ответвить"],
  isFork: ["This is an unofficial fork.", "Это неофициальное ответвление."],
  original: ["See the original", "Открыть исходную партию"],
  playAs: ["Play as {seat}", "Играть за {seat}"],
  invite: ["Invite", "Пригласить"],
});

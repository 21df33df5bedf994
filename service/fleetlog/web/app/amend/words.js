import { words } from "../core/i18n.js";

export const t = words({
  mistake: ["This was a mistake", "Это была ошибка"],
  title: ["Mend a mistake", "Исправить ошибку"],
  whatWasWrong: ["What was wrong?", "Что было не так?"],
  never: ["It did not happen", "Этого не было"],
  mistyped: ["It was entered wrongly", "Введено неверно"],
  byHand: ["Something else", "Другое"],
  thrown: ["The dice as they fell", "Что выпало на самом деле"],
  die: ["Die {number}", "Кубик {number}"],
  changeSomething: ["Change what was entered wrongly.", "Измените то, что введено неверно."],
  workingOut: ["Working it out…", "Идёт расчёт…"],
  moreDice: ["This needs more dice.", "Нужны ещё кубики."],
  shouldHaveBeen: ["As it should have been", "Как должно было быть"],
  willChange: ["What will change", "Что изменится"],
  dropped: [
    "These entries followed only from the mistake, and will no longer count: {seqs}.",
    "Эти записи были лишь следствием ошибки и больше не будут учитываться: {seqs}.",
  ],
  noDifference: [
    "This leaves the game as it is now, so there is nothing to correct.",
    "Положение от этого не меняется, исправлять нечего.",
  ],
  partial: [
    "Corrections cannot put all of this right. To mend the rest, use Undo or call the judge.",
    "Исправлениями всего этого не поправить. Для остального отмените действие или позовите судью.",
  ],
  nothingToPropose: ["There is nothing to propose yet.", "Предлагать пока нечего."],
  reasonIfAny: ["Reason, if you like", "Причина, если хотите"],
  needsConsent: [
    "Nothing changes until your opponent accepts. The play since then stands.",
    "Пока соперник не согласится, ничего не изменится. Всё сыгранное потом остаётся в силе.",
  ],
  propose: ["Propose", "Предложить"],

  removes: [
    { one: "This removes {count} entry:", other: "This removes {count} entries:" },
    {
      one: "Отменится {count} запись:",
      few: "Отменятся {count} записи:",
      many: "Отменятся {count} записей:",
    },
  ],
  restores: [
    { one: "This brings back {count} entry:", other: "This brings back {count} entries:" },
    {
      one: "Вернётся {count} запись:",
      few: "Вернутся {count} записи:",
      many: "Вернутся {count} записей:",
    },
  ],
  entries: ["Entries", "Записи"],
  number: ["#{seq}", "№ {seq}"],
  judgesDecision: ["A judge's decision", "Решение судьи"],
  unlisted: ["Too many to list here: {count} more.", "Не поместилось здесь: ещё {count}."],
  allChanges: ["Every value that changes", "Все меняющиеся значения"],

  subject: ["What to correct", "Что исправить"],
  choose: ["Choose…", "Выберите…"],
  wholeGame: ["The game as a whole", "Партия в целом"],
  removeCorrection: ["Remove this correction", "Убрать это исправление"],
  tooHigh: [
    "{label} {value} is more than {subject} has now or began with: {most} at most.",
    "{label} {value} — больше, чем у {subject} сейчас и чем было вначале: там не больше {most}.",
  ],
  isMeant: ["Yes, I mean {value}", "Да, именно {value}"],
  isGone: ["{subject} is no longer in the game.", "{subject} больше нет в игре."],
  tapPlace: ["Tap the place on the board.", "Коснитесь нужного места на поле."],
  typePlace: ["Type it exactly", "Ввести точно"],
});

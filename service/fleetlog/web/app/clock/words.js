import { words } from "../core/i18n.js";

export const t = words({
  clock: ["Clock", "Часы"],
  timeOf: ["Time left for {seat}", "Время стороны {seat}"],
  days: ["{days} d {hours} h", "{days} д {hours} ч"],
  notStarted: ["Time runs from the first move.", "Время пойдёт после первого хода."],
  nobodyAwaited: [
    "Either side may act, so nobody’s time is running.",
    "Действовать может любая сторона, поэтому часы стоят.",
  ],
  late: ["Out of time: {seats}.", "Время вышло: {seats}."],
  youAreLate: [
    "Your time has run out. You can play on, but your opponent can claim the win.",
    "Ваше время вышло. Играть можно, но соперник вправе потребовать победу.",
  ],
  press: ["Start the clock for {seats}", "Пустить часы {seats}"],
  claim: ["Claim the win", "Потребовать победу"],
  claimFor: ["Claim the win for {seat}", "Потребовать победу за {seat}"],
  claimHint: [
    "Out of time: {seats}. This ends the game, and only a judge can reopen it.",
    "Время вышло: {seats}. Партия закончится, и возобновить её сможет только судья.",
  ],

  give: ["Give time", "Добавить время"],
  giveAfterTheEnd: [
    "This does not reopen the game. To reverse a win on time, give time first, and then undo the claim in the replay.",
    "Партия от этого не возобновится. Чтобы отменить победу по времени, сначала добавьте время, а затем отмените запись о ней в повторе.",
  ],
  seat: ["Side", "Сторона"],
  change: ["Change", "Изменение"],
  add: ["Add", "Добавить"],
  take: ["Take away", "Снять"],
  howMuch: ["How much", "Сколько"],
  reason: ["Reason", "Причина"],
  changeClock: ["Change the clock", "Изменить время"],

  withClock: ["Play with a clock", "Играть с часами"],
  bank: ["Time for each side", "Время каждой стороны"],
  increment: ["Added when a side hands the turn over", "Добавка при передаче хода"],
  unitOf: ["Unit for “{label}”", "Единица для поля «{label}»"],
  second: ["seconds", "секунды"],
  minute: ["minutes", "минуты"],
  hour: ["hours", "часы"],
  day: ["days", "дни"],
  bankAlone: ["Clock: {bank} each", "Часы: {bank} каждому"],
  bankAndIncrement: [
    "Clock: {bank} each, plus {increment} a turn",
    "Часы: {bank} каждому, добавка за ход — {increment}",
  ],
});

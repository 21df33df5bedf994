import { words } from "../../core/i18n.js";

export const t = words({
  areYouSure: ["Before you go on", "Прежде чем продолжить"],
  goAhead: ["Go ahead", "Продолжить"],

  repair: ["Repair the round", "Исправить тур"],
  withdraw: ["Withdraw round {round}", "Аннулировать тур {round}"],
  withdrawHint: [
    "Its tables stop counting, and stay in the archive. You can then pair the round again.",
    "Его столы перестанут учитываться, но останутся в архиве. Жеребьёвку можно будет провести заново.",
  ],
  reopen: ["Reopen the tournament", "Возобновить турнир"],
  reopenHint: [
    "The standings stop being final. You can then repair the last round, or add another.",
    "Таблица перестанет быть итоговой. Можно будет исправить последний тур или добавить новый.",
  ],

  swap: ["Swap two players", "Поменять игроков местами"],
  swapHint: [
    "Each takes the other's place. The tables that change start afresh, and the rest play on.",
    "Каждый займёт место другого. Эти столы начнут заново, остальные продолжат игру.",
  ],
  first: ["First player", "Первый игрок"],
  second: ["Second player", "Второй игрок"],
  noTable: ["No table", "Без стола"],
  waiting: ["No table in this round: {names}", "Без стола в этом туре: {names}"],
  addTable: ["Give them a table", "Посадить за стол"],
  addTableHint: [
    "A player with the bye gives it up to play. The other tables stay as they are.",
    "Игрок с баем отказывается от него и играет. Остальные столы не меняются.",
  ],
  giveBye: ["Give a bye", "Дать бай"],
  giveByeHint: [
    "They score this round without playing.",
    "В этом туре игрок получит очки без игры.",
  ],

  club: ["Club", "Клуб"],
  clubHint: [
    "Only this player moves. Leave it empty for no club.",
    "Клуб сменится только у этого игрока. Если клуба нет, оставьте поле пустым.",
  ],
  faction: ["Faction", "Фракция"],
  factionHint: ["It shows in the pairings and the standings.", "Она видна в парах и в таблице."],
  mergeClubs: ["Merge clubs", "Объединить клубы"],
  mergeFrom: ["Move the players of", "Перевести игроков клуба"],
  mergeInto: ["Into", "В клуб"],
  mergeHint: [
    "Rounds that are already paired do not change.",
    "Пары в уже начатых турах не изменятся.",
  ],
  adjust: ["Penalty or bonus", "Штраф или бонус"],
  penalty: ["Penalty", "Штраф"],
  bonus: ["Bonus", "Бонус"],
  adjustHint: [
    "To take one back, give the opposite.",
    "Чтобы отменить штраф, дайте такой же бонус, и наоборот.",
  ],

  appeals: ["Appeals", "Апелляции"],
  setAside: ["Tables set aside: {count}", "Аннулированные столы: {count}"],
});

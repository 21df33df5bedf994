import { words } from "../core/i18n.js";

export const t = words({
  invitation: ["Invitation to a game", "Приглашение в партию"],
  pitch: [
    "Each player brings a force. The game starts when both are ready.",
    "Каждый приходит со своим флотом. Партия начнётся, когда оба будут готовы.",
  ],
  linkFor: ["The link for your friend ({seat})", "Ссылка для друга ({seat})"],
  you: ["(you)", "(вы)"],
  ready: ["Ready", "Готов"],
  choosing: ["No force yet", "Ещё без флота"],
  limit: [
    { one: "Up to {count} point", other: "Up to {count} points" },
    { one: "До {count} очка", few: "До {count} очков", many: "До {count} очков" },
  ],
  noLimit: ["No points limit", "Без лимита очков"],
  serverDice: ["Fleetlog rolls", "Бросает Fleetlog"],
  tableDice: ["Real dice", "Настоящие кубики"],
  tableAndRules: ["The table and the rule options", "Стол и параметры правил"],
  yourForce: ["Your force", "Ваш флот"],
  bring: ["Ready to play", "Готов к игре"],
  readyHint: [
    "Your force is in. The game opens here as soon as the other side is ready.",
    "Ваш флот принят. Партия откроется здесь, как только соперник будет готов.",
  ],
  withdraw: ["Change my force", "Изменить мой флот"],
  cancel: ["Call off the game", "Отозвать приглашение"],
  callOff: ["Call it off", "Отозвать"],
  cancelHint: [
    "The link stops working. Both players keep their forces, and your table stays as you set it.",
    "Ссылка перестанет работать. Флоты останутся у игроков, а настройки стола — у вас.",
  ],
  cancelled: ["This game was called off", "Приглашение отозвано"],
  allGames: ["All games", "Все партии"],
  waitingGames: ["Waiting for forces", "Ждут флотов"],
  bringYours: ["Bring your force", "Выберите свой флот"],
  awaited: ["Waiting for the other side", "Ждём соперника"],
});

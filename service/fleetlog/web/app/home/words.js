import { words } from "../core/i18n.js";

export const t = words({
  headline: ["Every move and every die, on the record", "Каждый ход и каждый бросок — в журнале"],
  pitch: [
    "Play a friend or the bot, referee a real table, and replay any game to see why things happened.",
    "Играйте с другом или ботом, ведите партию за настоящим столом и разбирайте любую игру по шагам.",
  ],
  newGame: ["New game", "Новая партия"],
  referee: ["Real table", "За столом"],
  tournaments: ["Tournaments", "Турниры"],
  audit: ["Open an export", "Открыть журнал"],
  playBot: ["Play now", "Сыграть сейчас"],
  playBotHint: ["One tap starts a game against the bot.", "Одно касание — и вы играете с ботом."],
  games: ["Games", "Партии"],
  "filter.all": ["All", "Все"],
  "filter.playing": ["In play", "Идут"],
  "filter.finished": ["Finished", "Окончены"],
  none: ["No games here yet", "Здесь пока нет партий"],
  noneHint: [
    "Your own games appear here, and so do those that anyone may watch.",
    "Здесь появятся ваши партии и те, что открыты для всех.",
  ],
  older: ["Show older games", "Показать более ранние"],
  finished: ["Finished", "Окончена"],
  turn: ["In play · {name} {turn}", "Идёт · {name} {turn}"],
  disputes: [
    { one: "{count} dispute", other: "{count} disputes" },
    { one: "{count} спор", few: "{count} спора", many: "{count} споров" },
  ],
  fork: ["Fork", "Ответвление"],
  inTournament: ["Tournament", "Турнир"],
  yours: ["You: {seats}", "Вы: {seats}"],
  awaiting: ["Awaiting a ruling", "Ждут решения судьи"],
});

import { words } from "../core/i18n.js";

export const t = words({
  "delete.game": ["Delete the game", "Удалить партию"],
  "delete.fork": ["Delete the fork", "Удалить ответвление"],
  "delete.tournament": ["Delete the tournament", "Удалить турнир"],
  forGood: [
    "“{title}” will be deleted for everyone, and its links will stop working. This cannot be undone.",
    "«{title}» исчезнет у всех, а ссылки перестанут работать. Отменить удаление нельзя.",
  ],
  unfinished: ["It is not over yet.", "Игра ещё не окончена."],
  games: [
    { one: "Its {count} game is deleted too.", other: "Its {count} games are deleted too." },
    {
      one: "Будет удалена и {count} партия турнира.",
      few: "Будут удалены и {count} партии турнира.",
      many: "Будут удалены и {count} партий турнира.",
    },
  ],
  forks: [
    { one: "{count} fork is deleted too.", other: "{count} forks are deleted too." },
    {
      one: "Будет удалено и {count} ответвление.",
      few: "Будут удалены и {count} ответвления.",
      many: "Будут удалены и {count} ответвлений.",
    },
  ],
  keepACopy: [
    "To keep a copy, download it first. If the server takes backups, the earlier ones hold it until they are replaced.",
    "Чтобы осталась копия, сначала скачайте журнал. Если сервер делает резервные копии, журнал хранится в прежних, пока их не заменят новые.",
  ],
  deleting: ["Deleting", "Удаление"],
  tournamentHint: [
    "Deletes the tournament with its games and all its names.",
    "Турнир будет удалён вместе с партиями и всеми именами.",
  ],

  eraseName: ["Erase the name", "Стереть имя"],
  eraseNameHint: [
    "The name “{name}” is erased from the server and its backups. The judge’s link goes on working, and their rulings stand.",
    "Имя «{name}» будет стёрто с сервера и из его резервных копий. Ссылка судьи продолжит работать, а решения останутся в силе.",
  ],
  eraseNameToo: ["Erase the name too", "Заодно стереть имя"],

  deleted: ["This has been deleted", "Журнал удалён"],
  deletedAt: [
    "The organiser or the server’s admin deleted it ({time}). Only a tombstone stays: the server’s signed statement that it had the log, and deleted it.",
    "Его удалил организатор или администратор сервера ({time}). Осталась только справка об удалении: в ней сервер своей подписью подтверждает, что хранил журнал и удалил его.",
  ],
  allGames: ["All games", "Все партии"],
  saveTombstone: ["Save the tombstone", "Сохранить справку"],
  saveReceipt: ["Save my receipt", "Сохранить квитанцию"],
  saveEvidence: ["Save the contradicted receipt", "Сохранить квитанцию с расхождением"],
  tombstone: ["The tombstone", "Справка об удалении"],
  keptReceipt: ["this browser’s receipt", "квитанция из этого браузера"],
});

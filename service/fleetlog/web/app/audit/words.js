import { words } from "../core/i18n.js";

export const t = words({
  title: ["Open an export", "Открыть журнал"],
  invitation: ["Check a game's record, and replay it", "Проверьте журнал партии и разберите её"],
  dropHint: [
    "Choose a .fleetlog file or a deleted game’s tombstone, or drop it here. You can add the players' receipts next.",
    "Выберите файл .fleetlog либо справку об удалении или перетащите его сюда. Затем можно приложить квитанции игроков.",
  ],
  about: [
    "This server does the audit, and keeps nothing. To rely on no server at all, or for a file too large for this one, run “fleetlog verify”.",
    "Проверку выполняет этот сервер и ничего не сохраняет. Чтобы не полагаться на сервер или проверить слишком большой файл, выполните «fleetlog verify».",
  ],
  choose: ["Choose a file", "Выбрать файл"],
  another: ["Another file", "Другой файл"],
  tooLarge: [
    "{name} is too large to open here. Check it with “fleetlog verify”.",
    "Файл {name} слишком велик, чтобы открыть его здесь. Проверьте его командой «fleetlog verify».",
  ],
  unreadable: ["{name} cannot be read.", "Не удалось прочитать {name}."],
  fromFile: ["From a file", "Из файла"],
  isFork: [
    "This is an unofficial fork, and not the record of a real game.",
    "Это неофициальное ответвление, а не протокол настоящей партии.",
  ],

  passes: ["The audit passes", "Проверка пройдена"],
  tombstonePasses: ["The tombstone’s signature is valid", "Подпись справки об удалении верна"],
  deletedAt: ["Deleted", "Когда удалён"],
  keepTheFiles: [
    "Keep the tombstone and the receipts.",
    "Сохраните справку об удалении и квитанции.",
  ],
  fails: ["The audit fails", "Проверка не пройдена"],
  findings: ["What this proves, and what it does not", "Что доказано, а что нет"],
  proven: ["Proven", "Доказано"],
  notProven: ["Not proven", "Не доказано"],
  hash: ["Hash of entry {seq}", "Хеш записи {seq}"],
  badEntry: ["The first bad entry is {seq}", "Первая неверная запись: {seq}"],
  notShown: [
    "A file that fails is not replayed. Get the export again, and keep this file and the players' receipts.",
    "Файл, не прошедший проверку, не воспроизводится. Получите экспорт заново, а этот файл и квитанции игроков сохраните.",
  ],

  notTheExport: [
    "This says nothing about the open file, so it is left out.",
    "Об открытом файле это ничего не говорит, поэтому не учитывается.",
  ],
  exportFirst: [
    "{name} is a receipt. Open the game's .fleetlog file first, and then add it.",
    "{name} — это квитанция. Сначала откройте файл партии, а затем приложите её.",
  ],
  addReceipt: ["Add a receipt", "Приложить квитанцию"],
  checkKey: ["Check the key", "Сверить ключ"],
  check: ["Check", "Сверить"],
  key: ["Signing key", "Ключ подписи"],
  keyHint: [
    "The fingerprint or public key that the organiser published. One copied from the file proves nothing.",
    "Отпечаток или открытый ключ, который опубликовал организатор. Ключ из самого файла ничего не доказывает.",
  ],
  setAside: ["Check the file alone", "Проверить только файл"],
});

import { words } from "../../core/i18n.js";

export const t = words({
  importList: ["Import a list", "Загрузить список"],
  pasteList: ["Paste a list", "Вставить список"],
  pasted: ["Pasted list", "Вставленный список"],
  pasteHint: [
    "One name on each line, or cells copied from a spreadsheet.",
    "По одному имени в строке или ячейки, скопированные из таблицы.",
  ],
  preview: ["Preview", "Посмотреть"],
  otherFile: ["Choose another file", "Выбрать другой файл"],
  encoding: ["Encoding", "Кодировка"],
  automatic: ["Automatic", "Автоматически"],
  encodingHint: [
    "Change it only if the letters look wrong.",
    "Меняйте, только если буквы искажены.",
  ],
  importPlayers: [
    { one: "Import {count} player", other: "Import {count} players" },
    {
      one: "Добавить {count} игрока",
      few: "Добавить {count} игроков",
      many: "Добавить {count} игроков",
    },
  ],
  nothingImported: [
    "Nobody was imported. Correct {file}, save it, and choose it again.",
    "Никто не добавлен. Исправьте файл {file}, сохраните его и выберите снова.",
  ],
  row: ["Row", "Строка"],
  name: ["Name", "Имя"],
  club: ["Club", "Клуб"],
  columns: ["Columns", "Столбцы"],
  column: ["Column {number}", "Столбец {number}"],
  USE_NONE: ["Not used", "Не нужен"],
  USE_NAME: ["Name", "Имя"],
  USE_CLUB: ["Club", "Клуб"],
  USE_FACTION: ["Faction", "Фракция"],
  noClubs: ["The list has no clubs", "Клубов в списке нет"],
  header: ["Row of titles", "Строка заголовков"],
  headerHint: ["0 if the list has none.", "0, если заголовков нет."],
  hiddenRows: [
    "These rows are hidden in the workbook, and are left out: {rows}.",
    "Эти строки скрыты в книге и пропущены: {rows}.",
  ],
  entered: ["entered already", "уже в турнире"],
  onlyNew: [
    "In the tournament already: {count}. Only the new players will be added.",
    "Уже в турнире: {count}. Будут добавлены только новые игроки.",
  ],
  nobodyNew: [
    "Everyone in this list is in the tournament already.",
    "Все игроки из этого списка уже в турнире.",
  ],
});

import { words } from "../core/i18n.js";

export const t = words({
  backups: ["Backups", "Резервные копии"],
  latest: ["Latest backup: {age}, in {folder}", "Последняя резервная копия: {age}, в {folder}"],
  justNow: ["just now", "только что"],
  none: ["No backup yet. They will go to {folder}", "Резервных копий пока нет. Они будут в {folder}"],
  off: [
    "This server takes no backups. To have it take them, start it with --backups FOLDER.",
    "Этот сервер не делает резервных копий. Чтобы включить их, запустите его с --backups ПАПКА.",
  ],
  overdue: ["The next backup is overdue.", "Очередная резервная копия запаздывает."],
  damaged: [
    "The latest backup found damage in the store. For the whole list, run “fleetlog store audit”.",
    "При последнем копировании в хранилище найдены повреждения. Полный список даст «fleetlog store audit».",
  ],
  now: ["Back up now", "Сделать копию"],
  taken: ["The backup is saved.", "Резервная копия сохранена."],
});

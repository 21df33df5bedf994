import { words } from "../core/i18n.js";

export const t = words({
  board: [
    "The board. Plus and minus zoom it, and the arrows move it.",
    "Игровое поле. Плюс и минус меняют масштаб, стрелки сдвигают.",
  ],
  which: ["Several are here. Which one?", "Здесь несколько. Кого выбрать?"],
  zoomIn: ["Zoom in", "Приблизить"],
  zoomOut: ["Zoom out", "Отдалить"],
  fit: ["Show everything", "Показать всё"],
});

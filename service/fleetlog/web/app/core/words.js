import { words } from "./i18n.js";

export const t = words({
  unreachable: [
    "The server does not answer. Check the Wi-Fi.",
    "Сервер не отвечает. Проверьте Wi-Fi.",
  ],
  waiting: ["Waiting for the server. Check the Wi-Fi.", "Ждём ответа сервера. Проверьте Wi-Fi."],
  stale: [
    "This changed while the form was open, so nothing was saved.",
    "Пока форма была открыта, данные изменились, поэтому ничего не сохранено.",
  ],
  noSuchPage: ["There is no such page.", "Такой страницы нет."],
});

import { words } from "../core/i18n.js";

export const t = words({
  games: ["Games", "Партии"],
  tournaments: ["Tournaments", "Турниры"],
  allGames: ["All games", "Все партии"],
  close: ["Close", "Закрыть"],
  cancel: ["Cancel", "Отмена"],
  tryAgain: ["Try again", "Повторить"],
  failed: ["This page did not open", "Страница не открылась"],
  fault: [
    "Something went wrong on this page. Reload it: nothing is lost.",
    "На странице произошёл сбой. Обновите её: ничего не потеряно.",
  ],
  locked: ["You need an invitation", "Нужно приглашение"],
  lockedHint: [
    "Ask the organiser for a link or a QR code.",
    "Попросите у организатора ссылку или QR-код.",
  ],
  signIn: ["Sign in", "Войти"],
  signedIn: ["Signed in", "Вход выполнен"],
  signOut: ["Sign out", "Выйти"],
  signOutHint: [
    "This browser forgets your token, and the invitation links of the games started here. It keeps the seats that you hold.",
    "Браузер забудет ваш токен и ссылки-приглашения в начатые здесь партии. Ваши места в партиях сохранятся.",
  ],
  leaveHint: [
    "This browser forgets its links to this game or tournament. To come back you will need one again.",
    "Браузер забудет ссылки на эту партию или турнир. Чтобы вернуться, ссылка понадобится снова.",
  ],
  anotherToken: ["Use another token or link", "Ввести другой токен или ссылку"],
  token: ["Token or link", "Токен или ссылка"],
  tokenHint: [
    "The server says where the admin's token is when it starts. Players need only their link.",
    "При запуске сервер сообщает, где лежит токен администратора. Игрокам хватит их ссылки.",
  ],
  link: ["Link", "Ссылка"],
  qrCode: ["QR code of the link", "QR-код ссылки"],
  localOnly: [
    "This link opens on this computer only. For phones, start the server like this:",
    "Ссылка откроется только на этом компьютере. Для телефонов запустите сервер так:",
  ],
  copy: ["Copy", "Копировать"],
  copied: ["Copied", "Скопировано"],
  "role.admin": ["Admin", "Администратор"],
  "role.organiser": ["Organiser", "Организатор"],
  "role.judge": ["Judge", "Судья"],
  "role.player": ["Player", "Игрок"],
  "role.seat": ["Player", "Игрок"],
  "role.spectator": ["Spectator", "Зритель"],
});

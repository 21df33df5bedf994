import { words } from "../core/i18n.js";

export const t = words({
  league: ["League", "Лига"],
  pitch: [
    "Each player gets one link for all their games, on any phone. Players challenge each other.",
    "У каждого игрока одна ссылка на все его партии, с любого телефона. Игроки сами вызывают друг друга.",
  ],
  organisersOnly: [
    "The organiser adds players to a league. Ask them for your link.",
    "Игроков в лигу добавляет организатор. Попросите у него свою ссылку.",
  ],
  noPlayers: ["No players yet", "Игроков пока нет"],
  noPlayersHint: ["Add one, and show them their QR code.", "Добавьте игрока и покажите ему QR-код."],
  name: ["Name", "Имя"],
  add: ["Add a player", "Добавить игрока"],
  link: ["Link", "Ссылка"],
  linkOf: ["Link: {name}", "Ссылка: {name}"],
  handOver: [
    "Give it to this player only. Whoever opens it plays all their games.",
    "Передайте её только этому игроку. Кто её откроет, тот сможет играть во всех его партиях.",
  ],
  worksUntil: ["It works until {time}.", "Действует до {time}."],
  moreAbout: ["More: {name}", "Ещё: {name}"],
  newLink: ["Make a new link", "Выдать новую ссылку"],
  newLinkHint: [
    "{name} keeps their games. The old link stops working, on every phone.",
    "Партии игрока {name} сохранятся. Старая ссылка перестанет работать на всех телефонах.",
  ],
  linkIsDead: [
    "The old link no longer works. With a new one, {name} gets back to their games.",
    "Старая ссылка больше не работает. По новой игрок {name} вернётся к своим партиям.",
  ],
  linkIsOthers: [
    "Another token made this link, so it cannot be shown here. With a new one {name} keeps their games, and the old one stops working.",
    "Эта ссылка выдана другим токеном, поэтому показать её нельзя. С новой партии игрока {name} сохранятся, а старая перестанет работать.",
  ],
  revoke: ["Revoke the link", "Отозвать ссылку"],
  revokeHint: [
    "{name} cannot play until you make them a new link. Their games stay.",
    "Игрок {name} не сможет играть, пока вы не выдадите новую ссылку. Партии сохранятся.",
  ],
  revoked: ["Link revoked", "Ссылка отозвана"],
  expired: ["Link expired", "Срок ссылки истёк"],
  rename: ["Change the name", "Изменить имя"],
  save: ["Save", "Сохранить"],
  erase: ["Erase the name", "Стереть имя"],
  eraseHint: [
    "“{name}” is erased from the server and its backups. The games stay, under the id {id}.",
    "Имя «{name}» будет стёрто с сервера и из его резервных копий. Партии останутся под идентификатором {id}.",
  ],

  playingAs: ["You are {name}", "Вы — {name}"],
  yourName: ["Your name", "Ваше имя"],
  anotherPhone: ["Another phone", "Другой телефон"],
  anotherPhoneHint: [
    "Open this on your other phone, and your games are there. Show it to nobody else: it plays for you.",
    "Откройте её на другом своём телефоне, и ваши партии будут там. Никому её не показывайте: по ней можно играть за вас.",
  ],
  lockedOut: [
    "Your league link no longer works. Ask the organiser for a new one: your games are kept.",
    "Ваша ссылка игрока лиги больше не работает. Попросите у организатора новую: партии сохранены.",
  ],
  challenges: ["Challenges", "Вызовы"],
  to: ["Your challenge to {name}", "Ваш вызов игроку {name}"],
  toAnyone: ["Your open game", "Ваш открытый вызов"],
  from: ["{name} challenges you", "Вас вызывает {name}"],
  openFrom: ["{name} is looking for an opponent", "{name} ищет соперника"],
  bringYours: ["Bring your force", "Выберите свой флот"],
  answer: ["Your answer is awaited", "Ждут вашего ответа"],
  anyoneMay: ["Open to anyone", "Может принять любой"],
  awaited: ["Waiting for the other side", "Ждём соперника"],
  declined: ["Declined", "Отклонён"],
  putAway: ["Take it off the list", "Убрать из списка"],

  newChallenge: ["New challenge", "Новый вызов"],
  playersOnly: [
    "A league’s players challenge each other. Open the link that your organiser gave you.",
    "Вызывать друг друга могут игроки лиги. Откройте ссылку, которую вам дал организатор.",
  ],
  noForces: [
    "Players bring no forces to these rules, so only the organiser can start such a game.",
    "В этих правилах игроки не приносят свои флоты, поэтому такую партию начинает только организатор.",
  ],
  again: ["Challenge again", "Вызвать снова"],
  against: ["against {name}", "соперник: {name}"],
  allGames: ["All games", "Все партии"],
  opponent: ["Opponent", "Соперник"],
  anyone: ["Anyone in the league", "Любой игрок лиги"],
  send: ["Send the challenge", "Отправить вызов"],
});

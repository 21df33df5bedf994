import { words } from "../core/i18n.js";

export const t = words({
  forOrganisers: ["Sign in to run a tournament", "Войдите, чтобы провести турнир"],
  signInHint: [
    "It takes the admin's token, or an organiser's.",
    "Нужен токен администратора или организатора.",
  ],
  signIn: ["Sign in", "Войти"],
  save: ["Save", "Сохранить"],
  create: ["Create the tournament", "Создать турнир"],
  event: ["Tournament", "Турнир"],
  title: ["Title", "Название"],
  system: ["Pairing", "Жеребьёвка"],
  rounds: ["Number of rounds", "Число туров"],
  automatic: ["Automatic", "Автоматически"],
  roundsHint: ["Left empty, it suits the field's size.", "Если пусто — по числу игроков."],
  roundLength: ["Round length, minutes", "Длина тура, минут"],
  varyTables: [
    "Keep players from getting the same table twice",
    "Не сажать игрока за один и тот же стол дважды",
  ],
  public: [
    "Anyone who can reach the server may watch, and see the names",
    "Смотреть и видеть имена может любой, кому доступен сервер",
  ],

  games: ["Games", "Партии"],
  ruleset: ["Rule set", "Правила"],
  scenario: ["Scenario", "Сценарий"],
  fromFile: ["From a file", "Из файла"],
  template: ["Template, as TOML or JSON", "Шаблон в TOML или JSON"],
  templateHint: [
    "A scenario with a rule set and two seats. Each player's force is added to it.",
    "Сценарий с правилами и двумя сторонами. К нему добавляются флоты игроков.",
  ],
  chooseFile: ["Choose a file", "Выбрать файл"],
  asItIs: ["As it is now", "Как сейчас"],
  asTournament: ["As the tournament", "Как у турнира"],
  resultsOnly: ["Results only", "Только результаты"],
  resultsOnlyHint: [
    "Play any game on paper. Fleetlog pairs the rounds, takes results and keeps the standings.",
    "Играйте во что угодно. Fleetlog проведёт жеребьёвку, соберёт результаты и составит таблицу.",
  ],
  dice: ["Dice", "Кубики"],
  "dice.server": ["The server rolls", "Бросает сервер"],
  "dice.table": ["Rolled on the table", "Бросают на столе"],
  "dice.file": ["As in the file", "Как в файле"],
  undo: ["Undo", "Отмена действий"],
  "undo.consent": ["If the opponent agrees", "С согласия соперника"],
  "undo.judge": ["Only by a judge", "Только судьёй"],
  "undo.file": ["As in the file", "Как в файле"],

  scoring: ["Points and tie-breaks", "Очки и дополнительные показатели"],
  "points.win": ["Win", "Победа"],
  "points.draw": ["Draw", "Ничья"],
  "points.loss": ["Loss", "Поражение"],
  "points.bye": ["Bye", "Бай"],
  tieBreaks: ["Tie-breaks, in order", "При равенстве очков"],
  raise: ["Move up: {name}", "Поднять выше: {name}"],

  listHint: [
    "A sign-up form's export will do, or any spreadsheet. You choose the columns before anyone is entered.",
    "Подойдёт выгрузка из формы записи или любая таблица. Столбцы можно выбрать перед добавлением игроков.",
  ],
  name: ["Name", "Имя"],
  club: ["Club", "Клуб"],
  add: ["Add", "Добавить"],
  addPlayer: ["Add a player", "Добавить игрока"],
  lateEntry: ["Late entry", "Добавить опоздавшего"],
  lateEntryHint: [
    "They get no points for the rounds that they missed. You can then seat them in this one.",
    "За пропущенные туры очков не будет. Затем игрока можно посадить за стол уже в этом туре.",
  ],

  findPlayer: ["Find a player or a club", "Найти игрока или клуб"],
  actionsFor: ["More for {name}", "Действия: {name}"],
  fromRound: ["From round {round}", "С тура {round}"],
  hasForce: ["Force", "Флот сдан"],
  noForce: ["No force", "Нет флота"],
  noSlip: ["No slip", "Нет карточки"],
  rename: ["Rename", "Переименовать"],
  renameClubHint: [
    "This renames the club for all its players. Another club's name merges the two.",
    "Клуб переименуется у всех его игроков. Если ввести название другого клуба, они объединятся.",
  ],
  drop: ["Drop from the tournament", "Снять с турнира"],
  dropHint: [
    "{name} will not be paired again. Their results stay, and so does their present table.",
    "{name} не попадёт в следующие туры. Результаты и текущий стол сохранятся.",
  ],
  readmit: ["Bring back", "Вернуть в турнир"],
  erase: ["Erase the name", "Стереть имя"],
  eraseHint: [
    "The name “{name}” is erased for good. Their results stay, under “{id}”. It does not drop them.",
    "Имя «{name}» будет стёрто навсегда. Результаты останутся под меткой «{id}». С турнира это не снимает.",
  ],

  force: ["Force", "Флот"],

  slip: ["Slip", "Карточка"],
  printSlip: ["Print the slip", "Печать карточки"],
  reissue: ["Reissue the slip", "Выдать новую карточку"],
  reissueHint: [
    "The slip that {name} has now stops working at once, on their phone too. Give them the new one.",
    "{name}: нынешняя карточка сразу перестанет действовать, в том числе на телефоне. Передайте игроку новую.",
  ],
  reissued: [
    "This is a new slip. The old one no longer works.",
    "Это новая карточка. Старая больше не действует.",
  ],
  slipsLeadTo: [
    "The codes lead to {url}. Try one with a phone before you print them all.",
    "Коды ведут на {url}. Проверьте один с телефона, прежде чем печатать все.",
  ],
  withheld: [
    "Someone else issued the slips of: {names}. They still work, but to show them you must reissue them.",
    "Карточки этих игроков выдавали не вы: {names}. Они действуют, но показать можно только новые.",
  ],
  serverKey: ["Server key", "Ключ сервера"],

  judgesHint: [
    "A judge rules on disputes, enters results and runs the clock.",
    "Судья разбирает споры, вносит результаты и ведёт часы.",
  ],
  appoint: ["Name a judge", "Назначить судью"],
  judgeLinkHint: [
    "Have the judge scan this now. It is shown only once.",
    "Пусть судья отсканирует код сейчас: он показывается один раз.",
  ],
  dismiss: ["Dismiss", "Отозвать"],
  dismissHint: [
    "The link of {name} stops working. Their rulings stay.",
    "Ссылка судьи ({name}) перестанет действовать. Решения останутся в силе.",
  ],
  spectators: ["Spectators", "Зрители"],
  spectatorsHint: [
    "Spectators see the hall, the games and the standings, and change nothing.",
    "Зрители видят зал, партии и таблицу, но ничего не меняют.",
  ],
  spectatorLink: ["Link for spectators", "Ссылка для зрителей"],
  terms: ["Terms", "Регламент"],
  changeGames: ["Change the scenario", "Сменить сценарий"],
  archive: ["Archive", "Архив"],
  archiveHint: [
    "One file with every signed log. The command “fleetlog verify” audits each game in it, and works out the standings again.",
    "Один файл со всеми подписанными журналами. Команда «fleetlog verify» проверит каждую партию и заново посчитает таблицу.",
  ],
});

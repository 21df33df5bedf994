import { words } from "../../core/i18n.js";

export const t = words({
  myForce: ["My force", "Мой флот"],
  forceOf: ["Force: {name}", "Флот: {name}"],
  back: ["The tournament", "К турниру"],
  force: ["The force to play with", "Флот на турнир"],
  asHandedIn: ["{name} (handed in)", "{name} (сдан)"],
  asText: ["The force, as TOML or JSON", "Флот в TOML или JSON"],
  hint: [
    "The tournament gets a copy, so hand it in again if you change it. It is locked when you are paired.",
    "Турнир получит копию: если измените флот, сдайте его снова. После жеребьёвки он закрепляется.",
  ],
  handIn: ["Hand it in", "Сдать флот"],
  listing: ["The force that is handed in", "Сданный флот"],
  handedIn: ["Handed in.", "Флот сдан."],
  ownHandedIn: ["Your force is handed in.", "Ваш флот сдан."],
  locked: ["Handed in, and locked.", "Флот сдан и закреплён."],
  wanted: [
    "Each player brings their own force. Hand yours in before the pairing.",
    "Каждый играет своим флотом. Сдайте свой до жеребьёвки.",
  ],
  notWanted: [
    "In this tournament nobody hands in a force.",
    "В этом турнире сдавать флоты не нужно.",
  ],
  deployAs: ["Deployment as {seat}", "Расстановка за сторону {seat}"],
  lateHint: [
    "The tournament has started, so the force is locked once it is handed in.",
    "Турнир уже идёт, поэтому сданный флот сразу закрепляется.",
  ],
  neededFirst: ["They need a force first: {names}", "Сначала им нужно сдать флот: {names}"],
  takeBack: ["Take it back", "Отозвать"],
  noPlayer: ["This tournament has no such player.", "В этом турнире нет такого игрока."],
  forces: ["Forces", "Флоты"],
  "forces.sample": ["The sample’s", "Из образца"],
  "forces.own": ["Each player’s own", "У каждого свой"],
  "hint.sample": [
    "Every table plays the sample’s two sides, so nobody hands in a force.",
    "За каждым столом играют сторонами из образца, так что сдавать флоты не нужно.",
  ],
  "hint.own": [
    "Only the sample’s table is used. Each player hands in a force from their slip’s page.",
    "Из образца берётся только стол. Каждый игрок сдаёт флот на странице своей карточки.",
  ],
  lists: ["Lists", "Списки"],
  list: ["List {list}", "Список {list}"],
  listsHandedIn: ["Lists handed in: {count} of {most}.", "Сдано списков: {count} из {most}."],
  listFor: ["List for round {round}", "Список на тур {round}"],
  chosenFor: ["Round {round}: list {list}", "Тур {round}: список {list}"],
  presentListHint: [
    "The table gets a new game, so choose before either of you moves. A player can change it only once.",
    "Стол получит новую партию, так что выбирайте до первого хода. Игрок может сменить список только один раз.",
  ],
  notHandedIn: ["This one is not handed in.", "Этот флот не сдан."],
  sealed: [
    "Forces are sealed: no other player can read yours until round 1 is paired.",
    "Списки закрыты: до первой жеребьёвки другие игроки ваш флот не увидят.",
  ],
  replace: ["Replace the force", "Заменить флот"],
  replaceHint: [
    "The force chosen above takes its place from the next round.",
    "Выбранный выше флот заменит сданный со следующего тура.",
  ],
  restart: [
    "Also start their present game again, with the new force",
    "Заодно начать текущую партию заново, с новым флотом",
  ],
});

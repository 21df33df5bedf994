// The officials' list of players, and what can be done about each.

import { h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { button, field, iconButton } from "../ui/controls.js";
import { askFirst, formDialog, menuDialog } from "../ui/dialog.js";
import { badge, emptyState } from "../ui/notices.js";
import { askForForce } from "./forces/page.js";
import { textInput } from "./inputs.js";
import { listChoices } from "./forces/lists.js";
import { askForGroup, askToAdjust, askToMergeClubs, namesOf } from "./repairs/players.js";
import { t as repairs } from "./repairs/words.js";
import { entryButtons } from "./roster.js";
import { t } from "./setup-words.js";
import { askToReissue, printSlips, showSlip } from "./slips.js";
import { groupsOf } from "./table.js";
import { t as common } from "./words.js";

export function playersTab(event) {
  const list = h("ul.card.plain.player-list");
  const search = h("input.search", {
    type: "search",
    placeholder: t("findPlayer"),
    "aria-label": t("findPlayer"),
    oninput: () => [...list.children].forEach(sift),
  });
  const folded = (text) => text.toLowerCase().replaceAll("ё", "е");
  const sift = (item) => {
    item.hidden = !folded(item.firstChild.textContent).includes(folded(search.value.trim()));
    return item;
  };
  const byName = (a, b) => a.name.localeCompare(b.name, language(), { numeric: true });
  const rows = (players) => [...players].sort(byName).map((each) => sift(playerRow(event, each)));
  const hasClubs = () => namesOf(event, "club").length > 1;
  const tools = () =>
    event.manages && [
      !event.info.ended && entryButtons(event),
      hasClubs() && button(repairs("mergeClubs"), () => askToMergeClubs(event)),
      button(common("printSlips"), () => printSlips(event), { icon: "print" }),
    ];
  const draw = (any) => {
    if (!any) return emptyState("user", common("noPlayers"), h("p", t("listHint")));
    const stage = () => [event.round, event.info.ended, hasClubs()];
    return [
      h("div.row.spread", search, event.view(h("div.row"), stage, tools)),
      event.view(list, () => [event.players, event.obstacles], () => rows(event.players)),
    ];
  };
  return event.view(h("section.stack"), () => event.players.length > 0, draw);
}

function playerRow(event, player) {
  const { id, name, dropped, hasForce, hasSlip, missed } = player;
  const groups = groupsOf(player);
  const owesForce = event.obstacles.some(({ players }) => players?.includes(id));
  const label = t("actionsFor", { name });
  const slip = { class: "small", icon: "share", "data-key": `slip:${id}` };
  return h(
    "li.row.nowrap",
    h("div.grow", h("b", name), groups && [" ", h("small.muted", groups)]),
    h(
      "div.row.end",
      dropped && badge(common("dropped")),
      missed && badge(t("fromRound", { round: missed + 1 }), "info"),
      hasForce && badge(t("hasForce"), "good"),
      owesForce && badge(t("noForce"), "warn"),
      event.manages && !hasSlip && !dropped && badge(t("noSlip"), "warn"),
    ),
    event.manages && button(t("slip"), () => showSlip(event, player), slip),
    iconButton("more", label, () => playerMenu(event, player), { kind: "quiet", "data-key": id }),
  );
}

function playerMenu(event, player) {
  const { manages, forces, info } = event;
  const who = { player: player.id };
  const item = (label, icon, action, kind) => ({ label: t(label), icon, action, kind });
  const repair = (label, icon, action) => ({ label: repairs(label), icon, action });
  const erase = () => event.change("ErasePlayer", who);
  const askToErase = () => askFirst(t("erase"), t("eraseHint", player), erase, "danger");
  const drop = () => event.send({ drop: who });
  const askToDrop = () => askFirst(t("drop"), t("dropHint", player), drop, "danger");
  const standing = player.dropped
    ? manages && item("readmit", "undo", () => event.send({ readmit: who }))
    : item("drop", "minus", askToDrop);
  menuDialog(player.name, [
    manages && item("reissue", "share", () => askToReissue(event, player)),
    manages && item("rename", "edit", () => askToRename(event, player)),
    manages && repair("club", "flag", () => askForGroup(event, player, "club")),
    manages && repair("faction", "hex", () => askForGroup(event, player, "faction")),
    forces.taken &&
      (player.hasForce || manages) &&
      item("force", "ships", () => askForForce(event, player)),
    ...listChoices(event, player).map(({ label, choose }) => ({ label, icon: "ships", action: choose })),
    repair("adjust", "scales", () => askToAdjust(event, player)),
    !info.ended && standing,
    manages && item("erase", "close", askToErase, "danger"),
  ]);
}

function askToRename(event, player) {
  const basisOf = (key) =>
    event.basis(player[key], ({ players }) => players.find(({ id }) => id === player.id)[key]);
  const submit = async ({ name, club = "" }) => {
    if (name !== player.name) {
      await event.change("RenamePlayer", { player: player.id, name }, basisOf("name"));
      player = { ...player, name: event.nameOf(player.id) };
    }
    if (club !== (player.club ?? "")) {
      await event.change("RenameClub", { club: player.clubId, name: club.trim() }, basisOf("club"));
    }
  };
  const club = textInput("club", { value: player.club });
  formDialog(
    { title: t("rename"), confirm: t("save"), submit },
    field(t("name"), textInput("name", { required: true, value: player.name })),
    player.clubId && field(t("club"), club, t("renameClubHint")),
  );
}

// A player's penalty or bonus, their club and faction, and merging clubs.

import { h } from "../../core/dom.js";
import { language } from "../../core/i18n.js";
import { chips, field, select } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { numberInput, textInput } from "../inputs.js";
import { t as common } from "../words.js";
import { reasonField } from "./reason.js";
import { t } from "./words.js";

/** @import { Player, Tournament } from "../messages.js" */

const COMMANDS = {
  /** @type {(id: string, club?: string) => object} */
  club: (id, club) => ({ setClub: { players: [id], club } }),
  /** @type {(player: string, faction?: string) => object} */
  faction: (player, faction) => ({ setFaction: { player, faction } }),
};

/** @typedef {keyof typeof COMMANDS} Group */

/** @type {(event: Tournament, group: Group) => string[]} */
export function namesOf(event, group) {
  const names = new Set(event.players.flatMap((player) => player[group] ?? []));
  return [...names].sort((a, b) => a.localeCompare(b, language()));
}

/**
 * A club's or a faction's name, which suggests those that the tournament has.
 * @type {(event: Tournament, group: Group, value?: string) => HTMLElement[]}
 */
export const groupField = (event, group, value) => [
  field(t(group), textInput(group, { value, list: `${group}s` })),
  h(
    "datalist",
    { id: `${group}s` },
    namesOf(event, group).map((value) => h("option", { value })),
  ),
];

/** @type {(event: Tournament, player: Player, group: Group) => void} */
export function askForGroup(event, player, group) {
  const read = (/** @type {{ players: Player[] }} */ { players }) =>
    players.find(({ id }) => id === player.id)?.[group];
  const submit = (/** @type {Record<string, string>} */ values) => {
    const name = values[group].trim() || undefined;
    if (name === player[group]) return null;
    return event.send(COMMANDS[group](player.id, name), event.basis(player[group], read));
  };
  formDialog(
    { title: player.name, confirm: common("save"), submit },
    groupField(event, group, player[group]),
    h("small.muted", t(`${group}Hint`)),
  );
}

/** @param {Tournament} event */
export function askToMergeClubs(event) {
  /** @type {[string, string][]} */
  const clubs = namesOf(event, "club").map((name) => [name, name]);
  const choice = (/** @type {string} */ name) =>
    select([["", "—"], ...clubs], { name, required: true });
  const submit = (/** @type {Record<string, string>} */ { club, into }) =>
    event.send({ mergeClubs: { club, into } });
  formDialog(
    { title: t("mergeClubs"), confirm: t("mergeClubs"), submit },
    field(t("mergeFrom"), choice("club")),
    field(t("mergeInto"), choice("into")),
    h("p.muted", t("mergeHint")),
  );
}

/** @type {(event: Tournament, player: Player) => void} */
export function askToAdjust(event, { id, name }) {
  /** @param {Record<string, string>} values */
  const submit = ({ sign, points, reason }) => {
    const adjustPoints = {
      player: id,
      points: Number(sign) * Number(points),
      reason: reason.trim(),
    };
    return event.send({ adjustPoints });
  };
  // A phone's number pad may have no minus.
  /** @type {[number, string][]} */
  const signs = [
    [-1, t("penalty")],
    [1, t("bonus")],
  ];
  formDialog(
    { title: t("adjust"), confirm: common("save"), submit },
    chips(name, signs, { name: "sign", value: -1 }),
    field(common("points"), numberInput("points", { min: 1 }), t("adjustHint")),
    reasonField({ required: true }),
  );
}

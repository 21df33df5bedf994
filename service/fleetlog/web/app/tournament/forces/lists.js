// Choosing which of a player's lists they play in a round.

import { h } from "../../core/dom.js";
import { chips } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { sendWarned } from "../repairs/warnings.js";
import { t as common } from "../words.js";
import { t } from "./words.js";

/** @import { Player, Tournament } from "../messages.js" */
/** @typedef {{ label: string, round: number, list: number, choose: () => void }} ListChoice */

/**
 * The rounds whose list this player can choose now.
 * @type {(event: Tournament, player: Player) => ListChoice[]}
 */
export function listChoices(event, player) {
  if (event.info.ended || player.dropped || (player.lists ?? []).length < 2) return [];
  /** @type {(round: number, list?: number) => ListChoice} */
  const choice = (round, list = 1) => {
    return {
      label: t("listFor", { round }),
      round,
      list,
      choose: () => askForList(event, player, round, list),
    };
  };
  const side = event.seatOf(player.id)?.sides.find((each) => each.player === player.id);
  return [
    ...(side?.mayChooseList ? [choice(event.round, side.list)] : []),
    ...(event.round < event.info.plannedRounds ? [choice(event.round + 1, player.nextList)] : []),
  ];
}

/** @type {(event: Tournament, player: Player, round: number, present: number) => Promise<void>} */
async function askForList(event, { id, name, lists = [] }, round, present) {
  /** @type {(list: number) => Promise<[number, string]>} */
  const option = async (list) => {
    const { document = "{}" } = await event.ask("GetForce", { player: id, list });
    return [list, [t("list", { list }), JSON.parse(document).name].filter(Boolean).join(": ")];
  };
  const basis = event.basisIn((info) => info.round);
  const submit = (/** @type {{ list: string }} */ values) => {
    const list = Number(values.list);
    return (
      list !== present && sendWarned(event, { chooseList: { player: id, list, round } }, { basis })
    );
  };
  formDialog(
    { title: t("listFor", { round }), confirm: common("save"), submit },
    chips(name, await Promise.all(lists.map(option)), { name: "list", value: present }),
    round === event.round && h("p.muted", t("presentListHint")),
  );
}

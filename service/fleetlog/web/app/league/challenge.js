// #/challenge to choose the rules, and #/challenge/NAME to set the table and choose an opponent.
// The challenger then brings their force on the invitation's page.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h, useStyles } from "../core/dom.js";
import { noteLeagueGames } from "../core/keyring.js";
import { go, href, rewrite } from "../core/router.js";
import { listRuleSets } from "../forces/calls.js";
import { stockOf } from "../forces/picker.js";
import { DESCRIBE } from "../forms/description.js";
import { Plan } from "../setup/plan.js";
import { ruleSetTiles } from "../setup/rules.js";
import { tableStep } from "../setup/table.js";
import { Terms } from "../setup/terms.js";
import { field, linkButton, select } from "../ui/controls.js";
import { notice } from "../ui/notices.js";
import { allPlayers, nameOf, signedInPlayer } from "./calls.js";
import { t } from "./words.js";

await useStyles("../setup/setup.css", import.meta.url);

/** @import { Player } from "./calls.js" */

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path, query, signal, setTitle }) {
  const [, ruleset] = path;
  const opponent = query.get("opponent") ?? "";
  const draw = (/** @type {import("../core/dom.js").Child[]} */ ...content) =>
    void fill(root, h("h1", t("newChallenge")), content);
  const explain = (/** @type {string} */ why) =>
    draw(notice("info", why), h("div.row", linkButton(t("allGames"), href([]))));
  setTitle(t("newChallenge"));
  const holder = await signedInPlayer(signal);
  if (!holder) return explain(t("playersOnly"));
  const rulesets = await listRuleSets(signal);
  if (!ruleset) return draw(ruleSetTiles(rulesets, ["challenge"]));

  const options = { token: holder.token, signal };
  const [described, stock, players] = await Promise.all([
    call(DESCRIBE, { name: ruleset }, { signal }),
    stockOf(ruleset, signal),
    allPlayers(options),
  ]);
  const { samples = [] } = rulesets.find(({ name }) => name === ruleset) ?? {};
  if (!stock || samples.length === 0) return explain(t("noForces"));
  const rivals = players.filter(({ id }) => id !== holder.player.id);
  const chooser = opponentChooser(rivals, opponent, path);
  const terms = new ChallengeTerms(options, chooser);
  const plan = new Plan(ruleset);
  root.classList.add("narrow", "table-set-up");
  draw(
    // The button that sends the challenge is always in view, so this must be seen first.
    h("section.card", field(t("opponent"), chooser)),
    await tableStep({ route: path, described, stock, samples, plan, terms, signal }),
  );
}

/** @type {(rivals: Player[], chosen: string, path: string[]) => HTMLSelectElement} */
function opponentChooser(rivals, chosen, path) {
  /** @type {[string, string][]} */
  const named = rivals.map((rival) => [rival.id, nameOf(rival)]);
  // The address keeps the choice over a reload, or a change of language.
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    rewrite(path, { opponent: target.value });
  const value = rivals.some(({ id }) => id === chosen) ? chosen : "";
  const chooser = select([["", t("anyone")], ...named], { value, onchange });
  return /** @type {HTMLSelectElement} */ (chooser);
}

class ChallengeTerms extends Terms {
  #options;
  #opponents;
  /** @type {Map<string, string>} A second try after a lost reply finds what the first one made. */
  #ids = new Map();

  /**
   * @param {{ token: string, signal: AbortSignal }} options
   * @param {HTMLSelectElement} opponents
   */
  constructor(options, opponents) {
    super({ signal: options.signal, token: async () => options.token });
    this.#options = options;
    this.#opponents = opponents;
  }

  /**
   * @override
   * @returns {import("../setup/terms.js").Seating}
   */
  seating() {
    return { ...super.seating(), opponent: "friend" };
  }

  /**
   * @override
   * @param {{ isReal?: boolean, seats?: string[] }} [table]
   */
  seatingControls(table) {
    return [null, ...super.seatingControls(table).slice(1)];
  }

  /** @override */
  get inviteLabel() {
    return t("send");
  }

  /**
   * @override
   * @param {import("../forces/messages.js").Table} table
   */
  async invite(table) {
    const { side, open } = this.seating();
    const terms = {
      table: JSON.stringify(table),
      seat: table.seats[side],
      opponent: this.#opponents.value || undefined,
      public: open,
    };
    const attempt = JSON.stringify(terms);
    if (!this.#ids.has(attempt)) this.#ids.set(attempt, randomId());
    const request = { ...terms, commandId: this.#ids.get(attempt) };
    const { invitation } = await call("InvitationService/CreateChallenge", request, this.#options);
    noteLeagueGames([invitation.game]);
    go(["invitation", invitation.game]);
  }
}

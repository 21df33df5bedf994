// A tournament, followed over one connection. The hall's stream brings the round, its clock and
// its tables. When it shows that the log has moved, the players and standings are fetched again.

import { call } from "../core/api.js";
import { Basis } from "../core/basis.js";
import { randomId } from "../core/bytes.js";
import { fill } from "../core/dom.js";
import { forget, noteTournaments, roleName, tokenFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { recallCommand, sending } from "../core/sending.js";
import { persist, until } from "../core/waiting.js";
import { listen } from "../core/watch.js";
import { t } from "./words.js";

// A hall full of phones must not ask for the whole standings after every result.
const REST_MS_PER_PLAYER = { staff: 2, others: 50 };

// The other changes are kept beside the log, so they have no entry to call back or to expect.
const LOGGED = ["SubmitToTournament", "ImportRoster"];

export const titleOf = (tournament) => tournament.title || t("untitled");

export class FollowedEvent {
  /** A `fleetlog.v1.Tournament`. */
  info;
  /** The present round's. */
  tables = [];
  byes = [];
  live = true;
  #byGame = new Map();
  #views = [];
  #skew = 0;
  #readSeq = -1;
  #reading = false;
  #stale = false;

  /** @param {import("../core/router.js").Page} page */
  static async open(id, page) {
    const event = Object.assign(new FollowedEvent(), { id, page, token: tokenFor(id) });
    const whole = await event.ask("GetTournament").catch((error) => {
      // A replaced slip must not hide the other tokens that this browser holds.
      if (error.code === "unauthenticated") forget(event.token);
      throw error;
    });
    event.#takeHall({ tournament: whole.tournament, whole: true, ...whole.rounds?.at(-1) });
    event.#note((whole.rounds ?? []).flatMap((round) => round.tables ?? []));
    event.#takeRest(whole);
    return event;
  }

  /** With `ownTable`, only the caller's table is kept up to date. */
  follow({ ownTable = false } = {}) {
    const onMessage = (message) => {
      this.#takeHall(message);
      const sides = (message.tables ?? []).flatMap((table) => table.sides);
      const renamed = sides.some((side) => side.name !== this.nameOf(side.player));
      if (renamed || (this.info.seq ?? 0) > this.#readSeq) this.#catchUp();
      this.#redraw();
    };
    const onLive = (live) => {
      this.live = live;
      this.#redraw();
    };
    const options = { token: this.token, signal: this.page.signal, onMessage, onLive };
    const request = () => ({ tournament: this.id, ownTable });
    listen("TournamentService/WatchHall", request, options).catch(this.page.fail);
  }

  get round() {
    return this.info.round ?? 0;
  }

  get manages() {
    return this.role === "admin" || this.role === "organiser";
  }

  get isStaff() {
    return this.manages || this.role === "judge";
  }

  get active() {
    return this.players.filter((player) => !player.dropped);
  }

  /** The server's time, since a phone's own may be wrong. */
  now = () => Date.now() + this.#skew;
  player = (id) => this.byId.get(id);
  nameOf = (id) => this.player(id)?.name ?? id;
  /** A game's table in any round, as it was last heard of. */
  tableOf = (game) => this.tables.find((table) => table?.game?.id === game) ?? this.#byGame.get(game);
  /** A player's table in the present round. */
  seatOf = (id) => this.tables.find((table) => table?.sides.some((side) => side.player === id));
  href = (...tab) => href(["tournament", this.id, ...tab]);

  /** Calls a method of TournamentService about this tournament. */
  ask(method, request, signal = this.page.signal) {
    const options = { token: this.token, signal };
    return call(`TournamentService/${method}`, { tournament: this.id, ...request }, options);
  }

  /** As `ask`, for a change that is safe to repeat. It waits out a lost connection. */
  change(method, request, basis) {
    const deliver = async (signal) => {
      const reply = await this.#deliver(method, request, basis, signal);
      await this.read();
      return reply;
    };
    const recall = () => recallCommand(this.id, request.commandId, this.token);
    const { signal } = this.page;
    return sending(deliver, { signal, recall: LOGGED.includes(method) ? recall : undefined });
  }

  /** Appends a `TournamentCommand`, and gives its entry. */
  async send(command, basis) {
    const request = { commandId: randomId(), command };
    return (await this.change("SubmitToTournament", request, basis)).entry;
  }

  /**
   * The basis of a form that shows these facts.
   * @param {(whole: object) => any} read Finds them in a reply of GetTournament.
   * @param {{ round?: number, tell?: (now: any) => string }} [how] The reply has `round`'s tables.
   */
  basis(shown, read, { round = 0, tell } = {}) {
    return Object.assign(new Basis(shown, read, { tell }), { round });
  }

  /** The basis of a form that shows only what `pick` takes from a `fleetlog.v1.Tournament`. */
  basisIn(pick) {
    return this.basis(pick(this.info), ({ tournament }) => pick(tournament));
  }

  async #deliver(method, request, basis, signal) {
    const ask = (name, fields) => persist(() => this.ask(name, fields, signal), signal);
    if (!basis) return ask(method, request);
    for (;;) {
      const whole = await ask("GetTournament", { round: basis.round });
      this.#takeRest(whole);
      await basis.check(whole, ask);
      const guard = LOGGED.includes(method) && { expectedSeq: whole.tournament.seq ?? 0 };
      try {
        return await ask(method, { ...request, ...guard });
      } catch (error) {
        if (error.code !== "conflict") throw error;
      }
    }
  }

  /**
   * Keeps `element` filled with `draw(pick())` for as long as it is in the page. It is drawn again
   * only when what `pick` gives has changed, so a busy hall takes no button from under a tap.
   */
  view(element, pick, draw) {
    let shown = null;
    const update = () => {
      const picked = pick();
      const next = JSON.stringify(picked);
      if (next !== shown) fill(element, draw(picked));
      shown = next;
    };
    this.#views.push({ element, update });
    update();
    return element;
  }

  #redraw() {
    for (const { element, update } of [...this.#views]) if (element.isConnected) update();
    this.#views = this.#views.filter(({ element }) => element.isConnected);
  }

  #takeHall({ tournament, whole, tables = [], byes = [] }) {
    Object.assign(this, { info: tournament, byes, live: true });
    this.#skew = new Date(tournament.clock.now) - Date.now();
    if (whole) this.tables = [];
    for (const table of tables) this.tables[table.number - 1] = table;
    this.#note(tables);
  }

  #note(tables) {
    for (const table of tables) if (table.game) this.#byGame.set(table.game.id, table);
    noteTournaments(tables.map((table) => table.game));
  }

  #takeRest({ tournament, players = [], standings = [], flagged = [], judges = [], ...rest }) {
    const { you, template, keyId, warnings = [], forces = {}, obstacles = [], scenarios = [] } = rest;
    const { setAside = [], disputed = [], appealed = [] } = rest;
    const seq = tournament.seq ?? 0;
    if (seq < this.#readSeq) return;
    this.#readSeq = seq;
    Object.assign(this, { players, standings, flagged, judges, template, keyId, warnings });
    Object.assign(this, { forces, obstacles, scenarios, setAside, disputed, appealed });
    this.byId = new Map(players.map((player) => [player.id, player]));
    this.role = roleName(you?.role) ?? "spectator";
    this.me = this.role === "player" ? you.seat : null;
    this.isPublic = tournament.public ?? false;
    this.#note([...flagged, ...disputed, ...appealed, ...setAside]);
  }

  /** Fetches all that the hall's stream does not bring. */
  async read() {
    const attempt = () => this.ask("GetTournament", { round: 0 });
    this.#takeRest(await persist(attempt, this.page.signal));
    this.#redraw();
  }

  async #catchUp() {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    const { signal, fail } = this.page;
    while (this.#stale && !signal.aborted) {
      this.#stale = false;
      await this.read().catch(fail);
      const ms = this.players.length * REST_MS_PER_PLAYER[this.isStaff ? "staff" : "others"];
      await until([], { ms, signal });
    }
    this.#reading = false;
  }
}

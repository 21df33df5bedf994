// A game that a page follows: its situation, its latest entries, and what the visitor may do.
//
//   const game = await followGame(id, page);
//   game.subscribe(() => draw(game.situation, game.actions));
//   await game.play({ activate: { squadron: "gyros" } });
//
// Commands are written as in scripts. Everything else is as the API sends it.

import { call } from "../core/api.js";
import { Basis } from "../core/basis.js";
import { keysFor, tokenFor } from "../core/keyring.js";
import { recallCommand, sending } from "../core/sending.js";
import { persist } from "../core/waiting.js";
import { watch } from "../core/watch.js";
import { DESCRIBE, Description } from "../forms/description.js";
import { report } from "../ui/notices.js";
import { LegalActions } from "./actions.js";
import { Log, movesTheGame } from "./log.js";
import { Outbox } from "./outbox.js";
import { checkReceipt, keepReceipt, latestReceipt } from "./receipts.js";
import { summarise } from "./summaries.js";

/** @import { Action } from "./actions.js" */

/**
 * @param {object} page
 * @param {AbortSignal} page.signal
 * @param {(error: Error) => void} page.fail
 * @param {?string} [page.token]
 * @param {boolean} [page.picture]
 * @param {boolean} [page.everySeat] Whether to follow it for this device's other seats too.
 * @param {(situation: object) => boolean} [page.taps] Whether its actions are given on the picture.
 */
export async function followGame(id, { token = tokenFor(id), everySeat = false, ...page }) {
  const game = new FollowedGame(id, token, page);
  await game.open(everySeat && page);
  return game;
}

export class FollowedGame {
  /** @type {any} */ info;
  /** @type {any} */ situation;
  /** @type {any} */ you;
  /** @type {Description} */ description;
  /** @type {import("./summaries.js").Summary | undefined} As of the last `refreshSummary`. */
  summary;
  /** @type {FollowedGame[]} The game for each of this device's seats, the visitor's own first. */
  held = [this];
  /** Whether the watch is connected. */
  live = true;
  /** Whether the server's log lacks an entry for which this browser holds a receipt. */
  contradicted = false;

  #detail;
  #signal;
  #fail;
  #listeners = new Set();
  #log;
  #outbox;
  #legal;
  #movedAt;

  constructor(id, token, { signal, fail, picture = false, taps = () => true }) {
    this.#detail = { situation: true, sentences: true, picture };
    this.id = id;
    this.token = token;
    this.#signal = signal;
    this.#fail = fail;
    this.#log = new Log(this);
    this.#legal = new LegalActions({
      latest: () => this.seq,
      request: () => ({ game: id, taps: taps(this.situation) }),
      persist: (attempt) => this.#persist(attempt),
      submit: (request) => this.#submit(request),
      onChange: () => this.#changed(),
      fail,
    });
  }

  get seq() {
    return this.situation.seq ?? 0;
  }

  get seat() {
    return this.you?.seat;
  }

  /** The latest `fleetlog.v1.LogEntry`s, oldest first. */
  get log() {
    return this.#log.entries;
  }

  /** The commands that the server has not yet answered, oldest first. */
  get unsaved() {
    return this.#outbox?.commands ?? [];
  }

  /** Whether it is too soon to say what the visitor may do next. */
  get busy() {
    return Boolean(this.you) && (this.unsaved.length > 0 || this.#legal.seq < this.#movedAt);
  }

  /** @returns {Action[]} */
  get actions() {
    return this.busy ? [] : this.#legal.actions;
  }

  /** The latest actions that the server listed, even while they may be out of date. */
  get lastListed() {
    return this.#legal.actions;
  }

  /** Changes whenever any of this device's seats may do something else. */
  get heldActions() {
    return this.held.map((each) => `${each.busy} ${each.#legal.seq}`).join();
  }

  /** Whether the bot is about to move. */
  get botToAct() {
    const { toAct = [], proposal } = this.situation;
    const isAwaited = (seat) => (proposal ? seat !== proposal.seat : toAct.includes(seat));
    return !this.botFailed && (this.summary?.bots ?? []).some(isAwaited);
  }

  get botFailed() {
    return Boolean(this.summary?.botFailed) && (this.summary.seq ?? 0) === this.seq;
  }

  async refreshSummary() {
    const [summary] = await this.#persist((options) => summarise([this.id], options));
    if (JSON.stringify(summary) === JSON.stringify(this.summary)) return;
    this.summary = summary;
    this.#changed();
  }

  /** Resolves once `lastListed` is up to date. */
  whenListed() {
    return this.#legal.settled;
  }

  /**
   * Calls `listener` now, and after every change. Needless drawing can swallow a tap, so it may
   * name the properties that it reads.
   * @param {string[]} [properties]
   */
  subscribe(listener, properties) {
    let seen;
    const tell = () => {
      const now = properties?.map((name) => this[name]);
      if (seen?.every((value, index) => value === now[index])) return;
      seen = now;
      listener();
    };
    this.#listeners.add(tell);
    tell();
  }

  /**
   * Plays a command once, however often the network fails, and asks for any table dice.
   * @param {object} [how]
   * @param {boolean} [how.guarded] Whether to refuse it if the game moves on first.
   * @param {number} [how.after] The entry at which the player chose it, if not the latest.
   * @param {Basis} [how.basis] What a form showed. It is refused only if that changes first.
   * @param {number[]} [how.dice] Faces already thrown.
   * @returns {Promise<object | null>} Its entry, or null if the player gave up at the dice.
   * @throws {Refusal}
   */
  play(command, { basis, guarded = true, after = this.seq, dice = [] } = {}) {
    // A remark is as true after another move as before it.
    const isRemark = "note" in command || "dispute" in command;
    const expectedSeq = basis?.seq ?? (guarded && !isRemark ? after : undefined);
    return this.#outbox.send({ command, dice, expectedSeq }, basis);
  }

  /**
   * The basis of a form that opens now.
   * @param {(seq: number) => any} read Gives the facts that the form shows, after the latest entry.
   * @param {(now: any) => string} [tell]
   */
  async basis(read, tell) {
    const { seq } = this;
    return new Basis(await read(seq), read, { seq, tell });
  }

  /** @returns {Promise<object>} A `fleetlog.v1.PreviewResponse`. */
  preview(command) {
    return this.ask("JudgeService/Preview", { command: { json: JSON.stringify(command) } });
  }

  async loadEarlier() {
    await this.#log.loadEarlier();
    this.#changed();
  }

  /** Makes a call about this game, again and again until the server answers. */
  ask(method, request, signal) {
    return this.#persist((options) => call(method, { game: this.id, ...request }, options), signal);
  }

  /** @param {object | false} others How to follow the device's other seats, if they are wanted. */
  async open(others) {
    await this.#load();
    if (others && this.seat) await this.#loadOtherSeats(others);
    for (const each of this.held) {
      each.held = this.held;
      each.#outbox?.resume();
      each.#settle();
    }
    this.#watch();
  }

  /** They share this one's watch. A seat whose link no longer works is left out. */
  async #loadOtherSeats(page) {
    for (const { token, seat } of keysFor(this.id)) {
      if (!seat || this.held.some((each) => each.seat === seat)) continue;
      const other = new FollowedGame(this.id, token, page);
      try {
        await other.#load();
        this.held.push(other);
      } catch (error) {
        if (error.code !== "unauthenticated") throw error;
      }
    }
  }

  async #load() {
    const { picture } = this.#detail;
    const { game, situation, you } = await this.ask("GameService/GetGame", { picture });
    Object.assign(this, { info: game, situation, you });
    this.#movedAt = this.seq;
    const rules = { name: game.ruleset, version: situation.rulesetVersion };
    const [described] = await Promise.all([
      this.#persist((options) => call(DESCRIBE, rules, options)),
      this.#log.load(),
      this.#checkReceipt(latestReceipt(this.id)),
    ]);
    this.description = new Description(described);
    keepReceipt(this.log.at(-1).entry.receipt);
    if (you) {
      this.#outbox = new Outbox(`${this.id}.${you.credential}`, {
        signal: this.#signal,
        seats: game.seats,
        submit: (request, how) => this.#submit(request, how),
        recall: (commandId) => recallCommand(this.id, commandId, this.token),
        onChange: () => this.#changed(),
      });
    }
  }

  /** As `ask`, for a change other than a command. The visitor can cancel it while it waits. */
  change(method, request) {
    return sending((signal) => this.ask(method, request, signal), { signal: this.#signal });
  }

  #persist(attempt, signal = this.#signal) {
    return persist(() => attempt({ token: this.token, signal }), signal);
  }

  #watch() {
    let heldAtTheDrop;
    watch({
      game: this.id,
      token: this.token,
      from: this.seq + 1,
      detail: this.#detail,
      signal: this.#signal,
      onEntry: (entry) => this.#take(entry),
      onLive: (live) => {
        // The server that comes back may have been restored, and may have lost entries.
        if (this.live && !live) heldAtTheDrop = latestReceipt(this.id);
        if (!this.live && live) this.#checkReceipt(heldAtTheDrop).catch(report);
        for (const each of this.held) each.live = live;
        this.#changed();
      },
    }).catch(this.#fail);
  }

  /** An entry may come by the watch, as a reply, or both. */
  #take(entry) {
    const behind = this.held.filter(({ seq }) => entry.seq === seq + 1);
    for (const each of behind) each.#add(entry);
    if (behind.length > 0) this.#changed();
  }

  #add({ situation, ...entry }) {
    keepReceipt(entry.receipt);
    this.#log.add(entry, this.situation.turn)?.then(() => this.#changed(), report);
    this.situation = situation;
    if (movesTheGame(entry)) this.#movedAt = entry.seq;
    this.#settle();
  }

  async #catchUp(seq) {
    while (this.seq < seq) {
      const request = { fromSeq: this.seq + 1, detail: this.#detail };
      const { entries = [] } = await this.ask("GameService/ListEntries", request);
      for (const entry of entries) this.#take(entry);
    }
  }

  async #submit(request, { basis, signal } = {}) {
    try {
      const detailed = { ...request, detail: this.#detail };
      const { entry } = await this.ask("GameService/Submit", detailed, signal);
      this.#take(entry);
      await this.#catchUp(entry.seq);
      return entry;
    } catch (error) {
      if (error.code !== "conflict") throw error;
      await this.#catchUp(error.seq);
      const { seq } = this;
      if (basis) await basis.check(seq);
      // A salt or a note from the other seat is no reason to make the player choose again.
      else if (!this.#log.isStillSince(request.expectedSeq)) throw error;
      return this.#submit({ ...request, expectedSeq: seq }, { basis, signal });
    }
  }

  #settle() {
    if (this.you) this.#legal.settle();
  }

  async #checkReceipt(held) {
    this.contradicted = await checkReceipt(this.id, held, async (fromSeq) => {
      try {
        const { entries } = await this.ask("GameService/ListEntries", { fromSeq, pageSize: 1 });
        return entries?.[0].receipt;
      } catch (error) {
        if (error.code !== "out_of_range") throw error;
      }
    });
    this.#changed();
  }

  #changed() {
    if (this.#signal.aborted) return;
    for (const listener of this.held.flatMap((each) => [...each.#listeners])) listener();
  }
}

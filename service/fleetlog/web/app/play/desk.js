// Where a player picks a piece and gives it an order, on the board or in the list beside it.

import { piecesOf } from "../boards/board.js";
import { byKey, fill, h } from "../core/dom.js";
import { stands } from "../game/log.js";
import { button, iconButton } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { Draft, hasSpots, ordersFrom, same } from "./orders.js";
import { orderSheet } from "./sheet.js";
import { aimsOf, draftMarks, optionMarks } from "./taps.js";
import { t } from "./words.js";

/** Draws on `board` too, and keeps both up to date. */
export function createDesk(game, board) {
  const desk = new Desk(game, board);
  game.subscribe(() => desk.update(), ["situation", "lastListed", "busy", "log", "botToAct"]);
  return desk.element;
}

class Desk {
  element = h("section.desk.card.stack", {
    tabindex: -1,
    "aria-label": t("orders"),
    onkeydown: ({ key }) => key === "Escape" && this.#stepBack(),
  });

  #game;
  #board;
  #pieces;
  #orders = [];
  /** The id of the piece that the player tapped, which may be anyone's. */
  #picked = null;
  /** @type {?Draft} */
  #draft = null;

  constructor(game, board) {
    this.#game = game;
    this.#board = board;
  }

  update() {
    const { situation, info, lastListed, busy, botToAct } = this.#game;
    this.#pieces = piecesOf(situation, info.seats);
    // An order of no piece, such as ending the turn, is one that the bot is about to give itself.
    const isOwn = ({ piece, concerns, secondary }) => !botToAct || piece || concerns || secondary;
    if (!busy) this.#takeOrders(ordersFrom(lastListed).filter(isOwn));
    this.element.setAttribute("aria-busy", busy);
    // The old list stays, dimmed, for the moment that the new one takes to come.
    if (busy && this.element.hasChildNodes()) this.#drawBoard();
    else this.#draw();
  }

  #takeOrders(orders) {
    const had = this.#ordersOf(this.#picked).length > 0;
    this.#orders = orders;
    this.#draft = this.#draft?.within(orders);
    if (had && this.#ordersOf(this.#picked).length === 0) this.#picked = null;
  }

  #ordersOf(id) {
    return this.#orders.filter(({ piece }) => piece === id);
  }

  /** The orders whose places and targets are on the board: a piece's own, or else those of none. */
  get #shown() {
    if (this.#game.busy) return [];
    if (this.#draft) return [this.#draft.order];
    const own = this.#ordersOf(this.#picked);
    const orders = own.length > 0 ? own : this.#ordersOf(undefined);
    return orders.filter(({ secondary, concerns }) => !secondary && !concerns);
  }

  #pick(id) {
    const named = this.#pieces.get(id)?.group ?? id;
    const order = this.#orders.find(({ concerns }) => concerns === named);
    [this.#picked, this.#draft] = [id, order && !this.#game.busy ? new Draft(order) : null];
    this.#draw();
  }

  #choose(order, values = {}) {
    if (this.#game.busy) return;
    // What is chosen stays if it can, so that one target can be tried with each weapon.
    const before = this.#draft?.order.piece === order.piece ? this.#draft?.values : {};
    this.#draft = new Draft(order, { ...before, ...values }).within([order]);
    this.#picked = order.piece ?? null;
    this.#draw();
  }

  /** A target of the order in hand, or of another order of the same piece, or else a new piece. */
  #tap(id) {
    const aim = aimsOf([...this.#shown, ...this.#ordersOf(this.#picked)]).get(id);
    if (aim) this.#choose(aim.order, aim.values);
    else if (id) this.#pick(id);
    else this.#stepBack();
  }

  #stepBack() {
    if (!this.#draft) this.#picked = null;
    this.#closeSheet();
  }

  #confirm(command, after) {
    if (this.#game.busy || !same(this.#draft?.command, command)) return;
    this.#closeSheet();
    this.#game.play(command, { after }).catch(report);
  }

  /** The page has scrolled down to the sheet, and the board is where the outcome shows. */
  #closeSheet() {
    const hadSheet = this.#draft;
    this.#draft = null;
    this.#draw();
    if (hadSheet) this.#picture?.scrollIntoView({ block: "nearest" });
  }

  get #picture() {
    return this.#board.element.querySelector(".board-view");
  }

  #draw() {
    const hadFocus = this.element.contains(document.activeElement);
    const sheet =
      this.#draft &&
      orderSheet(this.#game, this.#draft, {
        picture: this.#picture,
        redraw: () => this.#draw(),
        retrace: () => this.#drawBoard(),
        cancel: () => this.#stepBack(),
        confirm: (command, after) => this.#confirm(command, after),
      });
    const piece = this.#pieces.get(this.#picked);
    fill(this.element, piece ? this.#pieceView(piece) : !sheet && this.#overview(), sheet);
    this.element.hidden = !this.element.hasChildNodes();
    if (hadFocus && !this.element.contains(document.activeElement)) {
      (byKey(this.element, "sheet") ?? this.element).focus({ preventScroll: true });
    }
    this.#drawBoard();
  }

  #drawBoard() {
    const { situation, log, busy } = this.#game;
    const draft = busy ? null : this.#draft;
    const idle = !this.#picked && !draft;
    const doers = this.#orders.map(({ piece, concerns }) => piece ?? concerns);
    this.#board.show(situation, {
      traces: idle ? latestTraces(log) : [],
      ready: idle && !busy ? doers : [],
      highlight: [this.#picked, draft?.order.concerns].filter(Boolean),
      ...optionMarks(this.#shown, draft, (order, values) => this.#choose(order, values)),
      ...(draft && draftMarks(draft)),
      placesFirst: Boolean(draft),
      onPiece: (id) => this.#tap(id),
    });
  }

  #overview() {
    const ids = [...new Set(this.#orders.flatMap(({ piece }) => piece ?? []))];
    const general = this.#ordersOf(undefined);
    const isSecondary = ({ secondary }) => secondary;
    const main = general.filter((order) => !isSecondary(order));
    const toPiece = (id) => button(id, () => this.#pick(id), { "data-key": `piece:${id}` });
    const look = { kind: ids.length === 0 && main.length === 1 ? "primary" : undefined };
    const onlySecondary = general.length > 0 && ids.length + main.length === 0;
    const helps = [...new Set(general.flatMap(({ name }) => this.#game.description.commandHelp(name) ?? []))];
    return [
      onlySecondary && h("p.muted", t("noOrders")),
      ids.length > 0 && [h("p.label", t("pickPiece")), h("div.row.pieces", ids.map(toPiece))],
      general.length > 0 &&
        h(
          "div.row",
          main.map((order) => this.#orderButton(order, look)),
          general.filter(isSecondary).map((order) => this.#orderButton(order, { kind: "quiet" })),
        ),
      onlySecondary && helps.map((help) => h("small.muted", help)),
    ];
  }

  #pieceView({ card }) {
    const isMove = ({ choices, secondary }) =>
      !secondary && choices.some((choice) => choice.within || hasSpots(choice));
    const orders = this.#ordersOf(this.#picked).sort((a, b) => isMove(b) - isMove(a));
    const close = iconButton("close", t("putDown"), () => this.#pick(null), {
      kind: "quiet",
      "data-key": "close",
    });
    return [
      h("div.held", card(), close),
      orders.length > 0 &&
        h(
          "div.row",
          orders.map((order) => this.#orderButton(order)),
        ),
      !this.#draft && this.#shown.some(({ piece }) => piece) && h("small.muted", t("tapHint")),
    ];
  }

  #orderButton(order, look) {
    const choose = () => {
      this.#choose(order);
      byKey(this.element, "sheet")?.focus({ preventScroll: true });
    };
    const pressed = order.piece && { "aria-pressed": this.#draft?.order === order };
    const label = this.#game.description.orderLabel(order);
    return button(label, choose, { ...look, ...pressed, "data-key": order.key });
  }
}

/** All that the latest seat to act has done in a row, so that one can see the other's whole turn. */
function latestTraces(log) {
  const actions = log.filter(stands).map(({ entry }) => entry);
  const seat = actions.at(-1)?.actor.seat;
  const start = actions.findLastIndex(({ actor }) => actor.seat !== seat) + 1;
  return actions.slice(start).flatMap(({ traces = [] }) => traces);
}

// The picture of a table, on which planets and the like are added, moved and removed.

import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { isRefusal } from "../forces/calls.js";
import { valueAt } from "../forces/items.js";
import { fieldsEditor } from "../forms/editor.js";
import { button, chips } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { placingBoard, queue } from "./placing.js";
import { t } from "./words.js";

/** @import { Picture } from "../boards/messages.js" */
/** @import { Problem, Table } from "../forces/messages.js" */
/** @typedef {{ id: string, field: string, x?: number, y?: number }} Terrain */
/** @typedef {{ table?: string, picture?: Picture, terrain?: Terrain[], problem?: Problem }} Preview */

const TYPING_MS = 300;

/**
 * @param {import("./steps.js").SetUp} setUp
 * @param {() => Table} table As it is now.
 * @param {(preview: Preview) => void} onPreview
 */
export function terrainEditor({ plan, stock, described, signal }, table, onPreview) {
  const { terrainKinds = [], terrainFields = [] } = stock.form;
  const board = placingBoard(table().seats, described);
  const [hint, fault, tools] = [h("p.placing-hint.muted"), h("div"), h("div.stack.tight")];
  const inTurn = queue();
  /** @type {Preview} */
  let shown = {};
  /** @type {string | undefined} A place in the table, which outlasts a change of name. */
  let picked;
  let timer = 0;
  const inHand = () => shown.terrain?.find(({ field }) => field === picked);

  /** @param {object} [change] */
  const ask = (change) =>
    call("ForceService/PreviewTable", { table: JSON.stringify(table()), ...change }, { signal });

  const preview = () =>
    inTurn(async () => {
      try {
        shown = await ask();
      } catch (error) {
        if (!isRefusal(error) || error.retry) throw error;
        shown = { ...shown, problem: { message: error.message } };
      }
      drawBoard();
      if (!tools.contains(document.activeElement)) drawTools();
      return shown;
    });

  const refresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => preview().catch(report), TYPING_MS);
  };

  /** @param {() => object} change */
  const alter = (change) =>
    inTurn(async () => {
      const before = shown.terrain?.length ?? 0;
      try {
        shown = await ask(change());
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return drawBoard(error.message);
      }
      plan.noteTerrain(JSON.parse(shown.table ?? "{}"));
      if (shown.terrain?.length !== before) picked = shown.terrain?.[before]?.field;
      drawBoard();
      drawTools();
    });

  /** @param {string} [refusal] */
  function drawBoard(refusal) {
    const { picture, problem } = shown;
    const held = inHand();
    const onTap = (/** @type {object} */ at) =>
      alter(() => ({ move: { id: inHand()?.id, ...at } })).catch(report);
    board.element.hidden = !picture;
    if (picture) board.show(picture, held && { chosen: held, onTap });
    fill(hint, refusal ?? (held && t("terrainHint", { name: held.id })));
    hint.classList.toggle("bad", Boolean(refusal));
    fill(fault, problem && h("p.notice.bad", problem.message));
    onPreview(shown);
  }

  function drawTools() {
    const { terrain = [], picture } = shown;
    const held = inHand();
    const onchange = (/** @type {string} */ field) => {
      picked = field;
      drawBoard();
      drawTools();
    };
    const adder = (/** @type {{ name: string, label: string }} */ { name, label }) =>
      button(label, () => alter(() => ({ add: name })), { icon: "plus", "data-key": name });
    /** @type {[string, string][]} */
    const names = terrain.map(({ id, field }) => [field, id]);
    fill(
      tools,
      names.length > 0 && chips(t("terrain"), names, { name: "terrain", value: picked, onchange }),
      held && detailsOf(held),
      picture && terrainKinds.length > 0 && h("div.row.ways-in", terrainKinds.map(adder)),
    );
  }

  /** @param {Terrain} terrain */
  function detailsOf({ id, field }) {
    const editor = fieldsEditor(terrainFields, valueAt(table(), field), undefined, {
      compact: true,
    });
    editor.follow((key, value) => {
      const changed = structuredClone(table());
      valueAt(changed, field)[key] = value ?? undefined;
      plan.noteTerrain(changed);
      refresh();
    });
    const remove = () => alter(() => ({ remove: inHand()?.id }));
    const remover = button(t("removeTerrain", { name: id }), remove, {
      kind: "danger",
      class: "small",
    });
    return [editor.element, h("div.row.end", remover)];
  }

  return {
    element: h("div.stack.tight.terrain", board.element, hint, fault, tools),
    /** Draws the table again, once the host has stopped typing. */
    refresh,
    /** What the server says of the table as it is now. */
    settled: () => {
      clearTimeout(timer);
      return preview();
    },
  };
}

// "My forces": all that this browser keeps, and those that were removed.

import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { button, iconButton } from "../ui/controls.js";
import { menuDialog } from "../ui/dialog.js";
import { emblem } from "../ui/emblem.js";
import { emptyState } from "../ui/notices.js";
import { checkForce, describeForces, listRuleSets } from "./calls.js";
import {
  addForce,
  myForces,
  nameOf,
  removedForces,
  removeForce,
  restoreForce,
} from "./collection.js";
import { downloadForce, uploader } from "./files.js";
import { openBuilder } from "./purpose.js";
import { savingNote } from "./saving.js";
import { pointsText, verdictBadge } from "./verdict.js";
import { t } from "./words.js";

/** @import { Saved } from "./collection.js" */
/** @import { Check, RuleSet } from "./messages.js" */

/** @param {import("../core/router.js").Page} page */
export async function showList({ root, signal, setTitle }) {
  const rulesets = await withForces(await listRuleSets(signal), signal);
  /** @type {Map<string, Promise<Check>>} */
  const checks = new Map();
  const list = h("div.stack");

  const verdictOf = (/** @type {Saved} */ { id, force }) => {
    const element = h("span.row.force-verdict");
    const asked = checks.get(id) ?? checkForce(force, {}, signal);
    checks.set(id, asked);
    // The force can be opened, copied and removed without its verdict.
    asked.then(
      (check) => fill(element, pointsText(check), verdictBadge(check)),
      () => {},
    );
    return element;
  };
  const menu = (/** @type {Saved} */ saved) =>
    menuDialog(nameOf(saved.force), [
      { label: t("download"), icon: "download", action: () => downloadForce(saved.force) },
      { label: t("makeCopy"), icon: "copy", action: () => draw(addForce(saved.force)) },
      { label: t("remove"), icon: "close", kind: "danger", action: () => draw(removeForce(saved)) },
    ]);
  const card = (/** @type {Saved} */ saved) => {
    const { ruleset } = saved.force;
    const name = nameOf(saved.force);
    const title = rulesets.find((each) => each.name === ruleset)?.title ?? ruleset;
    const words = h("span.grow", h("strong", name), h("small.muted", title), verdictOf(saved));
    return h(
      "li.card.saved-force",
      h("a.tile.grow", { href: href(["forces", saved.id]) }, emblem(ruleset), words),
      iconButton("more", t("actionsFor", { name }), () => menu(saved), { kind: "quiet" }),
    );
  };
  const removedRow = (/** @type {Saved} */ saved) => {
    const name = nameOf(saved.force);
    const look = { icon: "undo", class: "small", "aria-label": t("takeBackNamed", { name }) };
    return h(
      "div.removed-row.row.nowrap",
      h("span.grow.muted", t("removed", { name })),
      button(t("takeBack"), () => draw(restoreForce(saved)), look),
    );
  };
  /** @param {Saved} [changed] One that has just been removed stays in sight. */
  const draw = (changed) => {
    const mine = myForces();
    const earlier = removedForces().filter(({ id }) => id !== changed?.id);
    fill(
      list,
      changed?.removed && removedRow(changed),
      mine.length > 0
        ? h("ul.plain.stack.tight", mine.map(card))
        : emptyState("ships", t("none"), h("p", t("noneHint"))),
      earlier.length > 0 &&
        h(
          "details",
          h("summary", t("removedForces")),
          h("div.stack.tight", earlier.map(removedRow)),
        ),
      savingNote(t("keptHint")),
    );
    if (changed?.removed) list.firstElementChild?.scrollIntoView({ block: "nearest" });
  };

  const build = (/** @type {RuleSet} */ { name, title }) => {
    const action = () => openBuilder(addForce({ ruleset: name, name: t("newName") }).id);
    return { label: title, icon: "plus", action };
  };
  const ask = () => menuDialog(t("whichRules"), rulesets.map(build));
  const upload = uploader(({ id }) => openBuilder(id));
  draw();
  setTitle(t("myForces"));
  root.classList.add("narrow");
  fill(
    root,
    h("h1", t("myForces")),
    h(
      "div.stack.tight",
      h(
        "div.row.ways-in",
        button(t("build"), ask, { kind: "primary", icon: "plus" }),
        upload.button,
      ),
      h("small.muted", t("uploadHint")),
      upload.problem,
    ),
    list,
  );
}

/** @type {(rulesets: RuleSet[], signal: AbortSignal) => Promise<RuleSet[]>} */
async function withForces(rulesets, signal) {
  const forms = await Promise.all(rulesets.map(({ name }) => describeForces(name, signal)));
  return rulesets.filter((_, place) => forms[place]);
}

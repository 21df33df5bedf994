import { seatTag } from "../boards/seats.js";
import { fill, h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { roleName } from "../core/keyring.js";
import { badge, report } from "../ui/notices.js";
import { t as common } from "../ui/words.js";
import { t } from "./words.js";
import { ruleTag, workingOf } from "./working.js";

const OFFICIALS = ["admin", "organiser", "judge"];

/**
 * One entry of a log. index.js describes the options.
 * @type {(logged: any, options?: Record<string, any>) => HTMLElement}
 */
export function entryCard(logged, { seats = [], disputed, linkTo, buttons, working } = {}) {
  const { entry, undone, disputedIn = [], ruledIn = [], undoneRulings = [], amendedIn = [] } = logged;
  const { seq = 0, rolls = [], events = [] } = entry;
  const link = (to, label) => (linkTo ? h("a", { href: linkTo(to) }, label) : label);
  const margins = [
    undone && h("p.margin", undone.sentence),
    ...disputedIn.map((to) => h("p.margin", link(to, t("disputedIn", { seq: to })))),
    ...undoneRulings.map((to) => h("p.margin", link(to, t("rulingUndone", { seq: to })))),
    ...ruledIn.map((to) => h("p.margin", link(to, t("ruledIn", { seq: to })))),
    ...amendedIn.map((to) => h("p.margin", link(to, t("amendedIn", { seq: to })))),
  ];
  return h(
    "article.entry",
    { class: [undone && "undone", disputed && "disputed"], "data-seq": seq },
    h(
      "header.row",
      h("span.seq", link(seq, t("number", { seq }))),
      actorName(entry.actor, seats),
      undone && badge(t("undone")),
      disputed && badge(t("disputed"), "bad"),
      h("time.muted", { datetime: entry.time }, formatTime(entry.time)),
    ),
    h(undone ? "s.told" : "div.told", rolls.map(rollLine), sentences(events)),
    margins,
    working && workingDisclosure(working),
    buttons && h("footer.row", buttons),
  );
}

/** What some events say, each with its rule. */
export function sentences(events = []) {
  return events.map((event) => h("p", event.sentence, event.rule && [" ", ruleTag(event)]));
}

/** A seat by its name, and anyone else by their role. */
export function actorName({ role, seat } = {}, seats = []) {
  const name = roleName(role);
  const title = OFFICIALS.includes(name) && common(`role.${name}`);
  if (!seat) return h("b", title);
  return h("b", title && `${t("actingFor", { role: title })} `, seatTag(seat, seats));
}

/**
 * A roll's faces, drawn as dice.
 * @param {{ faces?: number[], sides: number }} roll
 */
export function diceFaces({ faces = [], sides }) {
  const dice = faces.map((face) => h("span.face", { class: sides !== 6 && "round" }, face));
  return h("span.faces", { role: "img", "aria-label": faces.join(" ") }, dice);
}

function rollLine(roll) {
  return h("p.roll", diceFaces(roll), h("small.muted", roll.sentence));
}

function workingDisclosure(load) {
  const body = h("div");
  const ontoggle = async () => {
    if (!details.open) return;
    try {
      fill(body, workingOf(await load()));
    } catch (error) {
      details.open = false;
      report(error);
    }
  };
  const details = h("details", { ontoggle }, h("summary", t("working")), body);
  return details;
}

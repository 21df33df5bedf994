// The replay of a game on this server: #/replay/ID, or #/replay/ID/ENTRY.

import { gameClock } from "../clock/index.js";
import { fill, h } from "../core/dom.js";
import { tokenFor } from "../core/keyring.js";
import { href, loaded } from "../core/router.js";
import { deleteButton } from "../deletion/questions.js";
import { downloadDialog } from "../game/download.js";
import { followGame } from "../game/index.js";
import { managesGame } from "../setup/invite.js";
import { iconButton, linkButton } from "../ui/controls.js";
import { badge, notice } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { forkNotice } from "./fork.js";
import { disputeNotices, heading } from "./heading.js";
import { createTools } from "./tools.js";
import { createViewer } from "./viewer.js";
import { t } from "./words.js";

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path: [, id = "", wanted], query, signal, setTitle, fail }) {
  const game = await followGame(id, { signal, fail, token: tokenFor(id, { judging: true }) });
  const buttonsFor = (logged) => tools.forEntry(logged);
  const viewer = createViewer(sourceOf(game), { wanted, query, signal, buttonsFor });
  const tools = createTools(game, viewer);
  const top = h("div.stack.tight");
  const event = game.info.tournament && (await loaded(import("../tournament/strip.js")));
  const strip = event && event.tableStrip(game.info, signal);
  const manages = await managesGame(id, { signal });
  let seen;

  await viewer.start();
  setTitle(titleOf(game.info));
  root.classList.add("wide-open");
  fill(root, top, gameClock(game, signal), viewer.element);
  game.subscribe(() => {
    fill(
      top,
      heading(game.info, statusOf(game.situation, game.info.seats), [tools.forGame(), links(game, manages)]),
      strip,
      connectionNotice(game),
      game.info.parent && forkNotice(game.info),
      disputeNotices(game.situation, viewer, tools.rulingButton),
    );
    viewer.update();
    if (seen !== game.seq) viewer.log.catchUp().catch(fail);
    seen = game.seq;
  });
}

/** @returns {import("./viewer.js").Source} */
function sourceOf(game) {
  return {
    description: game.description,
    seats: game.info.seats,
    route: ["replay", game.id],
    latest: () => game.situation,
    search: (request) => game.ask("JudgeService/SearchEntries", request),
    async moment(seq) {
      const detail = { situation: true, picture: true };
      const [{ entries }, explained] = await Promise.all([
        game.ask("GameService/ListEntries", { fromSeq: seq, pageSize: 1, detail }),
        game.ask("JudgeService/ExplainEntry", { seq }),
      ]);
      const [{ situation, traces }] = entries;
      return { situation, traces, explained };
    },
  };
}

/** The board below may show any entry, so a finished game's status has its own final score. */
function statusOf({ result, paused }, seats) {
  if (result) {
    const { winner: seat, scores: points = {} } = result;
    const order = [...seats].sort((a, b) => (b === seat) - (a === seat));
    const scores = order.map((each) => points[each] ?? 0).join(":");
    return badge(t("finished", { outcome: t(seat ? "wonBy" : "drawnAt", { seat, scores }) }));
  }
  return paused ? badge(t("paused"), "warn") : badge(t("inPlay"), "good");
}

function links(game, manages) {
  const save = () => downloadDialog(game.id, game.token);
  const { tournament } = game.info;
  const toTournament = { icon: "trophy", "data-key": "tournament" };
  return [
    tournament && linkButton(t("tournament"), href(["tournament", tournament]), toTournament),
    linkButton(t("toGame"), href(["game", game.id]), { icon: "play", "data-key": "game" }),
    iconButton("download", t("download"), save, { "data-key": "download" }),
    manages && deleteButton(game.info),
  ];
}

function connectionNotice({ live, unsaved }) {
  const text = unsaved.length ? t("unsaved") : t("offline");
  return !live && h("div", { role: "status" }, notice("warn", text));
}

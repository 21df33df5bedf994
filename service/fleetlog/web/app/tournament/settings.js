// The organiser's other business: judges, spectators, the terms, the archive and deleting.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { href, refresh } from "../core/router.js";
import { deleteCard, eraseName, eraseNameButton, eraseNameCheckbox } from "../deletion/questions.js";
import { button, checkbox, field } from "../ui/controls.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { report } from "../ui/notices.js";
import { shareCard } from "../ui/share.js";
import { textInput } from "./inputs.js";
import { scenariosCard, termsCard, termsShown } from "./pack/terms.js";
import { t as pack } from "./pack/words.js";
import { saveArchive } from "./papers.js";
import { t } from "./setup-words.js";
import { t as common } from "./words.js";

export function settingsTab(event) {
  const part = (title, pick, draw) =>
    h("section.card.stack", h("h2", title), event.view(h("div.stack"), pick, () => draw(event)));
  const stage = () => termsShown(event);
  return h(
    "div.settings",
    part(common("judges"), () => event.judges, judges),
    part(t("spectators"), () => event.isPublic, spectators),
    part(t("terms"), stage, termsCard),
    part(pack("scenarios"), stage, scenariosCard),
    part(t("archive"), () => event.keyId, archive),
    deleteCard(event.id),
  );
}

function judges(event) {
  const row = (judge) =>
    h(
      "li.row",
      h("b.grow", judge.name ?? judge.id),
      eraseNameButton(judge, refresh),
      button(t("dismiss"), () => askToDismiss(event, judge), { class: "small" }),
    );
  const appoint = () => askForJudge(event);
  return [
    h("p.muted", t("judgesHint")),
    event.judges.length > 0 && h("ul.plain.stack.tight", event.judges.map(row)),
    h("div.row", button(t("appoint"), appoint, { icon: "scales", "data-key": "appoint" })),
  ];
}

function askToDismiss(event, { id, name }) {
  const submit = async ({ erase }) => {
    if (erase) await eraseName(id);
    await event.change("DismissJudge", { judge: id });
  };
  formDialog(
    { title: t("dismiss"), confirm: t("dismiss"), kind: "danger", submit },
    h("p", t("dismissHint", { name: name ?? id })),
    name && eraseNameCheckbox(),
  );
}

function askForJudge(event) {
  const submit = async ({ name }) => {
    const { token } = await event.change("AppointJudge", { commandId: randomId(), name });
    await showLink(event, name, t("judgeLinkHint"), token);
  };
  formDialog(
    { title: t("appoint"), confirm: t("appoint"), submit },
    field(t("name"), textInput("name", { required: true })),
  );
}

function spectators(event) {
  const onchange = ({ target }) =>
    event.change("SetTournamentPublic", { public: target.checked }).catch((error) => {
      target.checked = event.isPublic;
      report(error);
    });
  const invite = async () => {
    // One command id gives one token, however often the link is shown.
    const request = { commandId: `watch-${event.id}`, role: "ROLE_SPECTATOR", game: event.id };
    const options = { token: event.token, signal: event.page.signal };
    const issued = event.isPublic ? {} : await call("AccessService/IssueToken", request, options);
    await showLink(event, t("spectatorLink"), t("spectatorsHint"), issued.token);
  };
  return [
    h("p.muted", t("spectatorsHint")),
    checkbox(t("public"), { checked: event.isPublic, onchange, "data-key": "public" }),
    h("div.row", button(t("spectatorLink"), invite, { icon: "share" })),
  ];
}

async function showLink(event, title, hint, token) {
  const card = await shareCard(href(["tournament", event.id], { token }));
  openDialog(title, h("p.muted", hint), card);
}

function archive(event) {
  return [
    h("p.muted", t("archiveHint")),
    h("p", t("serverKey"), " ", h("code", event.keyId)),
    h("div.row", button(common("saveArchive"), () => saveArchive(event), { icon: "download" })),
  ];
}

import { fill, h } from "../core/dom.js";
import { language, setLanguage } from "../core/i18n.js";
import { adopt, keyFor, LEAGUE, playerKey, SERVER, signOut } from "../core/keyring.js";
import { refresh } from "../core/router.js";
import { button, field } from "./controls.js";
import { formDialog, menuDialog } from "./dialog.js";
import { t } from "./words.js";

const LOGO = h("img", { src: document.querySelector("link[rel=icon]").href, alt: "" });

/** The bar above every page. */
export function drawMasthead(root, [section = "", scope = SERVER]) {
  const inTournaments = section.startsWith("tournament");
  const key = keyFor(scope, { judging: section === "replay" }) ?? playerKey();
  const link = (href, label, here) => h("a", { href, "aria-current": here ? "page" : null }, label);
  const account = key ? t.or(`role.${key.role}`, t("signedIn")) : t("signIn");
  fill(
    root,
    h(
      "a.brand",
      { href: "#/", "aria-label": "Fleetlog" },
      LOGO,
      h("span", "Fleetlog"),
    ),
    h(
      "nav",
      link("#/", t("games"), !inTournaments),
      link("#/tournaments", t("tournaments"), inTournaments),
    ),
    languageButton(),
    button(account, key ? () => accountMenu(account, key) : askToSignIn, {
      icon: "user",
      class: ["account", key && "signed-in"],
      "aria-label": account,
    }),
  );
}

function languageButton() {
  const [lang, name] = language() === "en" ? ["ru", "Русский"] : ["en", "English"];
  const change = () => {
    setLanguage(lang);
    refresh();
  };
  return button(lang.toUpperCase(), change, { lang, "aria-label": name, "data-key": "language" });
}

export function askToSignIn() {
  const submit = async ({ token }) => {
    // People paste whole links too.
    await adopt(token.trim().replace(/^.*[?&]token=([^&]*).*$/, "$1"), SERVER);
    refresh();
  };
  const input = h("input", { name: "token", type: "password", required: true, autocomplete: "off" });
  formDialog(
    { title: t("signIn"), confirm: t("signIn"), submit },
    field(t("token"), input, t("tokenHint")),
  );
}

function accountMenu(account, { scope }) {
  menuDialog(account, [
    { label: t("anotherToken"), icon: "user", action: askToSignIn },
    { label: t("signOut"), icon: "close", action: () => askToSignOut(scope) },
  ]);
}

function askToSignOut(scope) {
  const submit = () => {
    signOut(scope);
    refresh();
  };
  const hint = h("p", t({ [SERVER]: "signOutHint", [LEAGUE]: "leaveLeagueHint" }[scope] ?? "leaveHint"));
  formDialog({ title: t("signOut"), confirm: t("signOut"), kind: "danger", submit }, hint);
}

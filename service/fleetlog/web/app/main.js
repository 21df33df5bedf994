import { startRouter } from "./core/router.js";
import { drawMasthead } from "./ui/masthead.js";
import { failurePage } from "./ui/notices.js";

startRouter({
  root: document.getElementById("page"),
  onRoute: (section) => drawMasthead(document.getElementById("masthead"), section),
  onFailure: failurePage,
});

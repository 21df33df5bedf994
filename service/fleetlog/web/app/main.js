import { startRouter } from "./core/router.js";
import { drawMasthead } from "./ui/masthead.js";
import { failurePage } from "./ui/notices.js";

startRouter({
  root: document.getElementById("page"),
  onRoute: (path) => drawMasthead(document.getElementById("masthead"), path),
  onFailure: failurePage,
});

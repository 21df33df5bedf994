// Putting a game right: the players' dialog for a mistake, and the parts that a judge's forms share.

import { useStyles } from "../core/dom.js";

export { commandEditor } from "./command-form.js";
export { consequences, consequencesOf, listConsequences } from "./consequences.js";
export { correctableIn, correctionBasis } from "./correctable.js";
export { correctionEditor, correctionList, withPreview } from "./correction-form.js";
export { askToAmend, mistakeButton } from "./mistake.js";

await useStyles("./amend.css", import.meta.url);

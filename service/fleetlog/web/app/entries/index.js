// The log's entries, for any page that shows them. Ask the API for `detail.sentences`.
//
// entryCard(logged, { seats, disputed, linkTo, buttons, working }) -> <article class="entry">
//   logged    a fleetlog.v1.LogEntry, or `{ entry }` for a bare Entry. `undone` strikes it through.
//   seats     the game's seats, for their colours
//   disputed  marks it as awaiting a ruling
//   linkTo    (seq) => an address, which makes entries' numbers links
//   buttons   children for its foot, such as disputeButton(…)
//   working   () => explain(game, seq, { token, signal }), which adds a "Working" disclosure
// workingOf(explained), changesTable(changes) -> what that disclosure shows
// disputeButton(seq, send, kind): `send` gets { dispute: { entry, text } },
//   a command in a script's shape. A Refusal that it throws is shown in the dialog.
// diceFaces(roll), actorName(actor, seats), sentences(events) -> elements

import { useStyles } from "../core/dom.js";

export { actorName, diceFaces, entryCard, sentences } from "./card.js";
export { disputeButton } from "./dispute.js";
export { changesTable, explain, workingOf } from "./working.js";

await useStyles("./entries.css", import.meta.url);

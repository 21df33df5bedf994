/** What to call a `fleetlog.v1.Game`, which need not have a title. */
export const titleOf = (game) => game.title || game.seats?.join(" – ") || game.id;

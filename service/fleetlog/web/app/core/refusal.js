import { t } from "./words.js";

/** A call that failed. It has the fields of `fleetlog.v1.Refusal`, and a message fit to show. */
export class Refusal extends Error {
  constructor({ message, ...fields }) {
    super(message);
    Object.assign(this, { name: "Refusal", retry: false }, fields);
  }
}

/** The outcome is unknown, so the request should be sent again with the same id. */
export const unreachable = () =>
  new Refusal({ code: "unavailable", message: t("unreachable"), retry: true });

/** Reads a Connect error. */
export function refusalFrom({ code, message, details = [] }) {
  const typed = details.find((detail) => detail.type === "fleetlog.v1.Refusal")?.debug;
  return new Refusal(typed ?? { code, message: message || code, retry: code === "unavailable" });
}

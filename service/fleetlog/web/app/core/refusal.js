import { fromBase64 } from "./bytes.js";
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

/** Reads a Connect error. One with no refusal is from a proxy or a full server, and may pass. */
export function refusalFrom({ code, message, details = [] }) {
  const json = details.find((detail) => detail.type === "google.protobuf.StringValue");
  if (json) return new Refusal(JSON.parse(stringIn(fromBase64(json.value))));
  if (code === "unimplemented") return new Refusal({ code, message: message || code });
  return Object.assign(unreachable(), code === "unavailable" && message && { message });
}

/** A StringValue is a tag, a length whose last byte is below 128, and the text. */
function stringIn(bytes) {
  const start = bytes.findIndex((byte, place) => place > 0 && byte < 128) + 1;
  return new TextDecoder().decode(bytes.subarray(start));
}

import { fromBase64 } from "./bytes.js";
import { t } from "./words.js";

const OVER_LIMIT = ["input.over_limit", "input.too_deep"];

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
  if (json) return new Refusal(forPeople(JSON.parse(stringIn(fromBase64(json.value)))));
  if (code === "unimplemented") return new Refusal({ code, message: message || code });
  return Object.assign(unreachable(), code === "unavailable" && message && { message });
}

/** The server's message also has the field's path and the limit's name, for programmers. */
export function forPeople(refusal) {
  const { code, id, field, message } = refusal;
  const cause = field && message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
  const namesLimit = code === "limit" || OVER_LIMIT.includes(id);
  return { ...refusal, message: namesLimit ? cause.replace(/ \([a-z_]+\)(?=\.)/, "") : cause };
}

/** A StringValue is a tag, a length whose last byte is below 128, and the text. */
function stringIn(bytes) {
  const start = bytes.findIndex((byte, place) => place > 0 && byte < 128) + 1;
  return new TextDecoder().decode(bytes.subarray(start));
}

// The public API, over Connect's JSON protocol. Replies are protobuf JSON: fields are in
// camelCase, and those with a default value (0, "", false, an empty list) are left out.

import { language } from "./i18n.js";
import { Refusal, refusalFrom, unreachable } from "./refusal.js";

const PATIENCE_MS = 20_000;
const HEADER_BYTES = 5;
const END_OF_STREAM = 2;

/** @typedef {{ token?: string | null, signal?: AbortSignal }} CallOptions */

/**
 * Makes one call, as in `call("GameService/GetGame", { game }, { token, signal })`.
 * @param {CallOptions} [options]
 * @throws {Refusal} or, once `signal` is aborted, its AbortError.
 */
export async function call(method, request = {}, { token, signal } = {}) {
  const limit = deadline(signal, PATIENCE_MS);
  try {
    const body = JSON.stringify(request);
    const response = await post(method, "application/json", body, token, limit.signal);
    return await response.json();
  } catch (error) {
    throw explained(error, signal);
  } finally {
    limit.end();
  }
}

/**
 * Yields the messages of a server stream. One that is silent for `silenceMs` counts as broken.
 * @param {CallOptions & { silenceMs?: number }} [options]
 */
export async function* stream(method, request, { token, signal, silenceMs = PATIENCE_MS } = {}) {
  const limit = deadline(signal, silenceMs);
  try {
    const body = envelope(request);
    const response = await post(method, "application/connect+json", body, token, limit.signal);
    for await (const { flags, message } of envelopes(response.body, limit.extend)) {
      if (message.error) throw refusalFrom(message.error);
      if (flags & END_OF_STREAM) return;
      yield message;
    }
    throw unreachable();
  } catch (error) {
    throw explained(error, signal);
  } finally {
    limit.end();
  }
}

/** Every item of a paged list, as in `everyPage("GameService/ListGames", "games", {})`. */
export async function everyPage(method, field, request, options) {
  const items = [];
  let pageToken;
  do {
    const page = await call(method, { ...request, pageToken }, options);
    items.push(...(page[field] ?? []));
    pageToken = page.nextPageToken;
  } while (pageToken);
  return items;
}

async function post(method, type, body, token, signal) {
  const headers = {
    "content-type": type,
    "connect-protocol-version": "1",
    "fleetlog-refusal-json": "1",
    "accept-language": language(),
    ...(token && { authorization: `Bearer ${encodeURI(token)}` }),
  };
  const response = await fetch(`/fleetlog.v1.${method}`, { method: "POST", headers, body, signal });
  if (!response.ok) throw refusalFrom(await response.json());
  return response;
}

function explained(error, signal) {
  if (signal?.aborted) return signal.reason;
  return error instanceof Refusal ? error : unreachable();
}

/** A signal that aborts with `outer`, or after `ms` unless it is extended. */
function deadline(outer, ms) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer = setTimeout(abort, ms);
  if (outer?.aborted) abort();
  outer?.addEventListener("abort", abort);
  return {
    signal: controller.signal,
    extend() {
      clearTimeout(timer);
      timer = setTimeout(abort, ms);
    },
    end() {
      clearTimeout(timer);
      outer?.removeEventListener("abort", abort);
      abort();
    },
  };
}

function envelope(message) {
  const json = new TextEncoder().encode(JSON.stringify(message));
  const bytes = new Uint8Array(HEADER_BYTES + json.length);
  new DataView(bytes.buffer).setUint32(1, json.length);
  bytes.set(json, HEADER_BYTES);
  return bytes;
}

async function* envelopes(body, onBytes) {
  const reader = body.getReader();
  let buffer = new Uint8Array();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    onBytes();
    const joined = new Uint8Array(buffer.length + read.value.length);
    joined.set(buffer);
    joined.set(read.value, buffer.length);
    buffer = joined;
    while (buffer.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + new DataView(buffer.buffer, buffer.byteOffset).getUint32(1);
      if (buffer.length < end) break;
      const text = new TextDecoder().decode(buffer.subarray(HEADER_BYTES, end));
      yield { flags: buffer[0], message: JSON.parse(text) };
      buffer = buffer.subarray(end);
    }
  }
}

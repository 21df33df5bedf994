// The server's signed word on each game. The latest receipt vouches for every entry before it.

import { fromBase64, toHex } from "../core/bytes.js";
import { kept } from "../core/storage.js";

const latestKey = (game) => `receipt.${game}`;
const evidenceKey = (game) => `contradicted.${game}`;

export const latestReceipt = (game) => kept.get(latestKey(game));

/** A receipt that the server's log no longer agrees with, if there has ever been one. */
export const contradictedReceipt = (game) => kept.get(evidenceKey(game));

export function keepReceipt(receipt) {
  const held = latestReceipt(receipt.game);
  if (!held || (held.seq ?? 0) < (receipt.seq ?? 0)) kept.set(latestKey(receipt.game), receipt);
}

/**
 * Holds a kept receipt against the server's log, and sets it aside as evidence if they differ.
 * @param {(seq: number) => Promise<object | undefined>} receiptAt What the server signs now.
 * @returns {Promise<boolean>} Whether there is such evidence.
 */
export async function checkReceipt(game, held, receiptAt) {
  if (held && (await receiptAt(held.seq ?? 0))?.hash !== held.hash) {
    if (!contradictedReceipt(game)) kept.set(evidenceKey(game), held);
    if (latestReceipt(game)?.hash === held.hash) kept.remove(latestKey(game));
  }
  return contradictedReceipt(game) !== null;
}

/** The file that `fleetlog verify --receipt` reads. */
export function receiptFile({ game, seq = 0, hash, keyId, publicKey, signature }) {
  const hex = (base64) => toHex(fromBase64(base64));
  const fields = {
    game,
    seq,
    hash: hex(hash),
    key_id: keyId,
    public_key: hex(publicKey),
    signature: hex(signature),
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

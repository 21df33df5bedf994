// Bytes as the API's JSON carries them, and random ids. All of it works over plain HTTP.

export const fromBase64 = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));

export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export const toHex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");

/** 128 random bits, for a command's id or a salt. */
export const randomId = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

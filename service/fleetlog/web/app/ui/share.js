// Links for other devices, as text and as QR codes.

import { call } from "../core/api.js";
import { fromBase64 } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { button } from "./controls.js";
import { toast } from "./notices.js";
import { t } from "./words.js";

/** The whole address of a route from `href`, as another device on the network would reach it. */
export async function shareableUrl(route, options) {
  return `${location.origin}/${route}`;
}

/** A QR code of `text`, as an image. */
export async function qrCode(text, options) {
  const { svg } = await call("ShareService/MakeQrCode", { text }, options);
  return h("img.qr", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: t("qrCode") });
}

/** A route's QR code, above its address and a button that copies it. */
export async function shareCard(route, options) {
  const url = await shareableUrl(route, options);
  const input = h("input", { readonly: true, value: url, "aria-label": t("link") });
  const copy = () => {
    input.select();
    // navigator.clipboard is absent over plain HTTP.
    if (document.execCommand("copy")) toast(t("copied"), "good");
  };
  const address = h("div.row.nowrap", input, button(t("copy"), copy, { icon: "copy" }));
  return h("div.stack", await qrCode(url, options), address);
}

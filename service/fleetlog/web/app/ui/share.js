// Links for other devices, as text and as QR codes.

import { call } from "../core/api.js";
import { h, svg } from "../core/dom.js";
import { button } from "./controls.js";
import { notice, toast } from "./notices.js";
import { t } from "./words.js";

const QR_MARGIN = 4;
const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/;

/** The whole address of a route from `href`, as another device on the network would reach it. */
export async function shareableUrl(route, options) {
  // An address that brought this device here over the network will do for the others.
  if (!LOOPBACK.test(location.hostname)) return `${location.origin}/${route}`;
  const { url, localOnly } = await call("ShareService/DescribeServer", {}, options);
  return `${localOnly ? location.origin : url}/${route}`;
}

/** A QR code of `text`, as an image. */
export async function qrCode(text, options) {
  const { rows } = await call("ShareService/MakeQrCode", { text }, options);
  const side = rows.length + 2 * QR_MARGIN;
  const bars = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const viewBox = [-QR_MARGIN, -QR_MARGIN, side, side].join(" ");
  return svg(
    "svg.qr",
    { viewBox, role: "img", "aria-label": t("qrCode"), "shape-rendering": "crispEdges" },
    svg("path", { d: bars.join(""), fill: "#000" }),
  );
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
  return h("div.stack", await qrCode(url, options), address, localWarning(url));
}

/** A notice, if no other device can reach `url`. */
export const localWarning = (url) =>
  LOOPBACK.test(new URL(url).hostname) &&
  notice("warn", h("div", h("p", t("localOnly")), h("code", "fleetlog serve --lan")));

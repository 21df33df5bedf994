// The small inputs that the tournament's forms share.

import { h } from "../core/dom.js";

export const textInput = (name, props) => h("input", { name, autocomplete: "off", ...props });

export const numberInput = (name, props) =>
  h("input", { name, type: "number", inputmode: "numeric", required: true, ...props });
